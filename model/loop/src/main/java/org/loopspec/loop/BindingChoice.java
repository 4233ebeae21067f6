package org.loopspec.loop;

import java.util.List;
import java.util.Locale;

/** A choice that one of the host's APIs makes while a callback runs. The loop only passes it on. */
public sealed interface BindingChoice extends Choice {
    /** What the calls of Node's threads can race for. */
    enum Resource {
        /** Files and folders. */
        DISK,
        /** The lowest free file descriptor. */
        DESCRIPTOR,
        /** The files that {@code require} looks at. */
        MODULE,
        /** A buffer that a trip in flight reads or fills. */
        BUFFER
    }

    /**
     * Which call gets to a resource first: this one, or the next call of one of the rival trips.
     *
     * @param callIsLast whether this call is the last option, rather than the first
     * @param rivalIsOverdue whether the main thread makes the call, after the first rival was expected to finish
     */
    record Race(Resource resource, String call, List<Label> rivals, boolean callIsLast, boolean rivalIsOverdue)
            implements BindingChoice {
        @Override
        public String kind() {
            return resource.name().toLowerCase(Locale.ROOT);
        }

        @Override
        public int size() {
            return rivals.size() + 1;
        }

        /** The option in which this call goes first. */
        public int callOption() {
            return callIsLast ? rivals.size() : 0;
        }

        /** The option in which the first rival does. The other rivals follow it. */
        public int firstRivalOption() {
            return callIsLast ? 0 : 1;
        }
    }

    /** How many of the peer's writes have yet to arrive when a socket is read. At least one has arrived. */
    record Segments(int writes) implements BindingChoice {
        @Override
        public String kind() {
            return "segments";
        }

        @Override
        public int size() {
            return writes;
        }
    }

    /** How many fewer bytes of standard input have arrived than a read could take. At least one has. */
    record InputChunk(int most) implements BindingChoice {
        @Override
        public String kind() {
            return "stdin";
        }

        @Override
        public int size() {
            return most;
        }
    }

    /** Whether the body of a response comes later than its headers. */
    record BodyIsLate() implements BindingChoice {
        @Override
        public String kind() {
            return "body";
        }
    }

    /** Whether a browser recalculates style at a moment when it need not, such as "after a click". */
    record Restyles(String when) implements BindingChoice {
        @Override
        public String kind() {
            return "restyle";
        }
    }

    /** Whether a worker's new broadcast channel misses what is sent soon after it is made. */
    record JoinsLate() implements BindingChoice {
        @Override
        public String kind() {
            return "join";
        }
    }

    /** Whether other tasks run before a user lets go of something, such as "the button". */
    record HoldsDown(String what) implements BindingChoice {
        @Override
        public String kind() {
            return "hold";
        }
    }

    /** Whether an image that only a real server has fails to load. */
    record ImageFails(String url) implements BindingChoice {
        @Override
        public String kind() {
            return "image";
        }
    }

    /** Whether part of an idle period has gone by when its callback first asks how much is left. */
    record IdlePeriodIsShort() implements BindingChoice {
        @Override
        public String kind() {
            return "idle";
        }
    }

    /** Whether the user declines a {@code confirm} dialog. */
    record Declines(String question) implements BindingChoice {
        @Override
        public String kind() {
            return "confirm";
        }
    }

    /** How many quarters of a millisecond a fine clock adds to each span of time. */
    record Fraction() implements BindingChoice {
        @Override
        public String kind() {
            return "fraction";
        }

        @Override
        public int size() {
            return 4;
        }
    }

    /** Which of its values the {@code loopspec} module's {@code oneOf} gives. */
    record OneOf(List<String> values, Place place) implements BindingChoice {
        @Override
        public String kind() {
            return "pick";
        }

        @Override
        public int size() {
            return values.size();
        }
    }

    /** What {@code Math.random()} gives: a value in the middle (0), about 0 (1), or almost 1 (2). */
    record RandomValue(double middle, Place place) implements BindingChoice {
        @Override
        public String kind() {
            return "random";
        }

        @Override
        public int size() {
            return 3;
        }
    }
}

package org.loopspec.loop;

import io.vavr.collection.IndexedSeq;
import java.util.Iterator;

/** A choice that a rule makes. Those that carry a state carry the loop as it is when the choice is made. */
public sealed interface LoopChoice extends Choice {
    /**
     * A callback that may be the next to be called.
     *
     * @param serial grows in order of queueing
     * @param estimate the microsecond at which it was expected when it was queued, on which no guard depends
     */
    record Contender(Callback callback, int agent, long serial, long estimate) {}

    /** How far Node's poll phase has got. */
    enum Poll {
        /** It waits for something to finish. */
        BLOCKED,
        /** It has other work, and only looks. */
        NOT_BLOCKED,
        /** It has called back at least once. */
        UNDER_WAY
    }

    /**
     * Which of Node's requests reports next. They are listed oldest first.
     *
     * @param count how many of the requests are options
     * @param orNone whether there is one more option, the last: that none does
     */
    record NextIo(Poll poll, Iterable<Contender> requests, int count, boolean orNone, LoopState state)
            implements LoopChoice {
        public static final String KIND = "io";

        @Override
        public String kind() {
            return KIND;
        }

        @Override
        public int size() {
            return orNone ? count + 1 : count;
        }

        public Contender request(int option) {
            Iterator<Contender> rest = requests.iterator();
            for (int i = 0; i < option; i++) {
                rest.next();
            }
            return rest.next();
        }
    }

    /** Whether Node's check phase skips the drain that it may begin with. */
    record SkipsDrain() implements LoopChoice {
        @Override
        public String kind() {
            return "drain";
        }
    }

    /**
     * Whether the descriptor of Node's thread pool and message ports is dispatched after the sockets that poll has just
     * served, so that it can report what their callbacks started. V8 signals the descriptor too, at any time.
     */
    record ReportsLateWork() implements LoopChoice {
        @Override
        public String kind() {
            return "dispatch";
        }
    }

    /** Whether a message from another thread came just after poll had visited its port, and before it visited a later one. */
    record MissesVisit(Callback message) implements LoopChoice {
        @Override
        public String kind() {
            return "visit";
        }
    }

    /** Which of Node's threads moves next. */
    record NextThread(IndexedSeq<Turn> turns) implements LoopChoice {
        /**
         * A thread that can move.
         *
         * @param sends whether it would release an effect from its outbox
         * @param estimate the microsecond at which it is expected to
         */
        public record Turn(int agent, boolean sends, long estimate) {}

        @Override
        public String kind() {
            return "thread";
        }

        @Override
        public int size() {
            return turns.size();
        }
    }

    /** Which task a browser runs next, of all its agents' task sources. */
    record NextTask(IndexedSeq<Contender> tasks) implements LoopChoice {
        @Override
        public String kind() {
            return "task";
        }

        @Override
        public int size() {
            return tasks.size();
        }
    }

    /**
     * Whether a browser's interval keeps its pace, and so may pass the timers that were set since its last tick began.
     *
     * @param rivals those of them with no shorter a delay
     */
    record KeepsPace(Contender tick, IndexedSeq<Contender> rivals) implements LoopChoice {
        @Override
        public String kind() {
            return "interval";
        }
    }

    /** Whether the turn that set a browser's interval was held up before it set the timeouts after it. */
    record Stalled(Callback interval) implements LoopChoice {
        @Override
        public String kind() {
            return "stall";
        }
    }

    /** Whether closing a browser's port drops the messages that wait at it. */
    record CloseDrops() implements LoopChoice {
        @Override
        public String kind() {
            return "close";
        }
    }

    /** Whether this run's browser follows a policy. */
    record Follows(BrowserPolicy policy) implements LoopChoice {
        @Override
        public String kind() {
            return policy.kind();
        }
    }
}

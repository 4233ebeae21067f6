package org.loopspec.properties.monitors;

import java.util.Set;

/**
 * Something that a program can see the host do. It names a callback only by its place among those that wait in the same
 * list, oldest first from 0, so that a bounded number of callbacks gives a bounded number of acts.
 */
public sealed interface Act {
    /** A callback joins the end of its list. */
    record Queues(Waitlist list, int place) implements Act {}

    /** A callback leaves its list without being called. A timer that is refreshed does, and then joins it again. */
    record Cancels(Waitlist list, int place, boolean isRefresh) implements Act {}

    /**
     * A callback is called.
     *
     * @param place where it waited, or -1 if it did not
     * @param passes what it has in common with the callbacks of its list that were queued before it and still wait
     * @param waiting the lists in which others wait
     * @param referenced those of them in which something keeps Node's loop alive
     * @param isNested whether another callback has yet to return
     */
    record Calls(
            Waitlist list,
            int place,
            Set<Passed> passes,
            Set<Waitlist> waiting,
            Set<Waitlist> referenced,
            boolean isNested)
            implements Act {
        public boolean wasQueued() {
            return place >= 0;
        }

        public boolean whileWaiting(Waitlist other) {
            return waiting.contains(other);
        }
    }

    /** How an older callback of the same list compares with one that is called before it. */
    enum Passed {
        ANY,
        /** Neither repeats, and the older has no longer a delay. */
        TIMEOUT_NO_LONGER
    }

    record Returns(boolean threw) implements Act {}

    record Paints(Set<Waitlist> waiting, boolean duringCall) implements Act {}
}

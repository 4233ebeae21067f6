package org.loopspec.checker.untimed;

import java.util.List;
import org.loopspec.loop.Backlog.Macrotask;
import org.loopspec.loop.time.Zone;

/**
 * The one thing that an untimed search can know about time, under bounds on lag and latency: that a long timer, such as
 * a time limit, cannot fire while work is waiting that must be done sooner. While a long timer is set, each macrotask has
 * a deadline, in milliseconds since the first of those was set. It is its parent's, plus the longest that it can wait.
 *
 * @param longDelay the least delay of a long timer; a deadline from there on is as good as none
 */
record Deadlines(long longDelay, long lag, long latency) {
    static final Deadlines NONE = new Deadlines(Long.MAX_VALUE, Zone.ANY_LAG, Zone.ANY_LAG);

    static boolean arePossible(Zone zone) {
        return zone.lag() != Zone.ANY_LAG && zone.latency() != Zone.ANY_LAG;
    }

    boolean isLong(Macrotask macrotask) {
        return macrotask.delay() >= longDelay;
    }

    boolean anyIsLong(List<Macrotask> macrotasks) {
        return longDelay != Long.MAX_VALUE && macrotasks.stream().anyMatch(this::isLong);
    }

    /** Whether what has this deadline comes before every long timer. */
    boolean isNear(long deadline) {
        return deadline < longDelay;
    }

    /**
     * The deadline of a macrotask that was queued by a time. A poll that misses a request begins within the latency, and
     * the next one begins or ends within the latency or the lag. Anything else is called in the turn after the one in which it is due.
     */
    long after(long queued, Macrotask macrotask) {
        long wait = macrotask.isRequest() ? latency + Math.max(latency, lag) + lag : macrotask.delay() + 3 * lag + 3;
        return Math.min(longDelay, queued + wait);
    }

    /** The time by which the loop has seen that it may finish, after a macrotask with this deadline. */
    long finishAfter(long deadline) {
        return Math.min(longDelay, deadline + 2 * lag);
    }
}

package org.loopspec.loop.browser;

import org.loopspec.loop.Time;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/**
 * A policy that says at which microsecond work is expected to be ready. The rules keep each estimate with its task, and
 * hand it to whoever chooses the next task and to a concrete clock. What is possible never depends on one. By default,
 * everything is expected as soon as it can be.
 */
public interface Estimates {
    Estimates SOONEST = new Estimates() {};

    /** A task that is queued at {@code present} by one that began at {@code began}. */
    default long task(TaskSource source, int rank, Moment began, Moment present) {
        return began.micros();
    }

    /** A step in the loading of a page. */
    default long loadingTask(Moment began) {
        return began.micros();
    }

    /** A timer of a background tab. */
    default long throttledTimer(Moment due) {
        return due.micros();
    }

    /** The next tick of an interval, as the tick that was expected at {@code last} begins. */
    default long tick(long last, long periodMillis, Reading now) {
        return now.plus(periodMillis).micros();
    }

    /** An idle callback that is requested by a task that began then, which may be an idle callback itself. */
    default long idleRequest(Reading began, boolean inIdlePeriod) {
        return began.micros();
    }

    /** The same idle callback, once nothing else is runnable. */
    default long idleCallback(long requested, Reading now) {
        return Math.max(requested, now.micros());
    }

    /** The next rendering opportunity after a microsecond. */
    default long frame(long after, boolean inBackground) {
        return after;
    }

    /** Lets a concrete clock move on by what a task costs. */
    default void taskDone(Time time) {}
}

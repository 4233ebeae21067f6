package org.loopspec.runtime.usual;

import org.loopspec.loop.Time;
import org.loopspec.loop.browser.Estimates;
import org.loopspec.loop.browser.FrameOperations;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/** When a browser's tasks are ready in the usual run, which takes them in that order. The figures are Chromium's. */
public final class UsualEstimates implements Estimates {
    public static final Estimates INSTANCE = new UsualEstimates();

    /** About how long a broadcast takes to come back from the process that routes it. */
    private static final int BROADCAST_MICROS = 300;

    /** The scheduler's ranks above this one run before other sources, and those below it after them. */
    private static final int ORDINARY_RANK = 2;

    private static final int REFRESH_MICROS = 16_667;
    private static final long SECOND = 1_000_000;
    private static final Cost TASK = new Cost("task", 20, 20);

    private UsualEstimates() {}

    @Override
    public long task(TaskSource source, int rank, Moment began, Moment present) {
        if (source == TaskSource.SCHEDULER && rank != ORDINARY_RANK) {
            return rank > ORDINARY_RANK ? 0 : present.micros() + 1;
        }
        return source == TaskSource.BROADCAST ? present.micros() + BROADCAST_MICROS : began.micros();
    }

    /** Loading goes before any other task. */
    @Override
    public long loadingTask(Moment began) {
        return 0;
    }

    /** A background tab's timers wake on the next whole second, in the order of their deadlines. */
    @Override
    public long throttledTimer(Moment due) {
        return (due.micros() / SECOND + 1) * SECOND + due.micros() % SECOND / 1000;
    }

    /** The ticks do not drift, and those that were missed are skipped. */
    @Override
    public long tick(long last, long periodMillis, Reading now) {
        long period = periodMillis * 1000;
        return last + (Math.max(0, now.micros() - last) / period + 1) * period;
    }

    /** The next idle period does not start until the running one is over. */
    @Override
    public long idleRequest(Reading began, boolean inIdlePeriod) {
        return began.plus(inIdlePeriod ? FrameOperations.idlePeriod() : 0).micros();
    }

    /** Whatever the last task queued goes first. */
    @Override
    public long idleCallback(long requested, Reading now) {
        return Math.max(requested, now.micros() + 2);
    }

    @Override
    public long frame(long after, boolean inBackground) {
        long period = inBackground ? SECOND : REFRESH_MICROS;
        return (after / period + 1) * period;
    }

    @Override
    public void taskDone(Time time) {
        TASK.pay(time);
    }
}

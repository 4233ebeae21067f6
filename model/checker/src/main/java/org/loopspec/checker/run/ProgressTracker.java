package org.loopspec.checker.run;

import org.loopspec.explorer.Progress;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.runtime.engine.WallClock;

/** Watches a stretch of a run, to say what {@link Progress} it makes. */
public final class ProgressTracker {
    /** The kind of work that stands for time itself. A cycle that needs time to stand still keeps it waiting. */
    private static final int TIME = 1 << 30;

    private final long[] oldest;
    private boolean draining = true;
    private int waits;
    private int serves;

    public ProgressTracker(LoopState start) {
        this.oldest = start.oldestWaiting();
    }

    public void note(LoopState state) {
        draining = draining && state.isDraining();
    }

    public void note(Event event) {
        if (event instanceof Event.Called called && called.lane().isTimed()) {
            serves |= TIME;
        } else if (event instanceof Event.Noted noted && noted.topic().equals(WallClock.NOT_YET)) {
            waits |= TIME;
        } else if (event instanceof Event.ClockRead read && read.site().what().equals(WallClock.BUSY_WAIT)) {
            serves |= TIME;
        }
    }

    public Progress until(LoopState end) {
        long[] now = end.oldestWaiting();
        int waiting = waits;
        int served = serves;
        for (int kind = 0; kind < Math.min(oldest.length, now.length) && !draining; kind++) {
            if (oldest[kind] >= 0 && oldest[kind] == now[kind]) {
                waiting |= 1 << kind;
            } else {
                served |= 1 << kind;
            }
        }
        return new Progress(waiting, served, draining);
    }
}

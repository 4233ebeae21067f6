package org.loopspec.loop;

import io.vavr.collection.List;
import io.vavr.control.Option;
import org.loopspec.loop.time.Clock;

/** The immutable state of a host's event loop: everything but the program's heap. */
public interface LoopState {
    /** The most kinds that {@link #oldestWaiting} tells apart. */
    int KINDS_OF_WORK = 24;

    /** The callbacks that have been called and have not returned, innermost first. */
    List<Callback> stack();

    Clock clock();

    LoopState withClock(Clock clock);

    Option<Ending> ending();

    /** Where the loop is, for people: "timers", "poll", "rendering". */
    String phase();

    /** Every lane with what waits in it, for people. */
    List<Lane.Content> lanes();

    /** Whether ticks or microtasks are being drained. A cycle on which this always holds is starvation. */
    boolean isDraining();

    /** Whether a browser has finished one task and has yet to pick the next. */
    boolean isBetweenTasks();

    /**
     * For each kind of work that cannot be put off for ever (timers, I/O, a task source), a number that names the
     * oldest piece waiting, or -1. A cycle on which one of these never changes is not a run.
     */
    long[] oldestWaiting();

    /** What waits, if the loop is between macrotasks and can be seen so. */
    default Option<Backlog> backlog() {
        return Option.none();
    }

    /** Describes all but the clock. */
    void describe(Sink sink);
}

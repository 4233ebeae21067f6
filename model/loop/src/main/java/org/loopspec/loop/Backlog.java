package org.loopspec.loop;

import io.vavr.control.Option;
import java.util.List;

/**
 * A loop between two macrotasks, seen without its phases and its clock: whatever waits may be called next, and then the
 * loop's own rules run it and drain. Every run of the loop is a run of this, so what holds of all these holds. Its
 * states are on a {@link org.loopspec.loop.time.NoClock}.
 */
public interface Backlog {
    /** The queue of a macrotask that may pass any other. */
    long UNORDERED = 0;

    /**
     * A callback that waits.
     *
     * @param queue the loop calls those of one queue in the order in which they are listed
     * @param keepsAlive whether the loop cannot finish while it waits
     * @param delay for a timer, the milliseconds that it waits at least, and otherwise 0
     * @param isRequest whether it waits for I/O
     */
    record Macrotask(Callback callback, Lane lane, long queue, boolean keepsAlive, long delay, boolean isRequest) {}

    /** Whether all that the loop has yet to do is listed here. If not, this view of it is of no use. */
    boolean isWhole();

    List<Macrotask> macrotasks();

    /** How many other things keep the loop from finishing. */
    int handles();

    /** The state in which the last macrotask goes on with another callback, if it does. */
    Option<LoopState> followUp();

    /** The state in which a macrotask has been called. */
    LoopState calling(Macrotask macrotask);

    /** The state in which the loop has found that nothing keeps it alive. */
    LoopState finishing();
}

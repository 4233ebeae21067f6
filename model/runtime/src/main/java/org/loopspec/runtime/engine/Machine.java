package org.loopspec.runtime.engine;

import org.loopspec.js.Engine;
import org.loopspec.js.Heap;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.time.Clock;

/** One program on one host. It holds no state of a run, so threads may share it. */
public interface Machine {
    Engine engine();

    /** The loop before its first step. */
    LoopState start(Clock clock);

    /** The heap before the first step. */
    default Heap heap() {
        return Heap.empty(engine());
    }

    /** Opens a working copy of a heap, in which steps can be taken. */
    Embedding open(Heap heap, Driver environment);
}

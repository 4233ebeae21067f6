package org.loopspec.checker.run;

import org.loopspec.js.Heap;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.time.Clock;
import org.loopspec.runtime.engine.Machine;

/** The whole immutable state of a run. */
public record World(LoopState loop, Heap heap) {
    public static World start(Machine machine, Clock clock) {
        return new World(machine.start(clock), machine.heap());
    }
}

package org.loopspec.checker.run;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.Heap;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.time.Clock;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Machine;

/** A machine whose runs share their first steps, in which the program is loaded. */
public final class LoadingOnce implements Machine {
    private final Machine machine;
    private final Heap heap;
    private final SharedPrefix start = new SharedPrefix(0);

    public LoadingOnce(Machine machine) {
        this.machine = machine;
        this.heap = machine.heap();
    }

    /** The shared steps of a run that begins in this world, if it is the start. */
    @Nullable
    SharedPrefix prefixAt(World world) {
        return world.heap().equals(heap) ? start : null;
    }

    @Override
    public Engine engine() {
        return machine.engine();
    }

    @Override
    public LoopState start(Clock clock) {
        return machine.start(clock);
    }

    @Override
    public Heap heap() {
        return heap;
    }

    @Override
    public Embedding open(Heap from, Driver environment) {
        return machine.open(from, environment);
    }
}

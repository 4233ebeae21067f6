package org.loopspec.testing;

import org.loopspec.checker.run.World;
import org.loopspec.js.Engine;
import org.loopspec.js.Heap;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Machine;

/** A machine whose runs all start from a state that its usual run reached. */
record ResumedMachine(Machine whole, World from) implements Machine {
    @Override
    public Engine engine() {
        return whole.engine();
    }

    @Override
    public LoopState start(Clock clock) {
        return from.loop().withClock(clock.after((ConcreteClock) from.loop().clock()));
    }

    @Override
    public Heap heap() {
        return from.heap();
    }

    @Override
    public Embedding open(Heap heap, Driver environment) {
        return whole.open(heap, environment);
    }
}

package org.loopspec.node;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.Heap;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.loop.node.NodeState;
import org.loopspec.loop.time.Clock;
import org.loopspec.node.library.LibraryChoice;
import org.loopspec.node.library.NodeLibrary;
import org.loopspec.node.modules.ModuleLoader;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.Setup;

/** A program on one version of Node. */
public final class NodeMachine implements Machine {
    private final Setup setup;
    private final Engine engine;
    private final NodeLoop loop;
    private final boolean module;
    private final @Nullable NodeLibrary library;

    /** The loop is normally {@link NodeLoop#of} the same version. */
    public NodeMachine(Setup setup, int version, NodeLoop loop) {
        this.setup = setup;
        this.engine = Engine.node(version);
        this.loop = loop;
        this.library = LibraryChoice.of(setup.circumstances(), version);
        this.module = ModuleLoader.isModule(setup, engine);
    }

    @Override
    public Engine engine() {
        return engine;
    }

    @Override
    public LoopState start(Clock clock) {
        return NodeState.start(module, clock);
    }

    @Override
    public Embedding open(Heap heap, Driver environment) {
        return new NodeEmbedding(setup, loop, module, library, heap, environment);
    }
}

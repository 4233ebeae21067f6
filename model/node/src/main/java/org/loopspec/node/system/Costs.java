package org.loopspec.node.system;

import org.loopspec.js.Engine;
import org.loopspec.runtime.usual.Cost;

/** How long Node usually takes, in microseconds, with its output piped. Only the usual run pays. */
public final class Costs {
    public static final Cost SET_TIMER = new Cost("setTimeout", 350, 1);

    /** The first call from the loop compiles Node's own code for it. */
    public static final Cost CALLBACK = new Cost("callback", 400, 2);

    /** The main script, and the ticks and microtasks that follow it. */
    public static final Cost BEFORE_THE_LOOP = new Cost("main", 400, 2);

    /** The tick that follows a write. */
    public static final Cost AFTER_PRINT = new Cost("after print", 500, 0);

    private Costs() {}

    /** The first write sets up the stream. */
    public static Cost print(Engine engine) {
        return new Cost("print", engine.since(22) ? 11_000 : 5_000, 50);
    }
}

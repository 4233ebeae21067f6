package org.loopspec.hosts.node;

import org.loopspec.js.Engine;
import org.loopspec.loop.time.Cost;

/** How long Node usually takes, in microseconds, with its output piped. Only the usual run pays. */
public final class Costs {
    public static final Cost SET_TIMER = new Cost("setTimeout", 350, 1);
    static final Cost CALLBACK = new Cost("callback", 0, 2);

    /** From the end of the main script to the first look at the timers. */
    static final Cost END_OF_MAIN = new Cost("end of main", 700, 0);

    private Costs() {}

    /** The first write sets up the stream. */
    static Cost print(Engine engine) {
        return new Cost("print", engine.since(22) ? 11_000 : 5_000, 50);
    }
}

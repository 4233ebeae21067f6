package org.loopspec.hosts.node.system;

import org.loopspec.hosts.engine.Task;
import org.loopspec.hosts.node.NodeEmbedding;
import org.loopspec.js.Vm;
import org.loopspec.loop.node.Requests;

/** libuv's thread pool, as Node's libraries use it. */
public final class ThreadPool {
    /** How long a trip that does next to nothing usually takes. */
    public static final int QUICK_MICROS = 120;

    private ThreadPool() {}

    /** Starts a trip, which calls the task in some later poll phase. */
    public static void submit(Vm vm, Task done, int usualMicros) {
        vm.noteHostEffect();
        NodeEmbedding.loop(vm).request(Requests.Kind.TRIP, done, usualMicros);
    }
}

package org.loopspec.node.system;

import org.loopspec.js.Vm;
import org.loopspec.loop.node.NodeOperations;
import org.loopspec.loop.node.Requests;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.usual.UsualPace;

/** libuv's thread pool, as Node's libraries use it. */
public final class ThreadPool {
    /** How long a trip that does next to nothing usually takes. */
    public static final int QUICK_MICROS = 120;

    private ThreadPool() {}

    /** Starts a trip, which calls the task in some later poll phase. */
    public static void submit(Vm vm, Task done, int usualMicros) {
        NodeOperations loop = NodeHost.loop(vm);
        loop.request(Requests.Kind.TRIP, done, start -> UsualPace.bookThread(loop.time(), start, usualMicros));
    }
}

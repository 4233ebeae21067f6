package org.loopspec.node.system;

import org.loopspec.js.Intrinsic;
import org.loopspec.js.Vm;
import org.loopspec.loop.node.NodeOperations;
import org.loopspec.loop.node.Requests;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.usual.UsualPace;

/** libuv's thread pool, as Node's libraries use it. */
public final class ThreadPool {
    /** How long a trip that does next to nothing usually takes. */
    public static final int QUICK_MICROS = 120;

    /** Pristine until a trip has been called silent. */
    private static final Intrinsic PRESUMED = Intrinsic.of("pool.presumed", d -> d.inherits(null));

    private ThreadPool() {}

    /** Starts a trip, which calls the task in some later poll phase. */
    public static void submit(Vm vm, Task done, int usualMicros) {
        NodeOperations loop = NodeHost.loop(vm);
        loop.request(Requests.Kind.TRIP, done, start -> UsualPace.bookThread(loop.time(), start, usualMicros));
    }

    /** Starts a trip whose task will only start another. The search lets such a trip finish at once. */
    public static void submitSilent(Vm vm, Task done) {
        if (vm.isPristine(PRESUMED)) {
            vm.tryPreventExtensions(vm.intrinsic(PRESUMED));
        }
        submit(vm, done, QUICK_MICROS);
    }

    /** The program does something by which it could tell when a silent trip finished. */
    public static void disturb(Vm vm) {
        if (!vm.isPristine(PRESUMED)
                && NodeHost.loop(vm).current().requests().all().trips() > 0) {
            Embedding.of(vm).environment().presumptionFails();
        }
    }
}

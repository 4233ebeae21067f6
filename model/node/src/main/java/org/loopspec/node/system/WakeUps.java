package org.loopspec.node.system;

import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Invocation;
import org.loopspec.runtime.engine.Task;

/**
 * News that the kernel has for the process as soon as it happens, such as a signal or a change to a watched file. The
 * next poll phase is sure to see it, as it sees a message to a port. It keeps no loop alive.
 */
public final class WakeUps {
    private static final Intrinsic PIPE = Intrinsic.of("process.wakeUps", d -> {});

    private WakeUps() {}

    public static void post(Vm vm, String what, Value callback) {
        Obj pipe = vm.intrinsic(PIPE);
        Task key = Task.standingFor(pipe, new Label("the kernel's news", "", Place.HOST), new Invocation(pipe, pipe));
        if (vm.isPristine(PIPE)) {
            vm.tryPreventExtensions(pipe);
            NodeHost.loop(vm).openPort(key);
            NodeHost.loop(vm).startPort(key, true);
        }
        NodeHost.loop(vm).post(key, Task.calling(Embedding.of(vm).label(what, Value.UNDEFINED), callback), false);
    }
}

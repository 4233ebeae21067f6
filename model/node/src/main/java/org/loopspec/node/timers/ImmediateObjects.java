package org.loopspec.node.timers;

import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.library.Library;
import org.loopspec.node.system.NodeHost;
import org.loopspec.runtime.engine.Task;

/** The objects that {@code setImmediate} gives. */
public final class ImmediateObjects {
    private static final Intrinsic CONSTRUCTOR = Intrinsic.of(
            "Immediate",
            d -> d.constructor("Immediate", 2, ImmediateObjects.PROTOTYPE, (vm, args) -> {
                throw vm.notModelled("the Immediate constructor");
            }));
    private static final Intrinsic PROTOTYPE = Intrinsic.of("Immediate.prototype", d -> {
        d.instancesOf(CONSTRUCTOR);
        Scheduled.declare(d, "Immediate", ImmediateObjects::clear, ImmediateObjects::reference);
        d.method("hasRef", 0, (vm, args) -> {
                    Task task = Scheduled.of(vm, Scheduled.receiver(vm, args, "Immediate")).task;
                    return Bool.of(NodeHost.loop(vm).isReferencedImmediate(task));
                })
                .since(11);
    });

    private ImmediateObjects() {}

    public static Obj start(Vm vm, Value callback, Value... arguments) {
        Obj immediate = Scheduled.create(vm, PROTOTYPE, callback, arguments, 0, false);
        NodeHost.loop(vm).setImmediate(Scheduled.of(vm, immediate).task);
        return immediate;
    }

    static Obj reference(Vm vm, Obj immediate, boolean referenced) {
        NodeHost.loop(vm).referenceImmediate(Scheduled.of(vm, immediate).task, referenced);
        return immediate;
    }

    static void clear(Vm vm, Value value) {
        Scheduled slots = vm.slots(value, Scheduled.class);
        if (slots != null && slots.duration == 0) {
            NodeHost.loop(vm).clearImmediate(slots.task);
            if (Library.isOn(vm)) {
                vm.edit((Obj) value, Scheduled.class).spent = true;
            }
        } else if (slots != null && !vm.engine().since(24)) {
            // These versions corrupt their count of immediates.
            throw vm.notModelled("clearImmediate of a Timeout");
        }
    }
}

package org.loopspec.node.worker;

import io.vavr.collection.Vector;
import java.util.function.BiConsumer;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.binary.ArrayBuffers;
import org.loopspec.runtime.web.clone.StructuredClone;

/** The primitives on which {@code bindings/messaging.js} builds the binding. Most take a port's data first. */
public final class MessagingBinding {
    public static final Intrinsic BINDING = Intrinsic.of("binding messaging", MessagingBinding::declare);

    private MessagingBinding() {}

    private static void declare(Declaration d) {
        d.method("newChannel", 0, (vm, args) -> {
            Port first = Port.create(vm);
            Port second = Port.create(vm);
            first.entangle(second);
            return vm.newArray(first.data(), second.data());
        });
        d.method("newBroadcaster", 1, (vm, args) -> {
            Port port = Port.create(vm);
            port.join(vm.toStr(args.get(0)));
            return port.data();
        });
        procedure(d, "attach", (port, args) -> port.attach((Obj) args.get(1)));
        procedure(d, "detach", (port, args) -> port.detach());
        procedure(d, "discard", (port, args) -> port.discard());
        procedure(d, "close", (port, args) -> port.close());
        procedure(d, "setStarted", (port, args) -> port.setStarted(port.vm().toBoolean(args.get(1))));
        procedure(
                d, "setReferenced", (port, args) -> port.setReferenced(port.vm().toBoolean(args.get(1))));
        procedure(d, "post", (port, args) -> {
            Vector<Obj> ports = Vector.of(port.vm().elementsOf(args.get(2))).map(Obj.class::cast);
            port.post(new PortData.Message((Obj) args.get(1), ports));
        });
        d.method("take", 1, (vm, args) -> port(vm, args).take());
        d.method("mayReceive", 1, (vm, args) -> Bool.of(port(vm, args).mayReceive()));
        d.method("siblingOf", 1, (vm, args) -> port(vm, args).state().sibling);
        d.method("isReferenced", 1, (vm, args) -> Bool.of(port(vm, args).state().isReferenced));
        d.method("isClosing", 1, (vm, args) -> Bool.of(port(vm, args).state().isClosing));
        d.method(
                        "copy",
                        2,
                        (vm, args) -> StructuredClone.copy(
                                vm, args.get(0), object -> vm.call(args.get(1), Value.UNDEFINED, object)))
                .passingFrom(0);
        d.method(
                "isDetachedBuffer",
                1,
                (vm, args) -> Bool.of(
                        vm.require((Obj) args.get(0), ArrayBufferSlots.class).isDetached()));
        d.method("detachBuffer", 1, (vm, args) -> {
            ArrayBuffers.detach(vm, (Obj) args.get(0));
            return Value.UNDEFINED;
        });
    }

    private static Port port(Vm vm, Args args) {
        return new Port(vm, (Obj) args.get(0));
    }

    private static void procedure(Declaration d, String name, BiConsumer<Port, Args> body) {
        d.method(name, 1, (vm, args) -> {
            body.accept(port(vm, args), args);
            return Value.UNDEFINED;
        });
    }
}

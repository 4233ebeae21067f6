package org.loopspec.browser.messaging;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Browser;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.browser.Deviation;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.clone.Transferable;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.events.Listener;
import org.loopspec.runtime.web.events.TargetBehaviour;

/** {@code MessageChannel} and {@code MessagePort} (HTML, 9.4). */
public final class MessagePorts {
    public static final Intrinsic CHANNEL = Intrinsic.of(
            "MessageChannel",
            d -> WebIdl.constructor(d, "MessageChannel", 0, MessagePorts.CHANNEL_PROTOTYPE, MessagePorts::construct));

    private static final Intrinsic CHANNEL_PROTOTYPE = Intrinsic.of("MessageChannel.prototype", d -> {
        WebIdl.prototype(d, "MessageChannel", CHANNEL);
        d.getter("port1", (vm, args) -> Receiver.slots(vm, args, Channel.class, "MessageChannel").port1);
        d.getter("port2", (vm, args) -> Receiver.slots(vm, args, Channel.class, "MessageChannel").port2);
    });

    public static final Intrinsic PORT = Intrinsic.of("MessagePort", d -> {
        WebIdl.sealed(d, "MessagePort", MessagePorts.PORT_PROTOTYPE);
        d.inherits(EventTarget.CONSTRUCTOR);
    });

    private static final Intrinsic PORT_PROTOTYPE = Intrinsic.of("MessagePort.prototype", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        WebIdl.prototype(d, "MessagePort", PORT);
        d.method("postMessage", 1, (vm, args) -> ChannelEnd.post(vm, handle(vm, args).end, args, "MessagePort"));
        d.method("start", 0, (vm, args) -> handle(vm, args).start(vm));
        d.method("close", 0, MessagePorts::close);
        EventHandlers.declare(d, "message", "messageerror");
    });

    private record Channel(Obj port1, Obj port2) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(port1);
            tracer.value(port2);
        }
    }

    /** The slots of a port. It has no end once it has been transferred or closed. */
    private record Handle(@Nullable Obj end) implements Slots, TargetBehaviour, Transferable {
        Value start(Vm vm) {
            if (end != null) {
                ChannelEnd.start(vm, end);
            }
            return Value.UNDEFINED;
        }

        @Override
        public void listenerAdded(Vm vm, Obj self, Listener listener) {
            if (listener.type().equals("close") && !Browser.of(vm).loop().has(Deviation.CLOSE_MAY_DROP_MESSAGES)) {
                Browser.of(vm).assumed("that a port has no close event, as in real browsers");
            }
            if (listener.kind() == Listener.Kind.HANDLER && listener.type().equals("message")) {
                start(vm);
            }
        }

        @Override
        public boolean isDetached() {
            return end == null;
        }

        @Override
        public Obj transfer(Vm vm, Obj self) {
            vm.setSlots(self, new Handle(null));
            Obj received = vm.newObject(PORT_PROTOTYPE, this);
            ChannelEnd.ship(vm, Objects.requireNonNull(end), received);
            return received;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(end);
        }
    }

    private MessagePorts() {}

    private static Handle handle(Vm vm, Args args) {
        return Receiver.slots(vm, args, Handle.class, "MessagePort");
    }

    private static Value construct(Vm vm, Args args) {
        Obj port1 = vm.newObject(PORT_PROTOTYPE, null);
        Obj port2 = vm.newObject(PORT_PROTOTYPE, null);
        ChannelEnd.entangle(vm, attach(vm, port1), attach(vm, port2));
        return vm.newInstance(args, CHANNEL_PROTOTYPE, new Channel(port1, port2));
    }

    private static Obj attach(Vm vm, Obj port) {
        Obj end = ChannelEnd.create(vm, Browser.of(vm).agent(), false, port);
        vm.setSlots(port, new Handle(end));
        return end;
    }

    private static Value close(Vm vm, Args args) {
        Obj end = handle(vm, args).end;
        if (end != null) {
            vm.setSlots((Obj) args.thisValue(), new Handle(null));
            ChannelEnd.disentangle(vm, end);
            Browser.of(vm).loop().ports().closePort(ChannelEnd.of(vm, end).port());
        }
        return Value.UNDEFINED;
    }
}

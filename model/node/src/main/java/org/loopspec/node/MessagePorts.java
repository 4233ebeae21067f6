package org.loopspec.node;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.node.system.NodeHost;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.web.clone.Cloned;
import org.loopspec.runtime.web.clone.StructuredClone;
import org.loopspec.runtime.web.clone.Transferable;
import org.loopspec.runtime.web.events.Dispatch;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.Listener;
import org.loopspec.runtime.web.events.NodeEventTarget;
import org.loopspec.runtime.web.events.TargetBehaviour;

/** {@code MessageChannel} and its ports, within one thread (src/node_messaging.cc, lib/internal/worker/io.js). */
final class MessagePorts {
    static final Intrinsic CHANNEL = Intrinsic.of(
            "MessageChannel",
            d -> d.constructor("MessageChannel", 0, MessagePorts.CHANNEL_PROTOTYPE, MessagePorts::channel));
    private static final Intrinsic CHANNEL_PROTOTYPE =
            Intrinsic.of("MessageChannel.prototype", d -> d.instancesOf(CHANNEL));
    static final Intrinsic PORT = Intrinsic.of(
            "MessagePort",
            d -> d.constructor("MessagePort", 0, MessagePorts.PROTOTYPE, (vm, args) -> {
                throw NodeErrors.typeError(vm, "ERR_CONSTRUCT_CALL_INVALID", "Illegal constructor");
            }));
    private static final Intrinsic PROTOTYPE = Intrinsic.of("MessagePort.prototype", MessagePorts::declare);

    private record Port(Obj peer, boolean referenced, boolean closed) implements Slots, TargetBehaviour, Transferable {
        @Override
        public void listenerAdded(Vm vm, Obj self, Listener listener) {
            if (listener.type().equals("message") && NodeEventTarget.count(vm, self, "message") == 1) {
                listen(vm, self, true);
            }
        }

        @Override
        public void listenerRemoved(Vm vm, Obj self, Listener listener) {
            if (listener.type().equals("message") && NodeEventTarget.count(vm, self, "message") == 0) {
                listen(vm, self, false);
            }
        }

        @Override
        public Obj transfer(Vm vm, Obj self) {
            throw vm.notModelled("transferring a MessagePort under Node");
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(peer);
            tracer.flag(referenced);
            tracer.flag(closed);
        }
    }

    /** Delivers a message; without one, the news that the other end has closed. */
    private record Delivery(Obj port, @Nullable Cloned message) implements Action {
        @Override
        public void run(Vm vm) {
            if (message == null) {
                close(vm, port);
                return;
            }
            Map<String, Value> fields = Map.of("data", message.deserialize(vm).value());
            Dispatch.now(vm, port, EventClass.MESSAGE_EVENT.create(vm, "message", fields));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(port);
            tracer.item(message);
        }
    }

    /** The handle's close callback, which is when the other end is told. */
    private record Closed(Obj port) implements Action {
        @Override
        public void run(Vm vm) {
            NodeHost.loop(vm).dropPort(key(port));
            post(vm, port, null);
            NodeEventTarget.fire(vm, port, "close");
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(port);
        }
    }

    private MessagePorts() {}

    private static void declare(Declaration d) {
        d.inherits(NodeEventTarget.PROTOTYPE);
        d.instancesOf(PORT);
        EventHandlers.declare(d, "message", "messageerror");
        d.method("postMessage", 0, MessagePorts::postMessage);
        d.method("start", 0, (vm, args) -> {
            NodeHost.loop(vm).startPort(key(self(vm, args)), true);
            return Value.UNDEFINED;
        });
        d.method("close", 1, (vm, args) -> {
            if (vm.isCallable(args.get(0))) {
                vm.invoke(self(vm, args), "once", Str.of("close"), args.get(0));
            }
            return close(vm, self(vm, args));
        });
        d.method("ref", 0, (vm, args) -> reference(vm, self(vm, args), true));
        d.method("unref", 0, (vm, args) -> reference(vm, self(vm, args), false));
        d.method("hasRef", 0, (vm, args) -> Bool.of(port(vm, self(vm, args)).referenced));
    }

    private static Value channel(Vm vm, Args args) {
        Obj channel = vm.newInstance(args, CHANNEL_PROTOTYPE, null);
        Obj[] ports = {vm.newObject(PROTOTYPE, null), vm.newObject(PROTOTYPE, null)};
        for (int i = 0; i < ports.length; i++) {
            vm.setSlots(ports[i], new Port(ports[1 - i], false, false));
            vm.define(channel, "port" + (i + 1), ports[i]);
            NodeHost.loop(vm).openPort(key(ports[i]));
        }
        return channel;
    }

    private static Value postMessage(Vm vm, Args args) {
        Obj port = self(vm, args);
        if (args.count() == 0) {
            throw NodeErrors.typeError(vm, "ERR_MISSING_ARGS", "Not enough arguments to MessagePort.postMessage");
        }
        Plain.require(vm, args.get(1).isNullish() || args.get(1) instanceof Obj, "postMessage");
        Cloned message = StructuredClone.serialize(vm, args.get(0), StructuredClone.transferList(vm, args.get(1)));
        if (!port(vm, port).closed) {
            post(vm, port, message);
        }
        return Value.UNDEFINED;
    }

    private static void post(Vm vm, Obj from, @Nullable Cloned message) {
        Obj peer = port(vm, from).peer;
        Label label = Embedding.of(vm).label(message == null ? "close notice" : "message", Value.UNDEFINED);
        NodeHost.loop(vm).post(key(peer), new Task(label, new Delivery(peer, message)), message == null);
    }

    private static void listen(Vm vm, Obj port, boolean listening) {
        NodeHost.loop(vm).startPort(key(port), listening);
        reference(vm, port, listening);
    }

    private static Value reference(Vm vm, Obj port, boolean referenced) {
        Port old = port(vm, port);
        if (!old.closed && old.referenced != referenced) {
            NodeHost.loop(vm).hold(referenced ? 1 : -1);
            vm.setSlots(port, new Port(old.peer, referenced, false));
        }
        return Value.UNDEFINED;
    }

    private static Value close(Vm vm, Obj port) {
        if (!port(vm, port).closed) {
            reference(vm, port, false);
            vm.setSlots(port, new Port(port(vm, port).peer, false, true));
            if (!NodeHost.loop(vm).isDelivering(key(port))) {
                NodeHost.loop(vm).dropPort(key(port));
            }
            NodeHost.loop(vm).close(new Task(Embedding.of(vm).label("port close", Value.UNDEFINED), new Closed(port)));
        }
        return Value.UNDEFINED;
    }

    /** What the loop knows a port by. It is never called. */
    private static Task key(Obj port) {
        return Task.standingFor(port, new Label("port", "", Place.HOST), new Closed(port));
    }

    private static Obj self(Vm vm, Args args) {
        vm.require(args.thisValue(), Port.class, "MessagePort");
        return (Obj) args.thisValue();
    }

    private static Port port(Vm vm, Obj port) {
        return vm.require(port, Port.class);
    }
}

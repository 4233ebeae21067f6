package org.loopspec.browser.messaging;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Addresses;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Work;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.browser.BrowserState;
import org.loopspec.loop.browser.Deviation;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.clone.Cloned;
import org.loopspec.runtime.web.clone.StructuredClone;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.EventTarget;

/** {@code BroadcastChannel} (HTML, 9.5). */
public final class BroadcastChannels {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("BroadcastChannel", d -> {
        WebIdl.constructor(d, "BroadcastChannel", 1, BroadcastChannels.PROTOTYPE, BroadcastChannels::construct);
        d.inherits(EventTarget.CONSTRUCTOR);
    });

    private static final Intrinsic PROTOTYPE = Intrinsic.of("BroadcastChannel.prototype", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        WebIdl.prototype(d, "BroadcastChannel", CONSTRUCTOR);
        d.getter("name", (vm, args) -> channel(vm, args).name);
        d.method("postMessage", 1, BroadcastChannels::post);
        d.method("close", 0, BroadcastChannels::close);
        EventHandlers.declare(d, "message", "messageerror");
    });

    /** Every channel, oldest first. */
    private static final Intrinsic ALL = Intrinsic.of("browser.broadcastChannels", d -> d.array());

    private record Channel(Obj global, Str name, boolean closed) implements Slots {
        String origin(Vm vm) {
            return Global.of(vm, global).address().origin();
        }

        /** An opaque origin is the same only as itself. */
        boolean hears(Vm vm, Channel sender) {
            return name.equals(sender.name)
                    && origin(vm).equals(sender.origin(vm))
                    && (!origin(vm).equals(Addresses.OPAQUE) || global.equals(sender.global));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(global);
            tracer.value(name);
            tracer.flag(closed);
        }
    }

    private BroadcastChannels() {}

    private static Channel channel(Vm vm, Args args) {
        return Receiver.slots(vm, args, Channel.class, "BroadcastChannel");
    }

    private static Value construct(Vm vm, Args args) {
        Str name = vm.toStr(args.get(0));
        Obj channel = vm.newInstance(args, PROTOTYPE, new Channel(Browser.of(vm).global(), name, false));
        Browser.of(vm).send("opening a broadcast channel", new Join(channel, joinsLate(Browser.of(vm))));
        return channel;
    }

    private static boolean joinsLate(Browser browser) {
        Choice choice = new BindingChoice.JoinsLate();
        return Global.of(browser.vm(), browser.global()).document() == null
                && browser.loop().has(Deviation.WORKERS_CHANNEL_MAY_JOIN_LATE)
                && browser.decide(choice) == 1;
    }

    private static void join(Vm vm, Obj channel) {
        if (!List.of(vm.elementsOf(vm.intrinsic(ALL))).contains(channel)) {
            vm.append(vm.intrinsic(ALL), channel);
        }
    }

    private static Value close(Vm vm, Args args) {
        Channel old = channel(vm, args);
        vm.setSlots((Obj) args.thisValue(), new Channel(old.global, old.name, true));
        return Value.UNDEFINED;
    }

    private static Value post(Vm vm, Args args) {
        Browser browser = Browser.of(vm);
        if (browser.loop().current().closing()
                || Global.of(vm, channel(vm, args).global).isClosed()) {
            return Value.UNDEFINED;
        }
        if (channel(vm, args).closed) {
            throw DomException.error(
                    vm, "InvalidStateError", WebIdl.failure(vm, args, "BroadcastChannel") + "Channel is closed");
        }
        Cloned message = StructuredClone.serialize(vm, args.get(0), Value.UNDEFINED);
        browser.send(
                "broadcasting",
                new Broadcast((Obj) args.thisValue(), message, browser.label("broadcast", Value.UNDEFINED)));
        return Value.UNDEFINED;
    }

    private record Join(Obj channel, boolean late) implements Action {
        @Override
        public void run(Vm vm) {
            if (late) {
                Task task = new Task(
                        new Label("a worker's channel starting to listen", "", Place.HOST), new Join(channel, false));
                Browser.of(vm).loop().queueTask(BrowserState.PAGE, TaskSource.NETWORKING, task);
            } else {
                join(vm, channel);
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(channel);
            tracer.flag(late);
        }
    }

    private record Broadcast(Obj sender, Cloned message, Label label) implements Action {
        @Override
        public void run(Vm vm) {
            for (Value each : vm.elementsOf(vm.intrinsic(ALL))) {
                Channel channel = vm.require((Obj) each, Channel.class);
                if (!each.equals(sender) && !channel.closed && channel.hears(vm, vm.require(sender, Channel.class))) {
                    Task task = new Task(label, new Work(channel.global, new Delivery(sender, (Obj) each, message)));
                    Browser.of(vm)
                            .loop()
                            .queueTask(Global.of(vm, channel.global).agent(), TaskSource.BROADCAST, task);
                }
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(sender);
            tracer.item(message);
        }
    }

    private record Delivery(Obj sender, Obj receiver, Cloned message) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            // A channel that has been heard is listening, however late it would otherwise be.
            join(vm, sender);
            Channel channel = vm.require(receiver, Channel.class);
            return channel.closed ? null : Messages.fire(vm, receiver, message, channel.origin(vm), Value.NULL);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(sender);
            tracer.value(receiver);
            tracer.item(message);
        }
    }
}

package org.loopspec.browser.messaging;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Work;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.browser.BrowserState;
import org.loopspec.loop.browser.Port;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.clone.Cloned;
import org.loopspec.runtime.web.clone.StructuredClone;

/**
 * One end of a channel. It outlives the {@code MessagePort} objects that stand for it as it is transferred.
 *
 * @param twin null once the two are no longer entangled
 * @param realm the global whose code started it
 * @param target where its messages are fired: a port, a {@code Worker} or a worker's global
 */
public record ChannelEnd(
        Port port, @Nullable Obj twin, Obj target, @Nullable Obj realm) implements Slots {
    private static final Intrinsic COUNT = Intrinsic.of("browser.ports", d -> d.value("count", Num.of(0)));

    public static ChannelEnd of(Vm vm, Obj end) {
        return vm.require(end, ChannelEnd.class);
    }

    /** An end that has no twin yet. */
    public static Obj create(Vm vm, int agent, boolean shipped, Obj target) {
        long id = (long) vm.toNumber(vm.get(vm.intrinsic(COUNT), "count"));
        vm.set(vm.intrinsic(COUNT), "count", Num.of(id + 1));
        return vm.create(null, new ChannelEnd(new Port(id, agent, false, shipped), null, target, null));
    }

    public static void entangle(Vm vm, Obj one, Obj other) {
        tie(vm, one, other);
        tie(vm, other, one);
    }

    public static void disentangle(Vm vm, Obj end) {
        Obj twin = of(vm, end).twin;
        if (twin != null) {
            tie(vm, end, null);
            tie(vm, twin, null);
        }
    }

    private static void tie(Vm vm, Obj end, @Nullable Obj twin) {
        ChannelEnd old = of(vm, end);
        vm.setSlots(end, new ChannelEnd(old.port, twin, old.target, old.realm));
    }

    /** Enables its queue, in the running agent. */
    public static void start(Vm vm, Obj end) {
        ChannelEnd old = of(vm, end);
        vm.setSlots(
                end,
                new ChannelEnd(old.port, old.twin, old.target, Browser.of(vm).global()));
        move(vm, end, new Port(old.port.id(), Browser.of(vm).agent(), true, old.port.shipped()), old.target);
    }

    /** Hands it to a new owner. Until that starts it, it waits with the page, which outlasts every other agent. */
    public static void ship(Vm vm, Obj end, Obj owner) {
        ChannelEnd old = of(vm, end);
        move(vm, end, new Port(old.port.id(), BrowserState.PAGE, false, true), owner);
        if (old.twin != null) {
            ChannelEnd twin = of(vm, old.twin);
            move(vm, old.twin, new Port(twin.port.id(), twin.port.agent(), twin.port.enabled(), true), twin.target);
        }
    }

    /** Drops the messages that wait at it, and lets no later one through. */
    public static void silence(Vm vm, Obj end) {
        ChannelEnd old = of(vm, end);
        Browser.of(vm).loop().ports().dropMessages(old.port);
        move(vm, end, new Port(old.port.id(), old.port.agent(), false, old.port.shipped()), old.target);
    }

    private static void move(Vm vm, Obj end, Port port, Obj target) {
        vm.setSlots(end, new ChannelEnd(port, of(vm, end).twin, target, of(vm, end).realm));
        Browser.of(vm).loop().ports().update(port);
    }

    /** HTML's "message port post message steps". */
    public static Value post(Vm vm, @Nullable Obj end, Args args, String owner) {
        Browser browser = Browser.of(vm);
        Value transfer = args.get(1).isNullish() ? Value.UNDEFINED : StructuredClone.transferList(vm, args.get(1));
        Messages.checkOptions(vm, args.get(1));
        if (!transfer.isNullish() && vm.toList(transfer).contains(args.thisValue())) {
            throw DomException.error(
                    vm, "DataCloneError", WebIdl.failure(vm, args, owner) + "The list contains the source port.");
        }
        Cloned message = StructuredClone.serialize(vm, args.get(0), transfer);
        Obj twin = end == null ? null : of(vm, end).twin;
        if (twin != null) {
            Label label = browser.label("message", Value.UNDEFINED);
            Post post = new Post(twin, new Task(label, new Work(null, new Delivery(twin, message))));
            if (of(vm, twin).port.shipped()) {
                browser.send("posting a message", post);
            } else {
                post.run(vm);
            }
        }
        return Value.UNDEFINED;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(port.id());
        tracer.integer(port.agent());
        tracer.flag(port.enabled());
        tracer.flag(port.shipped());
        tracer.value(twin);
        tracer.value(target);
        tracer.value(realm);
    }

    private record Post(Obj end, Task delivery) implements Action {
        @Override
        public void run(Vm vm) {
            Browser.of(vm).loop().ports().post(of(vm, end).port, delivery);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(end);
            tracer.item(delivery);
        }
    }

    private record Delivery(Obj end, Cloned message) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Obj realm = of(vm, end).realm;
            return realm != null && Global.of(vm, realm).isClosed()
                    ? null
                    : Messages.fire(vm, of(vm, end).target, message, "", Value.NULL);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(end);
            tracer.item(message);
        }
    }
}

package org.loopspec.runtime.web.events;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.Validate;

/** The event target of Node's ports, which also has an emitter's methods (lib/internal/event_target.js). */
public final class NodeEventTarget {
    public static final Intrinsic PROTOTYPE = Intrinsic.of("NodeEventTarget.prototype", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        d.enumerable();
        d.method("on", 2, (vm, args) -> add(vm, args, false)).alias("addListener");
        d.method("once", 2, (vm, args) -> add(vm, args, true));
        d.method("off", 3, NodeEventTarget::remove).alias("removeListener");
        d.method("removeAllListeners", 1, NodeEventTarget::removeAll);
        d.method("emit", 2, NodeEventTarget::emit);
        d.method(
                "listenerCount",
                1,
                (vm, args) -> Num.of(count(vm, EventTarget.receiver(vm, args), vm.toText(args.get(0)))));
        d.method(
                "eventNames",
                0,
                (vm, args) -> vm.newArray(Listeners.types(vm, EventTarget.receiver(vm, args)).stream()
                        .map(Str::of)
                        .toList()));
        d.unmodelled("setMaxListeners", "getMaxListeners");
    });

    /** The key under which an emitted event keeps the value for listeners added by {@code on}. */
    static final Symbol EMITTED = Symbol.hidden("emitted value");

    private NodeEventTarget() {}

    /** Fires a plain event, which listeners of either style are given. */
    public static void fire(Vm vm, Obj target, String type) {
        Obj event = EventClass.EVENT.create(vm, type, Map.of());
        vm.define(event, EMITTED, event);
        NodeDispatch.run(vm, target, event);
    }

    /** How many listeners would be called. */
    public static int count(Vm vm, Obj target, String type) {
        List<Listener> listeners = Listeners.of(vm, target, type);
        listeners.removeIf(listener -> listener.callback().isNullish());
        return listeners.size();
    }

    private static Value add(Vm vm, Args args, boolean once) {
        Obj target = EventTarget.receiver(vm, args);
        Value callback = EventTarget.callback(vm, args);
        if (!callback.isNullish()) {
            Listeners.add(vm, target, Listener.of(vm.toText(args.get(0)), callback, Listener.Kind.NODE_STYLE, once));
        }
        return target;
    }

    private static Value remove(Vm vm, Args args) {
        vm.invoke(args.thisValue(), "removeEventListener", args.get(0), args.get(1), args.get(2));
        return args.thisValue();
    }

    private static Value removeAll(Vm vm, Args args) {
        Obj target = EventTarget.receiver(vm, args);
        for (String type : args.get(0).isUndefined() ? Listeners.types(vm, target) : Set.of(vm.toText(args.get(0)))) {
            Listeners.removeAll(vm, target, type);
        }
        return target;
    }

    private static Value emit(Vm vm, Args args) {
        Obj target = EventTarget.receiver(vm, args);
        String type = Validate.string(vm, args.get(0), "type");
        boolean heard = count(vm, target, type) > 0;
        Obj event = EventClass.CUSTOM_EVENT.create(vm, type, Map.of("detail", args.get(1)));
        vm.define(event, EMITTED, args.get(1));
        NodeDispatch.run(vm, target, event);
        return Bool.of(heard);
    }
}

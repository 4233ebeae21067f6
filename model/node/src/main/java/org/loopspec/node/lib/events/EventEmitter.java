package org.loopspec.node.lib.events;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;

/**
 * {@code EventEmitter} (lib/events.js), which is also the module {@code events}. As in Node, an emitter's state is in
 * plain properties, so any object can borrow the methods.
 */
public final class EventEmitter {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("EventEmitter", d -> EventsModule.declare(d));
    public static final Intrinsic PROTOTYPE = Intrinsic.of("EventEmitter.prototype", EventEmitter::declare);

    static final Symbol CAPTURE = Symbol.named("kCapture");
    static final Symbol ERROR_MONITOR = Symbol.named("events.errorMonitor");
    static final Symbol REJECTION = Symbol.registered("nodejs.rejection");
    static final Str ERROR = Str.of("error");
    private static final Symbol SHAPE_MODE = Symbol.named("shapeMode");

    private EventEmitter() {}

    /** An emitter whose prototype is {@link #PROTOTYPE} or inherits from it. */
    public static Obj create(Vm vm, Intrinsic prototype, @Nullable Slots slots) {
        Obj emitter = vm.newObject(prototype, slots);
        initialize(vm, emitter, Value.UNDEFINED);
        return emitter;
    }

    /** Calls the emitter's {@code emit}, and tells whether it had a listener. */
    public static boolean emit(Vm vm, Obj emitter, String name, Value... arguments) {
        return vm.toBoolean(vm.invoke(emitter, "emit", Emission.prepend(Str.of(name), arguments)));
    }

    public static int listenerCount(Vm vm, Obj emitter, String name) {
        return ListenerTable.raw(vm, emitter, Str.of(name)).size();
    }

    static void initialize(Vm vm, Obj emitter, Value options) {
        Value table = vm.get(emitter, ListenerTable.EVENTS);
        Obj prototype = vm.prototypeOf(emitter);
        if (table.isUndefined() || (prototype != null && table.equals(vm.get(prototype, ListenerTable.EVENTS)))) {
            ListenerTable.clear(vm, emitter);
        }
        if (vm.get(emitter, "_maxListeners").isUndefined()) {
            vm.set(emitter, "_maxListeners", Value.UNDEFINED);
        }
        if (vm.engine().since(20)) {
            vm.set(emitter, SHAPE_MODE, Value.FALSE);
        }
        if (vm.engine().since(12)) {
            Value capture = Validate.option(vm, options, "captureRejections");
            vm.set(
                    emitter,
                    CAPTURE,
                    vm.toBoolean(capture)
                            ? Bool.of(Validate.bool(vm, capture, "options.captureRejections"))
                            : vm.get(vm.intrinsic(PROTOTYPE), CAPTURE));
        }
    }

    private static void declare(Declaration d) {
        d.instancesOf(CONSTRUCTOR);
        d.value(CAPTURE, Value.FALSE);
        d.enumerable();
        d.value("_events", Value.UNDEFINED);
        d.value("_eventsCount", Num.of(0));
        d.value("_maxListeners", Value.UNDEFINED);
        d.method("setMaxListeners", 1, (vm, args) -> {
            vm.set(args.thisValue(), "_maxListeners", limit(vm, args.get(0), "setMaxListeners"));
            return args.thisValue();
        });
        d.method("getMaxListeners", 0, (vm, args) -> ListenerTable.limit(vm, args.thisValue()));
        d.method("emit", 1, (vm, args) -> Bool.of(Emission.emit(vm, args.thisValue(), args.get(0), args.from(1))))
                .passingFrom(1);
        d.method("addListener", 2, (vm, args) -> ListenerTable.add(vm, args, false))
                .alias("on");
        d.method("prependListener", 2, (vm, args) -> ListenerTable.add(vm, args, true));
        d.method("once", 2, (vm, args) -> ListenerTable.addOnce(vm, args, "on"));
        d.method("prependOnceListener", 2, (vm, args) -> ListenerTable.addOnce(vm, args, "prependListener"));
        d.method("removeListener", 2, (vm, args) -> ListenerTable.remove(vm, args))
                .alias("off");
        d.method("removeAllListeners", 1, (vm, args) -> ListenerTable.removeAll(vm, args));
        d.method(
                "listeners",
                1,
                (vm, args) -> vm.newArray(listeners(vm, args).stream()
                        .map(raw -> ListenerTable.unwrap(vm, raw))
                        .toList()));
        d.method("rawListeners", 1, (vm, args) -> vm.newArray(listeners(vm, args)));
        d.method("listenerCount", 2, (vm, args) -> {
            List<Value> listeners = listeners(vm, args);
            listeners.removeIf(raw -> !args.get(1).isNullish() && !ListenerTable.matches(vm, raw, args.get(1)));
            return Num.of(listeners.size());
        });
        d.method("eventNames", 0, (vm, args) -> vm.newArray(ListenerTable.names(vm, args.thisValue())));
    }

    static Value limit(Vm vm, Value value, String name) {
        double limit = Validate.number(vm, value, name);
        if (limit < 0 || Double.isNaN(limit)) {
            throw NodeErrors.outOfRange(vm, name, ">= 0", value);
        }
        return value;
    }

    private static List<Value> listeners(Vm vm, Args args) {
        return ListenerTable.raw(vm, args.thisValue(), args.get(0));
    }
}

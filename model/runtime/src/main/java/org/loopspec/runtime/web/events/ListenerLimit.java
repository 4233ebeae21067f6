package org.loopspec.runtime.web.events;

import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.InspectOptions;

/** How many listeners of one type an emitter or a target may have before Node warns of a leak. */
public final class ListenerLimit {
    private static final Intrinsic DEFAULT = Intrinsic.of("host.default listener limit", d -> d.inherits(null));
    private static final Symbol LIMIT = Symbol.hidden("most listeners");
    private static final Symbol WARNED = Symbol.hidden("warned of listeners");
    private static final int USUAL = 10;

    private ListenerLimit() {}

    public static Value byDefault(Vm vm) {
        return vm.get(vm.intrinsic(DEFAULT), LIMIT) instanceof Num limit ? limit : Num.of(USUAL);
    }

    public static void setDefault(Vm vm, Value limit) {
        vm.define(vm.intrinsic(DEFAULT), LIMIT, limit);
    }

    /** The limit of an event target; 0 means none. */
    public static Value of(Vm vm, Obj target) {
        if (vm.get(target, LIMIT) instanceof Num limit) {
            return limit;
        }
        return vm.engine().since(22) && AbortSignal.is(vm, target) ? Num.of(0) : byDefault(vm);
    }

    public static void set(Vm vm, Obj target, Value limit) {
        vm.define(target, LIMIT, limit);
        vm.delete(target, WARNED);
    }

    /** Warns, once, if a target under Node has too many listeners. */
    static void check(Vm vm, Obj target, String type) {
        int count = Listeners.registrations(vm, target, type).size();
        if (isExceeded(vm, of(vm, target), count) && !vm.hasOwn(target, WARNED)) {
            vm.define(target, WARNED, Value.TRUE);
            warn(vm, target, Str.of(type), count, of(vm, target));
        }
    }

    public static boolean isExceeded(Vm vm, Value limit, int count) {
        return vm.toNumber(limit) > 0 && count > vm.toNumber(limit);
    }

    public static void warn(Vm vm, Value source, Value type, int count, Value limit) {
        boolean target = EventTarget.is(vm, source);
        Obj warning = vm.newError(
                ErrorType.ERROR,
                "Possible " + (target ? "EventTarget" : "EventEmitter") + " memory leak detected. " + count + " " + type
                        + " listeners added to "
                        + Inspect.of(vm, source, InspectOptions.current(vm).with(vm, "depth", -1))
                        + ". MaxListeners is " + limit + ". Use " + (target ? "events" : "emitter")
                        + ".setMaxListeners() to increase limit");
        vm.define(warning, "name", Str.of("MaxListenersExceededWarning"));
        vm.define(warning, target ? "target" : "emitter", source);
        vm.define(warning, "type", type);
        vm.define(warning, "count", Num.of(count));
        Embedding.of(vm).emitWarning(warning);
    }
}

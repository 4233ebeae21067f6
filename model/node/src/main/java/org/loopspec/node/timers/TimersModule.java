package org.loopspec.node.timers;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.Validate;

/** The module {@code timers}, whose functions are globals too. */
public final class TimersModule {
    private static final Symbol PROMISIFIED = Symbol.registered("nodejs.util.promisify.custom");

    private static final Intrinsic SET_TIMEOUT = Intrinsic.of("setTimeout", d -> {
        d.function(
                        "setTimeout",
                        2,
                        (vm, args) -> Timeouts.start(vm, callback(vm, args), args.get(1), false, args.from(2)))
                .passingFrom(1);
        d.getter(PROMISIFIED, (vm, args) -> vm.get(vm.intrinsic(TimerPromises.MODULE), "setTimeout"));
    });
    private static final Intrinsic SET_INTERVAL = Intrinsic.of(
            "setInterval",
            d -> d.function(
                            "setInterval",
                            2,
                            (vm, args) -> Timeouts.start(vm, callback(vm, args), args.get(1), true, args.from(2)))
                    .passingFrom(1));
    private static final Intrinsic SET_IMMEDIATE = Intrinsic.of("setImmediate", d -> {
        d.function("setImmediate", 1, (vm, args) -> ImmediateObjects.start(vm, callback(vm, args), args.from(1)))
                .passingFrom(1);
        d.getter(PROMISIFIED, (vm, args) -> vm.get(vm.intrinsic(TimerPromises.MODULE), "setImmediate"));
    });
    private static final Intrinsic CLEAR_TIMEOUT = clearing("clearTimeout", false);
    private static final Intrinsic CLEAR_INTERVAL = clearing("clearInterval", false);
    private static final Intrinsic CLEAR_IMMEDIATE = clearing("clearImmediate", true);

    public static final Intrinsic MODULE = Intrinsic.of("timers", d -> {
        d.enumerable();
        declareFunctions(d);
        d.lazy("promises", () -> TimerPromises.MODULE).since(20);
        if (!d.engine().since(24)) {
            d.unmodelled("active", "enroll", "unenroll", "_unrefActive");
        }
    });

    private TimersModule() {}

    public static void declareFunctions(Declaration d) {
        for (Intrinsic function :
                List.of(SET_TIMEOUT, CLEAR_TIMEOUT, SET_IMMEDIATE, CLEAR_IMMEDIATE, SET_INTERVAL, CLEAR_INTERVAL)) {
            d.value(function.toString(), function);
        }
    }

    private static Intrinsic clearing(String name, boolean immediate) {
        return Intrinsic.of(
                name,
                d -> d.function(name, 1, (vm, args) -> {
                    if (immediate) {
                        ImmediateObjects.clear(vm, args.get(0));
                    } else {
                        Timeouts.clear(vm, args.get(0));
                    }
                    return Value.UNDEFINED;
                }));
    }

    private static Obj callback(Vm vm, Args args) {
        return Validate.function(vm, args.get(0), "callback");
    }
}

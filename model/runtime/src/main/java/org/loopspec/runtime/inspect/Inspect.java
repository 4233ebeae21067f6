package org.loopspec.runtime.inspect;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.ErrorStack;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code util.inspect}: values as Node prints them (lib/internal/util/inspect.js). */
public final class Inspect {
    public static final Intrinsic FUNCTION = Intrinsic.of("util.inspect", d -> {
        d.function("inspect", 2, Inspect::inspect);
        d.accessor("defaultOptions", (vm, args) -> vm.intrinsic(InspectOptions.DEFAULTS), (vm, args) -> {
            vm.copyProperties(vm.intrinsic(InspectOptions.DEFAULTS), args.get(0), List.of());
            return Value.UNDEFINED;
        });
        d.enumerable();
        d.value("custom", CustomInspection.KEY);
        d.unmodelled("colors", "styles");
    });

    private Inspect() {}

    public static String of(Vm vm, Value value) {
        return of(vm, value, InspectOptions.current(vm));
    }

    public static String of(Vm vm, Value value, InspectOptions options) {
        return new Inspector(vm, options).value(value, 0);
    }

    private static Value inspect(Vm vm, Args args) {
        InspectOptions options = InspectOptions.current(vm);
        List<String> positional = List.of("showHidden", "depth", "colors");
        for (int i = 1; i <= positional.size(); i++) {
            if (i == 1 ? args.get(i) instanceof Bool : !args.get(i).isUndefined()) {
                options = options.with(vm, positional.get(i - 1), args.get(i));
            }
        }
        return ErrorStack.tracked(of(vm, args.get(0), options.overriddenBy(vm, args.get(1))));
    }
}

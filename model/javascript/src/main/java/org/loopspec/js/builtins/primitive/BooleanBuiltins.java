package org.loopspec.js.builtins.primitive;

import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.Checks;

/** {@code Boolean} and its prototype (ECMA-262, 20.3). */
public final class BooleanBuiltins {
    public static final Intrinsic BOOLEAN = Intrinsic.of(
            "Boolean",
            d -> d.constructor("Boolean", 1, Intrinsics.BOOLEAN_PROTOTYPE, BooleanBuiltins::construct)
                    .callable()
                    .passingFrom(0));

    private BooleanBuiltins() {}

    public static void prototype(Declaration d) {
        d.slots(new Wrapper(Value.FALSE));
        d.instancesOf(BOOLEAN);
        d.method("toString", 0, (vm, args) -> vm.toStr(self(vm, args)));
        d.method("valueOf", 0, BooleanBuiltins::self);
    }

    private static Value construct(Vm vm, Args args) {
        Bool value = Bool.of(vm.toBoolean(args.get(0)));
        return args.newTarget() == null
                ? value
                : vm.newInstance(args, Intrinsics.BOOLEAN_PROTOTYPE, new Wrapper(value));
    }

    private static Bool self(Vm vm, Args args) {
        return Checks.primitive(vm, args, Bool.class, "Boolean");
    }
}

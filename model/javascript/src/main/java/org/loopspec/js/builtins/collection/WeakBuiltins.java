package org.loopspec.js.builtins.collection;

import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** {@code WeakMap}, {@code WeakSet} and {@code WeakRef} (ECMA-262, 24.3, 24.4 and 26.1). Nothing is ever collected. */
public final class WeakBuiltins {
    public static final Intrinsic WEAK_MAP = Intrinsic.of(
            "WeakMap", d -> new TableMethods(Table.Kind.WEAK_MAP).declareConstructor(d, WeakBuiltins.MAP_PROTOTYPE));
    public static final Intrinsic WEAK_SET = Intrinsic.of(
            "WeakSet", d -> new TableMethods(Table.Kind.WEAK_SET).declareConstructor(d, WeakBuiltins.SET_PROTOTYPE));
    public static final Intrinsic WEAK_REF =
            Intrinsic.of("WeakRef", d -> d.constructor("WeakRef", 1, WeakBuiltins.REF_PROTOTYPE, WeakBuiltins::refer));

    private static final Intrinsic MAP_PROTOTYPE =
            Intrinsic.of("WeakMap.prototype", d -> new TableMethods(Table.Kind.WEAK_MAP).declarePrototype(d, WEAK_MAP));
    private static final Intrinsic SET_PROTOTYPE =
            Intrinsic.of("WeakSet.prototype", d -> new TableMethods(Table.Kind.WEAK_SET).declarePrototype(d, WEAK_SET));
    private static final Intrinsic REF_PROTOTYPE = Intrinsic.of("WeakRef.prototype", d -> {
        d.instancesOf(WEAK_REF);
        d.method(
                "deref",
                0,
                (vm, args) ->
                        Checks.receiver(vm, args, WeakRefSlots.class, "WeakRef").target());
        d.tag("WeakRef");
    });

    private WeakBuiltins() {}

    static boolean canBeHeldWeakly(Vm vm, Value value) {
        return value instanceof Obj
                || (value instanceof Symbol symbol
                        && !symbol.isRegistered()
                        && vm.engine().since(20));
    }

    private static Value refer(Vm vm, Args args) {
        if (!canBeHeldWeakly(vm, args.get(0))) {
            throw vm.typeError("WeakRef: invalid target");
        }
        return vm.newInstance(args, REF_PROTOTYPE, new WeakRefSlots(args.get(0)));
    }
}

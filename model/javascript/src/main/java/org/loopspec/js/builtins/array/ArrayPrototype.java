package org.loopspec.js.builtins.array;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.object.ObjectPrototype;

/** {@code Array.prototype} (ECMA-262, 23.1.3). */
public final class ArrayPrototype {
    /** Typed arrays have this very function too. */
    public static final Intrinsic TO_STRING =
            Intrinsic.of("Array.prototype.toString", d -> d.function("toString", 0, ArrayPrototype::text));

    private static final Intrinsic UNSCOPABLES = Intrinsic.of("Array.prototype[Symbol.unscopables]", d -> {
        d.inherits(null);
        d.enumerable();
        String names = d.engine().since(20)
                ? "at copyWithin entries fill find findIndex findLast findLastIndex flat flatMap includes keys"
                        + " toReversed toSorted toSpliced values"
                : "copyWithin entries fill find findIndex includes keys values";
        for (String name : names.split(" ", -1)) {
            d.value(name, Value.TRUE);
        }
    });

    private ArrayPrototype() {}

    public static void declare(Declaration d) {
        d.array();
        d.inherits(Intrinsics.OBJECT_PROTOTYPE);
        d.instancesOf(ArrayConstructor.ARRAY);
        SequenceMethods methods = new SequenceMethods(d, Sequence::receiver);
        methods.declareShared();
        ArrayMutators.declare(d, methods);
        ArrayCopiers.declare(d, methods);
        ArrayIterator.declareMethods(d, (vm, args) -> vm.toObject(args.thisValue()));
        d.value("toString", TO_STRING);
        d.value(Symbol.UNSCOPABLES, d.intrinsic(UNSCOPABLES)).readOnly();
    }

    private static Value text(Vm vm, Args args) {
        Obj array = vm.toObject(args.thisValue());
        Value join = vm.get(array, "join");
        return vm.isCallable(join) ? vm.call(join, array) : ObjectPrototype.tagged(vm, array);
    }
}

package org.loopspec.js.builtins.collection;

import java.util.function.Function;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code Set} (ECMA-262, 24.2). Its slots are a {@link Table}. */
public final class SetBuiltins {
    public static final Intrinsic SET = Intrinsic.of("Set", SetBuiltins::constructor);
    public static final Intrinsic PROTOTYPE = Intrinsic.of("Set.prototype", SetBuiltins::prototype);

    private static final TableMethods METHODS = new TableMethods(Table.Kind.SET);

    private SetBuiltins() {}

    private static void constructor(Declaration d) {
        METHODS.declareConstructor(d, PROTOTYPE);
        d.species();
    }

    private static void prototype(Declaration d) {
        METHODS.declarePrototype(d, SET);
        operation(d, "difference", SetAlgebra::difference);
        operation(d, "intersection", SetAlgebra::intersection);
        operation(d, "isSubsetOf", SetAlgebra::isSubsetOf);
        operation(d, "isSupersetOf", SetAlgebra::isSupersetOf);
        operation(d, "isDisjointFrom", SetAlgebra::isDisjointFrom);
        operation(d, "symmetricDifference", SetAlgebra::symmetricDifference);
        operation(d, "union", SetAlgebra::union);
    }

    private static void operation(Declaration d, String name, Function<SetAlgebra, Value> operation) {
        d.method(name, 1, (vm, args) -> operation.apply(SetAlgebra.of(vm, METHODS.receiver(vm, args), args)))
                .since(22);
    }

    public static Obj create(Vm vm) {
        return vm.newObject(PROTOTYPE, new Table(Table.Kind.SET));
    }

    public static void add(Vm vm, Obj set, Value value) {
        MapBuiltins.put(vm, set, value, Table.canonical(vm, value));
    }
}

package org.loopspec.js.builtins.collection;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Grouping;

/** {@code Map} (ECMA-262, 24.1). Its slots are a {@link Table}. */
public final class MapBuiltins {
    public static final Intrinsic MAP = Intrinsic.of("Map", MapBuiltins::constructor);
    public static final Intrinsic PROTOTYPE =
            Intrinsic.of("Map.prototype", d -> new TableMethods(Table.Kind.MAP).declarePrototype(d, MAP));

    private MapBuiltins() {}

    private static void constructor(Declaration d) {
        new TableMethods(Table.Kind.MAP).declareConstructor(d, PROTOTYPE);
        d.method("groupBy", 2, MapBuiltins::groupBy).since(21);
        d.species();
    }

    public static Obj create(Vm vm) {
        return vm.newObject(PROTOTYPE, new Table(Table.Kind.MAP));
    }

    public static void put(Vm vm, Obj map, Value key, Value value) {
        vm.edit(map, Table.class).put(Table.canonical(vm, key), value);
    }

    private static Value groupBy(Vm vm, Args args) {
        Obj map = create(vm);
        Grouping.group(vm, args, "Map.groupBy", key -> Table.canonical(vm, key))
                .forEach((key, items) -> put(vm, map, key, vm.newArray(items)));
        return map;
    }
}

package org.loopspec.js.builtins.collection;

import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Member;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.iterator.Iterators;
import org.loopspec.js.builtins.iterator.View;

/** The methods that the four keyed collections have in common (ECMA-262, 24.1 to 24.4). */
record TableMethods(Table.Kind kind) {
    private boolean isMap() {
        return kind == Table.Kind.MAP || kind == Table.Kind.WEAK_MAP;
    }

    private boolean isWeak() {
        return kind == Table.Kind.WEAK_MAP || kind == Table.Kind.WEAK_SET;
    }

    void declareConstructor(Declaration d, Intrinsic prototype) {
        d.constructor(kind.className(), 0, prototype, (vm, args) -> {
            Obj collection = vm.newInstance(args, prototype, new Table(kind));
            if (!args.get(0).isNullish()) {
                fill(vm, collection, args.get(0));
            }
            return collection;
        });
    }

    private void fill(Vm vm, Obj collection, Value items) {
        String name = isMap() ? "set" : "add";
        Value adder = vm.get(collection, name);
        if (!vm.isCallable(adder)) {
            throw vm.typeError("'" + Checks.show(vm, adder) + "' returned for property '" + name + "' of object '"
                    + vm.describe(collection) + "' is not a function");
        }
        if (isMap()) {
            Iterators.forEachEntry(vm, items, (key, value) -> vm.call(adder, collection, key, value));
        } else {
            vm.forEach(items, item -> vm.call(adder, collection, item));
        }
    }

    void declarePrototype(Declaration d, Intrinsic constructor) {
        d.instancesOf(constructor);
        if (isMap()) {
            d.method("get", 1, (vm, args) -> Objects.requireNonNullElse(lookUp(vm, args), Value.UNDEFINED));
            d.method("set", 2, (vm, args) -> put(vm, args, args.get(1))).passingFrom(1);
            d.method("getOrInsert", 2, (vm, args) -> getOrInsert(vm, args, false))
                    .passingFrom(1)
                    .since(26);
            d.method("getOrInsertComputed", 2, (vm, args) -> getOrInsert(vm, args, true))
                    .since(26);
        } else {
            d.method("add", 1, (vm, args) -> put(vm, args, key(vm, args)));
        }
        d.method("has", 1, (vm, args) -> Bool.of(lookUp(vm, args) != null));
        d.method("delete", 1, this::delete);
        if (!isWeak()) {
            declareEnumeration(d);
        }
        d.tag(kind.className());
    }

    private void declareEnumeration(Declaration d) {
        d.method("clear", 0, (vm, args) -> {
            vm.edit(receiver(vm, args), Table.class).clear();
            return Value.UNDEFINED;
        });
        d.method("forEach", 1, this::forEach);
        d.getter("size", (vm, args) -> Num.of(table(vm, args, AccessLog.LENGTH).size()));
        Member entries = iterator(d, "entries", View.ENTRIES);
        Member values = iterator(d, "values", View.VALUES);
        if (isMap()) {
            iterator(d, "keys", View.KEYS);
            entries.alias(Symbol.ITERATOR);
        } else {
            values.alias("keys").alias(Symbol.ITERATOR);
        }
    }

    private Member iterator(Declaration d, String name, View view) {
        return d.method(name, 0, (vm, args) -> TableIterator.over(vm, receiver(vm, args), view));
    }

    /** The receiver's table, for reading one part of it. */
    private Table table(Vm vm, Args args, long part) {
        Table table = vm.hasSlots(args.thisValue(), Table.class)
                ? vm.readEntry((Obj) args.thisValue(), Table.class, part)
                : null;
        if (table == null || table.kind() != kind) {
            throw Checks.incompatible(vm, args, kind.className());
        }
        return table;
    }

    Obj receiver(Vm vm, Args args) {
        table(vm, args, AccessLog.ENTRIES);
        return (Obj) args.thisValue();
    }

    private static Value key(Vm vm, Args args) {
        return Table.canonical(vm, args.get(0));
    }

    private @Nullable Value lookUp(Vm vm, Args args) {
        Value key = key(vm, args);
        Obj identity = identityOf(key);
        if (identity != null) {
            vm.noteRead(identity, AccessLog.MEMBERSHIP);
        }
        return table(vm, args, identity == null ? AccessLog.partOfEntry(key) : AccessLog.ENTRIES)
                .get(key);
    }

    private Value storableKey(Vm vm, Args args) {
        Value key = key(vm, args);
        if (isWeak() && !WeakBuiltins.canBeHeldWeakly(vm, key)) {
            throw vm.typeError("Invalid value used " + (isMap() ? "as weak map key" : "in weak set"));
        }
        return key;
    }

    private Value put(Vm vm, Args args, Value value) {
        Obj collection = receiver(vm, args);
        Value key = storableKey(vm, args);
        if (edit(vm, collection, key).put(key, value)) {
            noteResized(vm, collection);
        }
        return collection;
    }

    private static @Nullable Obj identityOf(Value key) {
        OpaqueText text = key instanceof Str string ? string.opaque() : null;
        return text != null ? text.identity() : key instanceof Obj object ? object : null;
    }

    /** The table, for changing the entry of one key. */
    private static Table edit(Vm vm, Obj collection, Value key) {
        Obj identity = identityOf(key);
        if (identity == null) {
            return vm.editEntry(collection, Table.class, AccessLog.partOfEntry(key));
        }
        vm.noteWrite(identity, AccessLog.MEMBERSHIP);
        vm.noteRead(collection, AccessLog.ENTRIES);
        return vm.update(collection, Table.class, AccessLog.SLOTS);
    }

    private static void noteResized(Vm vm, Obj collection) {
        vm.noteUpdate(collection, AccessLog.LENGTH);
        vm.noteAppend(collection, AccessLog.SLOTS);
    }

    private Value getOrInsert(Vm vm, Args args, boolean computed) {
        Value value = lookUp(vm, args);
        Value key = storableKey(vm, args);
        Value supply = computed ? Checks.callback(vm, args.get(1)) : args.get(1);
        if (value == null) {
            value = computed ? vm.call(supply, Value.UNDEFINED, key) : supply;
            put(vm, args, value);
        }
        return value;
    }

    private Value delete(Vm vm, Args args) {
        boolean present = lookUp(vm, args) != null;
        if (present) {
            Obj collection = receiver(vm, args);
            Value key = key(vm, args);
            edit(vm, collection, key).remove(key);
            noteResized(vm, collection);
        }
        return Bool.of(present);
    }

    private Value forEach(Vm vm, Args args) {
        Obj collection = receiver(vm, args);
        Obj callback = Checks.callback(vm, args.get(0));
        all(vm, collection, entry -> {
            vm.call(callback, args.get(1), entry.value(), entry.key(), collection);
            return true;
        });
        return Value.UNDEFINED;
    }

    /** Whether a test holds of each entry, including those that are added meanwhile. */
    static boolean all(Vm vm, Obj collection, Predicate<Table.Entry> test) {
        Table.Entry entry = vm.require(collection, Table.class).next(0);
        while (entry != null && test.test(entry)) {
            entry = vm.require(collection, Table.class).next(entry.ticket() + 1);
        }
        return entry == null;
    }
}

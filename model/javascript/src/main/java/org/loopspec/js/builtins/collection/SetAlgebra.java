package org.loopspec.js.builtins.collection;

import java.util.function.Predicate;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.IteratorRecord;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** One operation between a Set and anything with {@code size}, {@code has} and {@code keys} (ECMA-262, 24.2.4). */
record SetAlgebra(Vm vm, Obj self, Obj other, double otherSize, Obj has, Obj keys) {
    /** The standard's GetSetRecord. */
    static SetAlgebra of(Vm vm, Obj self, Args args) {
        if (!(args.get(0) instanceof Obj other)) {
            throw vm.typeError(Checks.methodName(vm, args, "Set") + " argument must be an object");
        }
        double number = vm.toNumber(vm.get(other, "size"));
        if (Double.isNaN(number)) {
            throw vm.typeError("The .size property is NaN");
        }
        double size = vm.toIntegerOrInfinity(Num.of(number));
        if (size < 0) {
            throw vm.rangeError("'" + Num.format(size) + "' is an invalid size");
        }
        Obj has = vm.requireCallable(vm.get(other, "has"));
        return new SetAlgebra(vm, self, other, size, has, vm.requireCallable(vm.get(other, "keys")));
    }

    Value union() {
        IteratorRecord theirs = theirKeys();
        Obj result = copy();
        vm.forEach(theirs, key -> SetBuiltins.add(vm, result, key));
        return result;
    }

    Value intersection() {
        Obj result = SetBuiltins.create(vm);
        allShared(self, key -> {
            SetBuiltins.add(vm, result, key);
            return true;
        });
        return result;
    }

    Value difference() {
        Obj result = copy();
        allShared(result, key -> {
            remove(result, key);
            return true;
        });
        return result;
    }

    Value symmetricDifference() {
        IteratorRecord theirs = theirKeys();
        Obj result = copy();
        vm.forEach(theirs, key -> {
            if (holds(self, key)) {
                remove(result, key);
            } else {
                SetBuiltins.add(vm, result, key);
            }
        });
        return result;
    }

    Value isSubsetOf() {
        return Bool.of(size() <= otherSize && TableMethods.all(vm, self, entry -> otherHolds(entry.key())));
    }

    Value isSupersetOf() {
        return Bool.of(size() >= otherSize && allTheirs(key -> holds(self, key)));
    }

    Value isDisjointFrom() {
        return Bool.of(allShared(self, key -> false));
    }

    /** Whether a test holds of every key in both sets. The smaller set is the one that is gone through. */
    private boolean allShared(Obj ours, Predicate<Value> test) {
        return size() <= otherSize
                ? TableMethods.all(vm, ours, entry -> !otherHolds(entry.key()) || test.test(entry.key()))
                : allTheirs(key -> !holds(ours, key) || test.test(key));
    }

    private boolean allTheirs(Predicate<Value> test) {
        IteratorRecord theirs = theirKeys();
        for (Value key = vm.step(theirs); key != null; key = vm.step(theirs)) {
            if (!test.test(key)) {
                vm.close(theirs.iterator());
                return false;
            }
        }
        return true;
    }

    private IteratorRecord theirKeys() {
        return vm.iteratorFrom(other, keys);
    }

    private int size() {
        return vm.require(self, Table.class).size();
    }

    private boolean holds(Obj set, Value key) {
        return vm.require(set, Table.class).get(Table.canonical(vm, key)) != null;
    }

    private boolean otherHolds(Value key) {
        return vm.toBoolean(vm.call(has, other, key));
    }

    private void remove(Obj set, Value key) {
        vm.edit(set, Table.class).remove(Table.canonical(vm, key));
    }

    private Obj copy() {
        vm.spend(size());
        return vm.newObject(SetBuiltins.PROTOTYPE, vm.require(self, Table.class).duplicate());
    }
}

package org.loopspec.js.interpret;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.IteratorRecord;
import org.loopspec.js.Key;
import org.loopspec.js.Null;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.QuotedExpression;

/** Iteration as the program's own syntax does it. */
final class Iterators {
    private Iterators() {}

    static Obj open(Vm vm, Value iterable, boolean async, @Nullable QuotedExpression source) {
        if (!async) {
            return call(
                    vm, iterable, iterable.isNullish() ? iterable : vm.get(iterable, Symbol.ITERATOR), false, source);
        }
        Value method = vm.get(iterable, Symbol.ASYNC_ITERATOR);
        return method.isNullish()
                ? AsyncFromSync.wrap(vm, call(vm, iterable, vm.get(iterable, Symbol.ITERATOR), true, source))
                : call(vm, iterable, method, true, source);
    }

    private static Obj call(Vm vm, Value iterable, Value method, boolean async, @Nullable QuotedExpression source) {
        if (!vm.isCallable(method)) {
            throw notIterable(vm, iterable, async, source);
        }
        if (!(vm.call(method, iterable) instanceof Obj iterator)) {
            throw vm.typeError(
                    "Result of the Symbol." + (async ? "asyncIterator" : "iterator") + " method is not an object");
        }
        return iterator;
    }

    private static Thrown notIterable(Vm vm, Value value, boolean async, @Nullable QuotedExpression source) {
        if (source == null) {
            return vm.notIterable(value);
        }
        String subject =
                source.callee() == null ? source.text() : source.callee() + " is not a function or its return value";
        return vm.typeError(subject + (async ? " is not async iterable" : " is not iterable"));
    }

    static Value nextMethod(Vm vm, Value iterator) {
        Value next = vm.get(iterator, Str.NEXT);
        return next instanceof Obj ? next : Value.UNDEFINED;
    }

    /** The next value, or null at the end. The register is as {@link Op#STEP} describes it. */
    static @Nullable Value step(Vm vm, Obj iterator, Value[] registers, int register) {
        Value next = registers[register];
        registers[register] = Value.NULL;
        if (next instanceof Num position) {
            long index = (long) position.value();
            Value element = index < vm.lengthOf(iterator) ? vm.get(iterator, index) : null;
            registers[register] = element == null ? Value.NULL : Num.of(index + 1);
            return element;
        }
        Value value = next instanceof Null ? null : vm.step(new IteratorRecord(iterator, next));
        registers[register] = value == null ? Value.NULL : next;
        return value;
    }

    static void close(Vm vm, Obj iterator, Value next) {
        if (!(next instanceof Num || next instanceof Null)) {
            vm.close(iterator);
        }
    }

    static void spread(Vm vm, Obj array, Value iterable, boolean inCall, @Nullable QuotedExpression source) {
        if (vm.iteratesByIndex(iterable)) {
            for (long i = 0; i < vm.lengthOf((Obj) iterable); i++) {
                vm.spend(1);
                vm.append(array, vm.get(iterable, i));
            }
            return;
        }
        Value method = iterable.isNullish() ? iterable : vm.get(iterable, Symbol.ITERATOR);
        if (inCall && !vm.isCallable(method)) {
            throw vm.typeError(
                    iterable.isNullish() && source != null
                            ? source.text() + " is not iterable (cannot read property " + iterable + ")"
                            : "Spread syntax requires ...iterable[Symbol.iterator] to be a function");
        }
        Obj iterator = call(vm, iterable, method, false, source);
        IteratorRecord record = new IteratorRecord(iterator, vm.get(iterator, Str.NEXT));
        for (Value value = vm.step(record); value != null; value = vm.step(record)) {
            vm.append(array, value);
        }
    }

    /** The standard's EnumerateObjectProperties, all at once as V8 does it. */
    static Obj enumerate(Vm vm, Value subject) {
        List<Value> keys = new ArrayList<>();
        Set<Key> seen = new HashSet<>();
        for (Obj holder = subject.isNullish() ? null : vm.toObject(subject);
                holder != null;
                holder = vm.prototypeOf(holder)) {
            for (Key key : vm.ownKeys(holder)) {
                if (key instanceof Str && seen.add(key) && vm.isEnumerable(holder, key)) {
                    keys.add(key);
                }
            }
        }
        return vm.newArray(keys);
    }
}

package org.loopspec.js.builtins.iterator;

import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.IteratorRecord;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** The methods of {@code Iterator.prototype} that run an iterator at once (ECMA-262, 27.1.4). */
final class IteratorConsumers {
    private IteratorConsumers() {}

    static void declare(Declaration d) {
        d.method("reduce", 1, IteratorConsumers::reduce).passingFrom(1);
        d.method("toArray", 0, (vm, args) -> {
            Obj array = vm.newArray();
            vm.forEach(
                    IteratorBuiltins.direct(vm, IteratorBuiltins.receiver(vm, args)), item -> vm.append(array, item));
            return array;
        });
        d.method("forEach", 1, (vm, args) -> {
            search(vm, args, answer -> false);
            return Value.UNDEFINED;
        });
        d.method("some", 1, (vm, args) -> Bool.of(search(vm, args, vm::toBoolean) != null));
        d.method("every", 1, (vm, args) -> Bool.of(search(vm, args, answer -> !vm.toBoolean(answer)) == null));
        d.method("find", 1, (vm, args) -> Objects.requireNonNullElse(search(vm, args, vm::toBoolean), Value.UNDEFINED));
    }

    private static IteratorRecord open(Vm vm, Args args) {
        Obj iterator = IteratorBuiltins.receiver(vm, args);
        IteratorBuiltins.validated(vm, iterator, () -> Checks.callback(vm, args.get(0)));
        return IteratorBuiltins.direct(vm, iterator);
    }

    /** Calls a function, and closes an iterator if it throws. */
    static Value callClosing(Vm vm, IteratorRecord source, Value function, Value... arguments) {
        try {
            return vm.call(function, Value.UNDEFINED, arguments);
        } catch (Thrown thrown) {
            throw vm.closeAfter(source.iterator(), thrown);
        }
    }

    /** The first item for which the callback's answer ends the search, or null. */
    private static @Nullable Value search(Vm vm, Args args, Predicate<Value> ends) {
        IteratorRecord source = open(vm, args);
        for (long index = 0; ; index++) {
            Value item = vm.step(source);
            if (item == null) {
                return null;
            }
            if (ends.test(callClosing(vm, source, args.get(0), item, Num.of(index)))) {
                vm.close(source.iterator());
                return item;
            }
        }
    }

    private static Value reduce(Vm vm, Args args) {
        IteratorRecord source = open(vm, args);
        long index = args.count() > 1 ? 0 : 1;
        Value total = args.count() > 1 ? args.get(1) : vm.step(source);
        if (total == null) {
            throw vm.typeError("Reduce of a done iterator with no initial value");
        }
        for (Value item = vm.step(source); item != null; item = vm.step(source)) {
            total = callClosing(vm, source, args.get(0), total, item, Num.of(index++));
        }
        return total;
    }
}

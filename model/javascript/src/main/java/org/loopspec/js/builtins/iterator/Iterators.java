package org.loopspec.js.builtins.iterator;

import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** What the built-in iterators, and the built-ins that consume iterables, have in common. */
public final class Iterators {
    private Iterators() {}

    /** Declares the prototype of the iterators whose slots a test accepts. */
    public static void declare(Declaration d, String tag, Predicate<IteratorSlots> belongs) {
        d.inherits(Intrinsics.ITERATOR_PROTOTYPE);
        d.method("next", 0, (vm, args) -> {
            IteratorSlots cursor = vm.slots(args.thisValue(), IteratorSlots.class);
            if (cursor == null || !belongs.test(cursor)) {
                throw Checks.incompatible(vm, args, tag);
            }
            return result(vm, cursor.advance(vm, (Obj) args.thisValue()));
        });
        d.tag(tag);
    }

    /** An iterator's result: a value, or with null the end. */
    static Obj result(Vm vm, @Nullable Value value) {
        return vm.iteratorResult(value == null ? Value.UNDEFINED : value, value == null);
    }

    /** The standard's AddEntriesFromIterable. */
    public static void forEachEntry(Vm vm, Value iterable, BiConsumer<Value, Value> action) {
        vm.forEach(iterable, entry -> {
            if (!(entry instanceof Obj)) {
                throw vm.typeError("Iterator value " + Checks.show(vm, entry) + " is not an entry object");
            }
            action.accept(vm.get(entry, 0), vm.get(entry, 1));
        });
    }
}

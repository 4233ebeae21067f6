package org.loopspec.js.builtins.array;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.iterator.IteratorSlots;
import org.loopspec.js.builtins.iterator.Iterators;
import org.loopspec.js.builtins.iterator.View;

/** The slots of an iterator over an array or typed array (ECMA-262, 23.1.5). The target is null once it is done. */
public record ArrayIterator(@Nullable Obj target, long index, View view) implements IteratorSlots {
    public static void prototype(Declaration d) {
        Iterators.declare(d, "Array Iterator", cursor -> cursor instanceof ArrayIterator);
    }

    /** Declares {@code keys}, {@code entries} and {@code values}, which is also {@code Symbol.iterator}. */
    public static void declareMethods(Declaration d, Native.Body receiver) {
        d.method("keys", 0, (vm, args) -> over(vm, (Obj) receiver.call(vm, args), View.KEYS));
        d.method("entries", 0, (vm, args) -> over(vm, (Obj) receiver.call(vm, args), View.ENTRIES));
        d.method("values", 0, (vm, args) -> over(vm, (Obj) receiver.call(vm, args), View.VALUES))
                .alias(Symbol.ITERATOR);
    }

    public static Obj over(Vm vm, Obj target, View view) {
        return vm.newObject(Intrinsics.ARRAY_ITERATOR_PROTOTYPE, new ArrayIterator(target, 0, view));
    }

    @Override
    public @Nullable Value advance(Vm vm, Obj self) {
        if (target == null) {
            return null;
        }
        TypedLength measured = vm.slots(target, TypedLength.class);
        if (index
                >= (measured == null
                        ? vm.lengthOf(target)
                        : measured.checkedLength(vm, "Array Iterator.prototype.next"))) {
            vm.setSlots(self, new ArrayIterator(null, 0, view));
            return null;
        }
        vm.setSlots(self, new ArrayIterator(target, index + 1, view));
        return view == View.KEYS ? Num.of(index) : view.of(vm, Num.of(index), vm.get(target, index));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(target);
        tracer.integer(index);
        tracer.constant(view);
    }
}

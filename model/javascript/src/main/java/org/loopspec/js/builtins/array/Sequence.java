package org.loopspec.js.builtins.array;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.PlainArrays;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.stop.Limits;

/** An array, array-like or typed array as one call of a method sees it: with the length that it had at the start. */
public record Sequence(Vm vm, Obj object, long length, boolean typed) {
    /** Finding a hole means searching the prototypes, which costs as much as many elements. */
    private static final int HOLE_COST = 16;

    /** Opens the receiver of a method. Arrays and typed arrays share their methods' code and differ in this. */
    @FunctionalInterface
    public interface Opener {
        Sequence open(Vm vm, Args args);
    }

    public static Sequence of(Vm vm, Obj object) {
        return new Sequence(vm, object, vm.lengthOf(object), false);
    }

    static Sequence receiver(Vm vm, Args args) {
        return of(vm, vm.toObject(Checks.coercible(vm, args, "Array")));
    }

    public Value get(long index) {
        vm.spend(1);
        return vm.get(object, index);
    }

    /** An element, or null for a hole. */
    public @Nullable Value find(long index) {
        if (vm.has(object, index)) {
            return get(index);
        }
        vm.spend(HOLE_COST);
        return null;
    }

    /** The element to give a callback, or null to skip it. Typed arrays skip nothing, even if they have shrunk. */
    public @Nullable Value visit(long index) {
        return typed ? get(index) : find(index);
    }

    public void set(long index, Value value) {
        vm.spend(1);
        vm.set(object, index, value);
    }

    /** Stores an element, or with null makes a hole. */
    public void put(long index, @Nullable Value value) {
        if (value == null) {
            vm.delete(object, index);
        } else {
            set(index, value);
        }
    }

    /** Copies a run of elements and holes within the sequence. */
    public void move(long from, long to, long count, boolean lastFirst) {
        if (count <= 0 || PlainArrays.tryMove(vm, object, from, to, count)) {
            return;
        }
        for (long i = 0; i < count; i++) {
            long offset = lastFirst ? count - 1 - i : i;
            put(to + offset, find(from + offset));
        }
    }

    public void setLength(long newLength) {
        vm.set(object, Str.LENGTH, Num.of(newLength));
    }

    /** Calls a method's callback on an element. */
    public Value callBack(Args args, Value element, long index) {
        return vm.call(args.get(0), args.get(1), element, Num.of(index), object);
    }

    public long start(Value argument) {
        return Checks.relativeIndex(vm, argument, length, 0);
    }

    public long end(Value argument) {
        return Checks.relativeIndex(vm, argument, length, length);
    }

    /** All elements, with undefined for holes. */
    public List<Value> toList() {
        Limits.checkArrayLength(length);
        List<Value> elements = new ArrayList<>();
        for (long i = 0; i < length; i++) {
            elements.add(get(i));
        }
        return elements;
    }
}

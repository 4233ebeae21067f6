package org.loopspec.js.builtins.array;

import java.util.function.BiFunction;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** {@code Array} (ECMA-262, 23.1.1 and 23.1.2). */
public final class ArrayConstructor {
    public static final Intrinsic ARRAY = Intrinsic.of("Array", ArrayConstructor::declare);

    private ArrayConstructor() {}

    private static void declare(Declaration d) {
        d.constructor("Array", 1, Intrinsics.ARRAY_PROTOTYPE, ArrayConstructor::construct)
                .callable();
        d.method("isArray", 1, (vm, args) -> Bool.of(vm.isArray(args.get(0)))).passingFrom(0);
        d.method("from", 1, ArrayConstructor::from);
        d.method("fromAsync", 1, (vm, args) -> FromAsync.start(vm, args)).since(22);
        d.method("of", 0, ArrayConstructor::of).passingFrom(0);
        d.species();
    }

    private static Value construct(Vm vm, Args args) {
        Obj prototype = vm.prototypeFor(args.newTarget(), Intrinsics.ARRAY_PROTOTYPE);
        if (args.count() == 1 && args.get(0) instanceof Num length) {
            if ((double) vm.toUint32(length) != length.value()) {
                throw vm.rangeError("Invalid array length");
            }
            return vm.newArray(prototype, vm.toUint32(length));
        }
        Obj array = vm.newArray(prototype, 0);
        for (Value element : args.from(0)) {
            vm.append(array, element);
        }
        return array;
    }

    /** An empty instance of a constructor, or a plain array if it is none. */
    static Obj instance(Vm vm, Value constructor) {
        return vm.isConstructor(constructor) ? vm.construct(constructor) : vm.newArray();
    }

    static Obj instance(Vm vm, Value constructor, long length) {
        return vm.isConstructor(constructor) ? vm.construct(constructor, Num.of(length)) : plain(vm, length);
    }

    static Obj plain(Vm vm, long length) {
        return vm.newArray(vm.intrinsic(Intrinsics.ARRAY_PROTOTYPE), length);
    }

    /** The standard's ArraySpeciesCreate. */
    static Obj species(Vm vm, Obj original, long length) {
        Value constructor = vm.isArray(original) ? vm.get(original, Str.CONSTRUCTOR) : Value.UNDEFINED;
        if (constructor instanceof Obj) {
            constructor = vm.get(constructor, Symbol.SPECIES);
            constructor = constructor.isNullish() ? Value.UNDEFINED : constructor;
        }
        if (!constructor.isUndefined() && !vm.isConstructor(constructor)) {
            throw vm.typeError("object.constructor[Symbol.species] is not a constructor");
        }
        return instance(vm, constructor, length);
    }

    /** The mapping that the second and third arguments of a {@code from} method ask for. */
    public static BiFunction<Value, Long, Value> mapping(Vm vm, Args args) {
        if (args.get(1).isUndefined()) {
            return (item, index) -> item;
        }
        Obj function = Checks.callback(vm, args.get(1));
        return (item, index) -> vm.call(function, args.get(2), item, Num.of(index));
    }

    private static Value from(Vm vm, Args args) {
        BiFunction<Value, Long, Value> mapping = mapping(vm, args);
        Value items = args.get(0);
        if (items.isNullish()) {
            throw vm.notIterable(items);
        }
        Obj open = vm.getMethod(items, Symbol.ITERATOR);
        if (open != null) {
            Obj array = instance(vm, args.thisValue());
            long[] count = {0};
            vm.forEach(
                    vm.iteratorFrom(items, open), item -> vm.define(array, count[0], mapping.apply(item, count[0]++)));
            return withLength(vm, array, count[0]);
        }
        Sequence source = Sequence.of(vm, vm.toObject(items));
        Obj array = instance(vm, args.thisValue(), source.length());
        for (long i = 0; i < source.length(); i++) {
            vm.define(array, i, mapping.apply(source.get(i), i));
        }
        return withLength(vm, array, source.length());
    }

    private static Value of(Vm vm, Args args) {
        Obj array = instance(vm, args.thisValue(), args.count());
        for (int i = 0; i < args.count(); i++) {
            vm.define(array, i, args.get(i));
        }
        return withLength(vm, array, args.count());
    }

    static Obj withLength(Vm vm, Obj array, long length) {
        vm.set(array, Str.LENGTH, Num.of(length));
        return array;
    }
}

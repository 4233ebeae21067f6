package org.loopspec.js.builtins.binary;

import java.util.List;
import java.util.function.BiFunction;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.array.ArrayConstructor;
import org.loopspec.js.builtins.array.Sequence;

/** The constructors of typed arrays (ECMA-262, 23.2.1, 23.2.2 and 23.2.5). */
public final class TypedArrays {
    static final Intrinsic ABSTRACT = Intrinsic.of("TypedArray", TypedArrays::declareAbstract);

    private static final Intrinsic PROTOTYPE =
            Intrinsic.of("TypedArray.prototype", d -> TypedArrayPrototype.declare(d));

    private TypedArrays() {}

    private static void declareAbstract(Declaration d) {
        d.constructor("TypedArray", 0, PROTOTYPE, (vm, args) -> {
            throw vm.typeError("Abstract class TypedArray not directly constructable");
        });
        d.method("of", 0, (vm, args) -> fill(vm, construct(vm, args.thisValue(), args.count()), args.list()));
        d.method("from", 1, TypedArrays::from);
        d.species();
    }

    static void declareConstructor(Declaration d, ElementType type) {
        d.constructor(type.className(), 3, type.prototype(), (vm, args) -> construct(vm, args, type));
        d.inherits(ABSTRACT);
        d.constant("BYTES_PER_ELEMENT", Num.of(type.size()));
        if (type == ElementType.UINT8 && d.engine().since(25)) {
            d.unmodelledMethod("fromBase64", 1);
            d.unmodelledMethod("fromHex", 1);
        }
    }

    static void declarePrototype(Declaration d, ElementType type) {
        d.inherits(PROTOTYPE);
        d.instancesOf(type.constructor());
        d.constant("BYTES_PER_ELEMENT", Num.of(type.size()));
        if (type == ElementType.UINT8 && d.engine().since(25)) {
            d.unmodelledMethod("toBase64", 0);
            d.unmodelledMethod("setFromBase64", 1);
            d.unmodelledMethod("toHex", 0);
            d.unmodelledMethod("setFromHex", 1);
        }
    }

    /** A typed array on a new buffer that takes over the given bytes. */
    public static Obj create(Vm vm, ElementType type, byte[] bytes) {
        return vm.newObject(type.prototype(), slots(vm, type, bytes));
    }

    /** The slots for such an array, to which a subclass such as Node's Buffer gives its own prototype. */
    public static TypedArraySlots slots(Vm vm, ElementType type, byte[] bytes) {
        return new TypedArraySlots(type, ArrayBuffers.create(vm, bytes), 0, bytes.length);
    }

    static Obj zeros(Vm vm, Obj prototype, ElementType type, long length) {
        return vm.create(prototype, slots(vm, type, ArrayBuffers.allocate(vm, length * type.size())));
    }

    static Obj fill(Vm vm, Obj array, List<Value> elements) {
        TypedArraySlots slots = vm.require(array, TypedArraySlots.class);
        for (int i = 0; i < elements.size(); i++) {
            slots.setElement(vm, i, elements.get(i));
        }
        return array;
    }

    private static Value construct(Vm vm, Args args, ElementType type) {
        if (!(args.get(0) instanceof Obj source)) {
            long length = length(vm, args.get(0));
            return zeros(vm, vm.prototypeFor(args.newTarget(), type.prototype()), type, length);
        }
        Obj prototype = vm.prototypeFor(args.newTarget(), type.prototype());
        if (vm.slots(source, ArrayBufferSlots.class) != null) {
            return vm.create(prototype, window(vm, type, source, args.get(1), args.get(2)));
        }
        Sequence items =
                vm.slots(source, TypedArraySlots.class) == null ? items(vm, source) : arrayLike(vm, source, type);
        Obj array = zeros(vm, prototype, type, items.length());
        copy(items, vm.require(array, TypedArraySlots.class), 0);
        return array;
    }

    /** Copies elements as bytes, if they are of the same type and all there. */
    static boolean tryCopyBytes(Sequence items, long start, long count, TypedArraySlots target, long offset) {
        Vm vm = items.vm();
        TypedArraySlots source = vm.slots(items.object(), TypedArraySlots.class);
        if (source == null
                || source.type() != target.type()
                || start + count > source.length(vm)
                || offset + count > target.length(vm)) {
            return false;
        }
        int size = source.type().size();
        source.copy(vm, (int) start * size, (int) count * size, target, (int) offset * size);
        return true;
    }

    static void copy(Sequence items, TypedArraySlots target, long offset) {
        if (tryCopyBytes(items, 0, items.length(), target, offset)) {
            return;
        }
        for (long i = 0; i < items.length(); i++) {
            target.setElement(items.vm(), offset + i, items.get(i));
        }
    }

    /** An array-like whose elements are to go into a typed array. */
    static Sequence arrayLike(Vm vm, Obj source, ElementType target) {
        TypedArraySlots slots = vm.slots(source, TypedArraySlots.class);
        if (slots == null) {
            return Sequence.of(vm, source);
        }
        long length = slots.checkedLength(vm, "Construct");
        requireSameContent(vm, slots.type(), target);
        return new Sequence(vm, source, length, true);
    }

    static void requireSameContent(Vm vm, ElementType one, ElementType other) {
        if (one.isBig() != other.isBig()) {
            throw vm.typeError("Cannot mix BigInt and other types, use explicit conversions");
        }
    }

    /** What an iterable gives, or else an array-like itself. */
    private static Sequence items(Vm vm, Value source) {
        Obj open = vm.getMethod(source, Symbol.ITERATOR);
        if (open == null) {
            return Sequence.of(vm, vm.toObject(source));
        }
        Obj list = vm.newArray();
        vm.forEach(vm.iteratorFrom(source, open), item -> vm.append(list, item));
        return Sequence.of(vm, list);
    }

    private static long length(Vm vm, Value value) {
        return vm.toIndex(value, "Invalid typed array length: " + Checks.show(vm, value));
    }

    private static TypedArraySlots window(Vm vm, ElementType type, Obj buffer, Value start, Value count) {
        String outside = "Start offset " + Checks.show(vm, start) + " is outside the bounds of the buffer";
        String unaligned = " of " + type.className() + " should be a multiple of " + type.size();
        long offset = vm.toIndex(start, outside);
        if (offset % type.size() != 0) {
            throw vm.rangeError("start offset" + unaligned);
        }
        long length = length(vm, count);
        ArrayBufferSlots bytes = vm.require(buffer, ArrayBufferSlots.class);
        if (bytes.isDetached()) {
            throw ArrayBuffers.detached(vm, "Construct");
        }
        if (count.isUndefined() && bytes.byteLength() % type.size() != 0) {
            throw vm.rangeError("byte length" + unaligned);
        }
        long size = count.isUndefined() ? bytes.byteLength() - offset : length * type.size();
        if (size < 0 || offset + size > bytes.byteLength()) {
            throw vm.rangeError(size < 0 ? outside : "Invalid typed array length: " + length);
        }
        return new TypedArraySlots(type, buffer, (int) offset, (int) size);
    }

    /** The standard's TypedArrayCreateFromCtor, with a length. */
    static Obj construct(Vm vm, Value constructor, long length) {
        Obj array = vm.construct(constructor, Num.of(length));
        if (TypedArrayPrototype.require(vm, array).checkedLength(vm, "Construct") < length) {
            throw vm.typeError("Derived TypedArray constructor created an array which was too small");
        }
        return array;
    }

    private static Value from(Vm vm, Args args) {
        if (!vm.isConstructor(args.thisValue())) {
            throw vm.typeError(Checks.show(vm, args.thisValue()) + " is not a constructor");
        }
        BiFunction<Value, Long, Value> mapping = ArrayConstructor.mapping(vm, args);
        Sequence items = items(vm, args.get(0));
        Obj array = construct(vm, args.thisValue(), items.length());
        for (long i = 0; i < items.length(); i++) {
            vm.set(array, i, mapping.apply(items.get(i), i));
        }
        return array;
    }
}

package org.loopspec.js.builtins.binary;

import java.util.List;
import java.util.function.ToIntFunction;
import org.loopspec.js.Activation;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.array.ArrayIterator;
import org.loopspec.js.builtins.array.ArrayPrototype;
import org.loopspec.js.builtins.array.Sequence;
import org.loopspec.js.builtins.array.SequenceMethods;
import org.loopspec.js.builtins.array.Sorting;

/** The prototype of all typed arrays, and its methods that change one in place (ECMA-262, 23.2.3). */
final class TypedArrayPrototype {
    private TypedArrayPrototype() {}

    static void declare(Declaration d) {
        d.instancesOf(TypedArrays.ABSTRACT);
        d.getter("buffer", (vm, args) -> slots(vm, args).buffer());
        measure(d, "byteLength", TypedArraySlots::byteLength);
        d.getter("byteOffset", TypedArrayPrototype::byteOffset);
        measure(d, "length", slots -> slots.byteLength() / slots.type().size());
        SequenceMethods methods = new SequenceMethods(d, TypedArrayPrototype::open);
        methods.declareShared();
        methods.method("copyWithin", 2, TypedArrayPrototype::copyWithin);
        methods.method("fill", 1, TypedArrayPrototype::fill);
        d.method("set", 1, TypedArrayPrototype::set);
        d.method("sort", 1, (vm, args) -> {
            List<Value> sorted = sorted(vm, args);
            return TypedArrays.fill(vm, (Obj) args.thisValue(), sorted);
        });
        TypedArrayCopiers.declare(d, methods);
        ArrayIterator.declareMethods(d, (vm, args) -> open(vm, args).object());
        d.value("toString", ArrayPrototype.TO_STRING);
        d.getter(Symbol.TO_STRING_TAG, (vm, args) -> {
            TypedArraySlots slots = vm.slots(args.thisValue(), TypedArraySlots.class);
            return slots == null ? Value.UNDEFINED : Str.of(slots.type().className());
        });
    }

    static TypedArraySlots require(Vm vm, Value value) {
        TypedArraySlots slots = vm.slots(value, TypedArraySlots.class);
        if (slots == null) {
            throw vm.typeError("this is not a typed array.");
        }
        return slots;
    }

    static TypedArraySlots slots(Vm vm, Args args) {
        return require(vm, args.thisValue());
    }

    /** The standard's ValidateTypedArray. */
    static Sequence open(Vm vm, Args args) {
        TypedArraySlots slots = slots(vm, args);
        if (slots.isDetached(vm)) {
            throw ArrayBuffers.detached(vm, Checks.methodName(vm, args, "%TypedArray%"));
        }
        return new Sequence(vm, (Obj) args.thisValue(), slots.length(vm), true);
    }

    private static void measure(Declaration d, String name, ToIntFunction<TypedArraySlots> read) {
        d.getter(name, (vm, args) -> Num.of(slots(vm, args).isDetached(vm) ? 0 : read.applyAsInt(slots(vm, args))));
    }

    private static Value byteOffset(Vm vm, Args args) {
        TypedArraySlots slots = slots(vm, args);
        Activation caller = vm.runningFrame();
        if (caller != null && !Site.isHost(caller.file())) {
            vm.embedder().noteOffsetRead(slots.buffer(), slots.byteOffset());
        }
        return Num.of(slots.isDetached(vm) ? 0 : slots.byteOffset());
    }

    private static Value copyWithin(Vm vm, Sequence self, Args args) {
        long to = self.start(args.get(0));
        long from = self.start(args.get(1));
        long count = Math.min(self.end(args.get(2)) - from, self.length() - to);
        if (count > 0) {
            open(vm, args).move(from, to, count, from < to);
        }
        return self.object();
    }

    private static Value fill(Vm vm, Sequence self, Args args) {
        TypedArraySlots slots = slots(vm, args);
        Value number = slots.type().convert(vm, args.get(0));
        long start = self.start(args.get(1));
        long end = self.end(args.get(2));
        vm.spend(open(vm, args).length());
        for (long i = start; i < end; i++) {
            slots.setElement(vm, i, number);
        }
        return self.object();
    }

    private static Value set(Vm vm, Args args) {
        TypedArraySlots target = slots(vm, args);
        double offset = vm.toIntegerOrInfinity(args.get(1));
        if (offset < 0) {
            throw vm.rangeError("offset is out of bounds");
        }
        long room = open(vm, args).length();
        Sequence items = TypedArrays.arrayLike(vm, vm.toObject(args.get(0)), target.type());
        if (offset + items.length() > room) {
            throw vm.rangeError("offset is out of bounds");
        }
        if (items.typed() && require(vm, items.object()).type() != target.type()) {
            // Elements are converted one by one, and the two may share a buffer.
            TypedArraySlots source = require(vm, items.object());
            items = new Sequence(vm, TypedArrays.create(vm, source.type(), source.bytes(vm)), items.length(), true);
        }
        TypedArrays.copy(items, target, (long) offset);
        return Value.UNDEFINED;
    }

    static List<Value> sorted(Vm vm, Args args) {
        Value comparator = Sorting.comparator(vm, args.get(0));
        List<Value> items = open(vm, args).toList();
        if (comparator.isUndefined()) {
            items.sort((a, b) -> a instanceof Num x && b instanceof Num y
                    ? Double.compare(x.value(), y.value())
                    : vm.toBigInt(a).compareTo(vm.toBigInt(b)));
        } else {
            Sorting.sortTyped(vm, items, comparator);
        }
        return items;
    }
}

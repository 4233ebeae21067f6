package org.loopspec.js.builtins.binary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.array.Sequence;
import org.loopspec.js.builtins.array.SequenceMethods;

/** The methods that make a new typed array from an old one (ECMA-262, 23.2.3). */
final class TypedArrayCopiers {
    private TypedArrayCopiers() {}

    static void declare(Declaration d, SequenceMethods methods) {
        methods.visitor("filter", TypedArrayCopiers::filter);
        methods.visitor("map", TypedArrayCopiers::map);
        methods.method("slice", 2, TypedArrayCopiers::slice);
        d.method("subarray", 2, TypedArrayCopiers::subarray);
        methods.method("toReversed", 0, TypedArrayCopiers::toReversed).since(20);
        d.method("toSorted", 1, (vm, args) -> sameType(vm, args, TypedArrayPrototype.sorted(vm, args)))
                .since(20);
        methods.method("with", 2, TypedArrayCopiers::with).since(20);
    }

    private static ElementType type(Vm vm, Args args) {
        return TypedArrayPrototype.slots(vm, args).type();
    }

    private static Obj speciesConstructor(Vm vm, Args args) {
        return vm.speciesConstructor((Obj) args.thisValue(), type(vm, args).constructor());
    }

    private static Obj checked(Vm vm, Args args, Obj made) {
        TypedArraySlots slots = TypedArrayPrototype.require(vm, made);
        slots.checkedLength(vm, "Construct");
        TypedArrays.requireSameContent(vm, slots.type(), type(vm, args));
        return made;
    }

    /** The standard's TypedArraySpeciesCreate. */
    private static Obj species(Vm vm, Args args, long length) {
        return checked(vm, args, TypedArrays.construct(vm, speciesConstructor(vm, args), length));
    }

    private static Obj sameType(Vm vm, Args args, List<Value> elements) {
        ElementType type = type(vm, args);
        return TypedArrays.fill(
                vm, TypedArrays.zeros(vm, vm.intrinsic(type.prototype()), type, elements.size()), elements);
    }

    private static Value filter(Vm vm, Sequence self, Args args) {
        List<Value> kept = new ArrayList<>();
        for (long i = 0; i < self.length(); i++) {
            Value element = self.get(i);
            if (vm.toBoolean(self.callBack(args, element, i))) {
                kept.add(element);
            }
        }
        return TypedArrays.fill(vm, species(vm, args, kept.size()), kept);
    }

    private static Value map(Vm vm, Sequence self, Args args) {
        Obj result = species(vm, args, self.length());
        for (long i = 0; i < self.length(); i++) {
            vm.set(result, i, self.callBack(args, self.get(i), i));
        }
        return result;
    }

    private static Value slice(Vm vm, Sequence self, Args args) {
        long start = self.start(args.get(0));
        long count = Math.max(0, self.end(args.get(1)) - start);
        Obj result = species(vm, args, count);
        Sequence source = count == 0 ? self : TypedArrayPrototype.open(vm, args);
        TypedArraySlots target = vm.require(result, TypedArraySlots.class);
        // Within one buffer, the order of the copying shows.
        if (!target.buffer().equals(TypedArrayPrototype.slots(vm, args).buffer())
                && TypedArrays.tryCopyBytes(source, start, count, target, 0)) {
            return result;
        }
        for (long i = 0; i < count; i++) {
            vm.set(result, i, source.get(start + i));
        }
        return result;
    }

    private static Value subarray(Vm vm, Args args) {
        TypedArraySlots slots = TypedArrayPrototype.slots(vm, args);
        Sequence self = new Sequence(vm, (Obj) args.thisValue(), slots.length(vm), true);
        long start = self.start(args.get(0));
        Num count = Num.of(Math.max(0, self.end(args.get(1)) - start));
        Num offset = Num.of(slots.byteOffset() + start * slots.type().size());
        return checked(vm, args, vm.construct(speciesConstructor(vm, args), slots.buffer(), offset, count));
    }

    private static Value toReversed(Vm vm, Sequence self, Args args) {
        List<Value> elements = self.toList();
        Collections.reverse(elements);
        return sameType(vm, args, elements);
    }

    private static Value with(Vm vm, Sequence self, Args args) {
        long index = Checks.signedIndex(vm, args.get(0), self.length());
        Value number = type(vm, args).convert(vm, args.get(1));
        if (index < 0 || index >= TypedArrayPrototype.slots(vm, args).length(vm)) {
            throw vm.rangeError("Invalid typed array index");
        }
        List<Value> elements = self.toList();
        elements.set((int) index, number);
        return sameType(vm, args, elements);
    }
}

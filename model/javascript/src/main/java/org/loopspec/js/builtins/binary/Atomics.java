package org.loopspec.js.builtins.binary;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.BigInt;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.operations.Operator;

/** {@code Atomics} (ECMA-262, 25.4), on memory that only one agent can reach. Waiting is not modelled. */
public final class Atomics {
    public static final Intrinsic ATOMICS = Intrinsic.of("Atomics", Atomics::declare);

    /** The element that an operation works on. */
    private record Place(Vm vm, TypedArraySlots array, long index) {
        Value load() {
            array.checkedLength(vm, "Atomics.load");
            return array.element(vm, index);
        }

        Value operand(Value given) {
            return array.type().isBig() ? BigInt.of(vm.toBigInt(given)) : Num.of(vm.toIntegerOrInfinity(given));
        }

        /** An operand as the element would hold it. */
        Value wrapped(Value given) {
            byte[] bytes = new byte[Long.BYTES];
            array.type().encode(bytes, 0, true, operand(given));
            return array.type().decode(bytes, 0, true);
        }

        Value exchange(Value value) {
            Value old = load();
            array.setElement(vm, index, value);
            return old;
        }
    }

    private Atomics() {}

    private static void declare(Declaration d) {
        d.method("load", 2, (vm, args) -> place(vm, args).load());
        d.method("store", 3, (vm, args) -> {
            Place place = place(vm, args);
            Value value = place.operand(args.get(2));
            place.exchange(value);
            return value;
        });
        modifier(d, "add", Operator.ADD);
        modifier(d, "sub", Operator.SUBTRACT);
        modifier(d, "and", Operator.AND);
        modifier(d, "or", Operator.OR);
        modifier(d, "xor", Operator.XOR);
        d.method("exchange", 3, (vm, args) -> {
            Place place = place(vm, args);
            return place.exchange(place.operand(args.get(2)));
        });
        d.method("compareExchange", 4, Atomics::compareExchange);
        d.method(
                "isLockFree",
                1,
                (vm, args) -> Bool.of(List.of(1.0, 2.0, 4.0, 8.0).contains(vm.toIntegerOrInfinity(args.get(0)))));
        d.unmodelledMethod("wait", 4);
        d.unmodelledMethod("waitAsync", 4).since(16);
        d.method("notify", 3, Atomics::notifyWaiters);
        d.unmodelledMethod("pause", 0).since(24);
        d.tag("Atomics");
    }

    private static Place place(Vm vm, Args args) {
        TypedArraySlots array = vm.slots(args.get(0), TypedArraySlots.class);
        if (array == null
                || array.type() == ElementType.UINT8_CLAMPED
                || array.type().typeName().startsWith("Float")) {
            throw vm.typeError(Checks.show(vm, args.get(0)) + " is not an integer typed array.");
        }
        long length = array.checkedLength(vm, "Atomics." + vm.nameOf(args.callee()));
        String outside = "Invalid atomic access index";
        long index = vm.toIndex(args.get(1), outside);
        if (index >= length) {
            throw vm.rangeError(outside);
        }
        return new Place(vm, array, index);
    }

    private static void modifier(Declaration d, String name, Operator operator) {
        d.method(name, 3, (vm, args) -> {
            Place place = place(vm, args);
            Value operand = place.wrapped(args.get(2));
            return place.exchange(vm.operate(operator, place.load(), operand));
        });
    }

    private static Value compareExchange(Vm vm, Args args) {
        Place place = place(vm, args);
        Value expected = place.wrapped(args.get(2));
        Value replacement = place.operand(args.get(3));
        return place.load().equals(expected) ? place.exchange(replacement) : place.load();
    }

    private static Value notifyWaiters(Vm vm, Args args) {
        TypedArraySlots array = vm.slots(args.get(0), TypedArraySlots.class);
        if (array == null || (array.type() != ElementType.INT32 && array.type() != ElementType.BIG_INT64)) {
            throw vm.typeError(Checks.show(vm, args.get(0)) + " is not an int32 or BigInt64 typed array.");
        }
        place(vm, args);
        vm.toIntegerOrInfinity(args.get(2));
        return Num.of(0);
    }
}

package org.loopspec.js.interpret;

import org.loopspec.js.BigInt;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Conversions;
import org.loopspec.js.operations.Operator;

/** Operators on values of any type. Those that a symbolic value can answer leave it open. */
final class Operands {
    private Operands() {}

    static boolean strictEquals(Vm vm, Value a, Value b) {
        if (a instanceof Num x && b instanceof Num y) {
            return x.value() == y.value();
        }
        if (a instanceof Symbolic || b instanceof Symbolic) {
            return vm.strictEquals(a, b);
        }
        return a instanceof Str text ? text.equals(b) : isSame(a, b);
    }

    @SuppressWarnings("ReferenceEquality") // But for numbers, strings and BigInts, equal values are one Java object.
    private static boolean isSame(Value a, Value b) {
        return a == b || (a instanceof BigInt && a.equals(b));
    }

    static boolean compare(Vm vm, Operator operator, Value a, Value b) {
        if (!(a instanceof Num x && b instanceof Num y)) {
            return vm.toBoolean(vm.operate(operator, a, b));
        }
        if (operator == Operator.LESS) {
            return x.value() < y.value();
        }
        if (operator == Operator.GREATER) {
            return x.value() > y.value();
        }
        return operator == Operator.LESS_OR_EQUAL ? x.value() <= y.value() : x.value() >= y.value();
    }

    static Value increment(Vm vm, Value operand, int amount) {

        Value numeric = numeric(vm, operand);
        return vm.operate(Operator.ADD, numeric, isBigInt(numeric) ? BigInt.of(amount) : Num.of(amount));
    }

    static Value numeric(Vm vm, Value operand) {
        Value primitive = vm.toPrimitive(operand, Conversions.Hint.NUMBER);
        return primitive instanceof Symbolic ? primitive : vm.toNumeric(primitive);
    }

    static Value plus(Vm vm, Value operand) {
        Value numeric = numeric(vm, operand);
        return isBigInt(numeric) ? Num.of(vm.toNumber(numeric)) : numeric;
    }

    static Value negate(Vm vm, Value operand) {
        Value numeric = vm.toNumeric(operand);
        return numeric instanceof BigInt big ? BigInt.of(big.value().negate()) : Num.of(-vm.toNumber(numeric));
    }

    static Value complement(Vm vm, Value operand) {
        Value numeric = vm.toNumeric(operand);
        return numeric instanceof BigInt big ? BigInt.of(big.value().not()) : Num.of(~vm.toInt32(numeric));
    }

    private static boolean isBigInt(Value numeric) {
        return numeric instanceof BigInt || (numeric instanceof Symbolic symbolic && symbolic.isBigInt());
    }
}

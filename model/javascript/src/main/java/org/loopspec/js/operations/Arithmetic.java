package org.loopspec.js.operations;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.BigInt;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.Limits;

/** The binary operators on values of any type (ECMA-262, 13.15.3, 7.2.12 and 7.2.13). */
final class Arithmetic {

    private Arithmetic() {}

    static Value operate(Vm vm, Operator operator, Value left, Value right) {
        if (operator == Operator.EQUAL) {
            return Bool.of(looseEquals(vm, left, right));
        }
        boolean compares = operator.compareTo(Operator.LESS) >= 0;
        Conversions.Hint hint = operator == Operator.ADD ? Conversions.Hint.DEFAULT : Conversions.Hint.NUMBER;
        Value a = vm.toPrimitive(left, hint);
        if (a instanceof Symbol && !compares && operator != Operator.ADD) {
            vm.toNumber(a);
        }
        Value b = vm.toPrimitive(right, hint);
        Value answer = ask(vm, operator, a, b);
        if (answer != null) {
            return answer;
        }
        if (compares) {
            return Bool.of(holds(operator, compare(vm, vm.settle(a), vm.settle(b))));
        }
        if (operator == Operator.ADD && (a instanceof Str || b instanceof Str)) {
            return vm.toStr(a).concat(vm.toStr(b));
        }
        a = vm.toNumeric(a);
        b = vm.toNumeric(b);
        if (a instanceof Num x && b instanceof Num y) {
            return operator == Operator.EXPONENTIATE
                    ? Powers.of(vm, x.value(), y.value())
                    : Num.of(operator.apply(x.value(), y.value()));
        }
        if (a instanceof BigInt x && b instanceof BigInt y) {
            return BigInt.of(onBigInts(vm, operator, x.value(), y.value()));
        }
        throw vm.typeError("Cannot mix BigInt and other types, use explicit conversions");
    }

    private static @Nullable Value ask(Vm vm, Operator operator, Value left, Value right) {
        if (left instanceof Symbolic symbolic) {
            return symbolic.operate(vm, operator, left, right);
        }
        return right instanceof Symbolic symbolic ? symbolic.operate(vm, operator, left, right) : null;
    }

    static boolean looseEquals(Vm vm, Value left, Value right) {
        if (left.isNullish() || right.isNullish()) {
            return left.isNullish() && right.isNullish();
        }
        if (left instanceof Obj && right instanceof Obj) {
            return left.equals(right);
        }
        Value a = vm.toPrimitive(left, Conversions.Hint.DEFAULT);
        Value b = vm.toPrimitive(right, Conversions.Hint.DEFAULT);
        if (a instanceof Symbol || b instanceof Symbol || a.isNullish() || b.isNullish()) {
            return a.equals(b);
        }
        Value answer = ask(vm, Operator.EQUAL, a, b);
        return answer != null ? vm.toBoolean(answer) : compare(vm, vm.settle(a), vm.settle(b)) == 0;
    }

    private static boolean holds(Operator operator, double sign) {
        return switch (operator) {
            case LESS -> sign < 0;
            case LESS_OR_EQUAL -> sign <= 0;
            case GREATER -> sign > 0;
            default -> sign >= 0;
        };
    }

    /** The sign of the difference of two primitives, or NaN if they have no order. */
    private static double compare(Vm vm, Value left, Value right) {
        if (left instanceof Str a && right instanceof Str b) {
            return a.text().compareTo(b.text());
        }
        if (left instanceof BigInt a) {
            return compareBigInt(vm, a.value(), right);
        }
        if (right instanceof BigInt b) {
            return -compareBigInt(vm, b.value(), left);
        }
        double a = vm.toNumber(left);
        double b = vm.toNumber(right);
        return a == b ? 0 : a - b;
    }

    private static double compareBigInt(Vm vm, BigInteger left, Value right) {
        if (right instanceof BigInt other) {
            return left.compareTo(other.value());
        }
        if (right instanceof Str text) {
            BigInteger parsed = NumericText.toBigInt(text.text());
            return parsed == null ? Double.NaN : left.compareTo(parsed);
        }
        double number = vm.toNumber(right);
        return Double.isFinite(number) ? new BigDecimal(left).compareTo(new BigDecimal(number)) : -number;
    }

    private static BigInteger onBigInts(Vm vm, Operator operator, BigInteger a, BigInteger b) {
        vm.spend((a.bitLength() + b.bitLength()) / 64);
        if (b.signum() == 0 && (operator == Operator.DIVIDE || operator == Operator.REMAINDER)) {
            throw vm.rangeError("Division by zero");
        }
        return switch (operator) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> {
                Limits.checkBigIntBits((double) a.bitLength() + b.bitLength());
                yield a.multiply(b);
            }
            case DIVIDE -> a.divide(b);
            case REMAINDER -> a.remainder(b);
            case EXPONENTIATE -> power(vm, a, b);
            case SHIFT_LEFT -> shift(a, b.doubleValue());
            case SHIFT_RIGHT -> shift(a, -b.doubleValue());
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            default -> throw vm.typeError("BigInts have no unsigned right shift, use >> instead");
        };
    }

    private static BigInteger power(Vm vm, BigInteger base, BigInteger exponent) {
        if (exponent.signum() < 0) {
            throw vm.rangeError("Exponent must be non-negative");
        }
        Limits.checkBigIntBits(base.bitLength() * exponent.doubleValue() / 2);
        BigInteger power = base.pow(exponent.intValue());
        Limits.checkBigIntBits(power.bitLength());
        return power;
    }

    private static BigInteger shift(BigInteger value, double left) {
        Limits.checkBigIntBits(value.bitLength() + left);
        return value.shiftLeft((int) Math.max(left, -Integer.MAX_VALUE));
    }
}

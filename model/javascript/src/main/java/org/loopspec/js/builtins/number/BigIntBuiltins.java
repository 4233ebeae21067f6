package org.loopspec.js.builtins.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.loopspec.js.Args;
import org.loopspec.js.BigInt;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.intl.NumberFormats;
import org.loopspec.js.operations.Conversions;
import org.loopspec.js.operations.Operator;

/** {@code BigInt} and its prototype (ECMA-262, 21.2). */
public final class BigIntBuiltins {
    public static final Intrinsic BIGINT = Intrinsic.of("BigInt", BigIntBuiltins::constructor);

    private BigIntBuiltins() {}

    private static void constructor(Declaration d) {
        d.constructor("BigInt", 1, Intrinsics.BIGINT_PROTOTYPE, BigIntBuiltins::convert)
                .callable();
        d.method("asUintN", 2, (vm, args) -> wrap(vm, args, false));
        d.method("asIntN", 2, (vm, args) -> wrap(vm, args, true));
    }

    public static void prototype(Declaration d) {
        d.instancesOf(BIGINT);
        d.method("toLocaleString", 0, (vm, args) -> {
            BigInteger value = self(vm, args).value();
            if (!Checks.isDefaultLocale(args)) {
                return NumberFormats.toLocaleString(vm, BigInt.of(value), args.get(0), args.get(1));
            }
            return Str.of(vm.engine().since(12) ? Digits.englishFormat().format(value) : value.toString());
        });
        d.method(
                "toString",
                0,
                (vm, args) -> Str.of(self(vm, args).value().toString(NumberBuiltins.radix(vm, args.get(0)))));
        d.method("valueOf", 0, BigIntBuiltins::self);
        d.tag("BigInt");
    }

    private static BigInt self(Vm vm, Args args) {
        return Checks.primitive(vm, args, BigInt.class, "BigInt");
    }

    private static Value convert(Vm vm, Args args) {
        if (args.newTarget() != null) {
            throw vm.typeError("BigInt is not a constructor");
        }
        Value primitive = vm.settle(vm.toPrimitive(args.get(0), Conversions.Hint.NUMBER));
        if (!(primitive instanceof Num number)) {
            return BigInt.of(vm.toBigInt(primitive));
        }
        if (!NumberBuiltins.isInteger(number.value())) {
            throw vm.rangeError(
                    "The number " + number + " cannot be converted to a BigInt because it is not an integer");
        }
        return BigInt.of(new BigDecimal(number.value()).toBigInteger());
    }

    private static Value wrap(Vm vm, Args args, boolean signed) {
        long bits = vm.toIndex(args.get(0), "Invalid value: not (convertible to) a safe integer");
        BigInteger value = vm.toBigInt(args.get(1));
        if (value.bitLength() < bits && (signed || value.signum() >= 0)) {
            return BigInt.of(value);
        }
        BigInteger modulus = vm.toBigInt(vm.operate(Operator.SHIFT_LEFT, BigInt.of(1), BigInt.of(bits)));
        BigInteger rest = value.mod(modulus);
        return BigInt.of(signed && bits > 0 && rest.bitLength() == bits ? rest.subtract(modulus) : rest);
    }
}

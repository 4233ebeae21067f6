package org.loopspec.js.builtins.number;

import java.util.function.DoublePredicate;
import org.loopspec.js.Args;
import org.loopspec.js.BigInt;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.intl.NumberFormats;
import org.loopspec.js.operations.Conversions;

/** {@code Number} and its prototype (ECMA-262, 21.1). */
public final class NumberBuiltins {
    public static final Intrinsic NUMBER = Intrinsic.of("Number", NumberBuiltins::constructor);

    private static final int MOST_DIGITS = 100;

    private NumberBuiltins() {}

    private static void constructor(Declaration d) {
        d.constructor("Number", 1, Intrinsics.NUMBER_PROTOTYPE, NumberBuiltins::construct)
                .callable()
                .passingFrom(0);
        predicate(d, "isFinite", Double::isFinite);
        predicate(d, "isInteger", NumberBuiltins::isInteger);
        predicate(d, "isNaN", Double::isNaN);
        predicate(d, "isSafeInteger", x -> isInteger(x) && Math.abs(x) <= (double) Num.MAX_SAFE_INTEGER);
        d.value("parseFloat", NumberParsing.PARSE_FLOAT);
        d.value("parseInt", NumberParsing.PARSE_INT);
        d.constant("MAX_VALUE", Num.of(Double.MAX_VALUE));
        d.constant("MIN_VALUE", Num.of(Double.MIN_VALUE));
        d.constant("NaN", Num.of(Double.NaN));
        d.constant("NEGATIVE_INFINITY", Num.of(Double.NEGATIVE_INFINITY));
        d.constant("POSITIVE_INFINITY", Num.of(Double.POSITIVE_INFINITY));
        d.constant("MAX_SAFE_INTEGER", Num.of(Num.MAX_SAFE_INTEGER));
        d.constant("MIN_SAFE_INTEGER", Num.of(-Num.MAX_SAFE_INTEGER));
        d.constant("EPSILON", Num.of(Math.ulp(1.0)));
    }

    public static void prototype(Declaration d) {
        d.slots(new Wrapper(Num.of(0)));
        d.instancesOf(NUMBER);
        d.method("toExponential", 1, NumberBuiltins::toExponential);
        d.method("toFixed", 1, NumberBuiltins::toFixed);
        d.method("toPrecision", 1, NumberBuiltins::toPrecision);
        d.method("toString", 1, NumberBuiltins::inRadix);
        d.method("valueOf", 0, (vm, args) -> Num.of(self(vm, args)));
        d.method("toLocaleString", 0, (vm, args) -> {
            double number = self(vm, args);
            return Checks.isDefaultLocale(args)
                    ? Str.of(Digits.inEnglish(number))
                    : NumberFormats.toLocaleString(vm, Num.of(number), args.get(0), args.get(1));
        });
    }

    private static Value inRadix(Vm vm, Args args) {
        Str open = args.thisValue() instanceof Symbolic number && !(args.get(0) instanceof Obj)
                ? number.openText(vm, "radix" + radix(vm, args.get(0)))
                : null;
        return open != null ? open : Str.of(Digits.inRadix(self(vm, args), radix(vm, args.get(0))));
    }

    private static void predicate(Declaration d, String name, DoublePredicate test) {
        d.method(name, 1, (vm, args) -> {
                    // Each of these tests says the same of every whole number that a clock can show.
                    Value value = args.get(0) instanceof Symbolic open && open.isWhole() && !open.isBigInt()
                            ? Num.of(0)
                            : vm.settle(args.get(0));
                    return Bool.of(value instanceof Num number && test.test(number.value()));
                })
                .passingFrom(0);
    }

    static boolean isInteger(double number) {
        return Double.isFinite(number) && number == Math.rint(number);
    }

    private static Value construct(Vm vm, Args args) {
        Value primitive = args.count() == 0 ? Num.of(0) : vm.toPrimitive(args.get(0), Conversions.Hint.NUMBER);
        if (args.newTarget() == null && primitive instanceof Symbolic symbolic) {
            Value open = symbolic.isBigInt() ? symbolic.through(vm, "Number", x -> x) : symbolic;
            if (open != null) {
                return open;
            }
        }
        Value numeric = vm.toNumeric(primitive);
        Value number = numeric instanceof BigInt big ? Num.of(big.value().doubleValue()) : numeric;
        return args.newTarget() == null
                ? number
                : vm.newInstance(args, Intrinsics.NUMBER_PROTOTYPE, new Wrapper(number));
    }

    private static double self(Vm vm, Args args) {
        return Checks.primitive(vm, args, Num.class, "Number").value();
    }

    static int radix(Vm vm, Value value) {
        double radix = value.isUndefined() ? 10 : vm.toIntegerOrInfinity(value);
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw vm.rangeError("toString() radix argument must be between 2 and 36");
        }
        return (int) radix;
    }

    private static int digits(Vm vm, double count, int least, String subject) {
        if (count < least || count > MOST_DIGITS) {
            throw vm.rangeError(subject + " argument must be between " + least + " and " + MOST_DIGITS);
        }
        return (int) count;
    }

    private static Value toExponential(Vm vm, Args args) {
        double number = self(vm, args);
        double wanted = vm.toIntegerOrInfinity(args.get(0));
        if (!Double.isFinite(number)) {
            return Str.of(Num.format(number));
        }
        int count = args.get(0).isUndefined() ? -1 : digits(vm, wanted, 0, "toExponential()");
        return Str.of(Digits.toExponential(number, count));
    }

    private static Value toFixed(Vm vm, Args args) {
        Str open = args.thisValue() instanceof Symbolic symbolic && args.get(0) instanceof Num wanted
                ? symbolic.openText(vm, "fixed" + digits(vm, vm.toIntegerOrInfinity(wanted), 0, "toFixed() digits"))
                : null;
        if (open != null) {
            return open;
        }
        double number = self(vm, args);
        int count = digits(vm, vm.toIntegerOrInfinity(args.get(0)), 0, "toFixed() digits");
        return Str.of(Math.abs(number) < 1e21 ? Digits.toFixed(number, count) : Num.format(number));
    }

    private static Value toPrecision(Vm vm, Args args) {
        double number = self(vm, args);
        double wanted = vm.toIntegerOrInfinity(args.get(0));
        return Str.of(
                args.get(0).isUndefined() || !Double.isFinite(number)
                        ? Num.format(number)
                        : Digits.toPrecision(number, digits(vm, wanted, 1, "toPrecision()")));
    }
}

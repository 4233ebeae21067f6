package org.loopspec.js.builtins.number;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.js.operations.Powers;

/** {@code Math} (ECMA-262, 21.3). V8 and {@link StrictMath} both follow fdlibm. */
public final class MathBuiltins {
    public static final Intrinsic MATH = Intrinsic.of("Math", MathBuiltins::declare);

    private static final List<String> UNARY = List.of(
            "abs", "acos", "acosh", "asin", "asinh", "atan", "atanh", "cbrt", "ceil", "clz32", "cos", "cosh", "exp",
            "expm1", "floor", "fround", "log", "log10", "log1p", "log2", "round", "sign", "sin", "sinh", "sqrt", "tan",
            "tanh", "trunc");

    private MathBuiltins() {}

    private static void declare(Declaration d) {
        for (String name : UNARY) {
            d.method(name, 1, (vm, args) -> unary(vm, name, args.get(0))).passingFrom(0);
        }
        d.method(
                "atan2", 2, (vm, args) -> Num.of(Elementary.atan2(vm.toNumber(args.get(0)), vm.toNumber(args.get(1)))));
        d.method("hypot", 2, (vm, args) -> Num.of(Elementary.hypot(numbers(vm, args))));
        d.method("imul", 2, (vm, args) -> Num.of((double) (vm.toInt32(args.get(0)) * vm.toInt32(args.get(1)))));
        d.method("max", 2, (vm, args) -> extreme(vm, args, true)).passingFrom(0);
        d.method("min", 2, (vm, args) -> extreme(vm, args, false)).passingFrom(0);
        d.method("pow", 2, (vm, args) -> Powers.of(vm, vm.toNumber(args.get(0)), vm.toNumber(args.get(1))));
        d.method("random", 0, (vm, args) -> vm.embedder().randomValue());
        d.constant("E", Num.of(Math.E));
        d.constant("LN10", Num.of(2.302585092994046));
        d.constant("LN2", Num.of(Elementary.LN2));
        d.constant("LOG10E", Num.of(0.4342944819032518));
        d.constant("LOG2E", Num.of(1.4426950408889634));
        d.constant("PI", Num.of(Math.PI));
        d.constant("SQRT1_2", Num.of(Math.sqrt(0.5)));
        d.constant("SQRT2", Num.of(Math.sqrt(2)));
        d.tag("Math");
        d.method("f16round", 1, (vm, args) -> Num.of(Float16.toDouble(Float16.bitsOf(vm.toNumber(args.get(0))))))
                .since(24);
        if (d.engine().isBrowser()) {
            d.unmodelledMethod("sumPrecise", 1);
        }
    }

    /** One switch, since linking a lambda for each function would slow every program that touches {@code Math}. */
    private static double apply(String function, double x) {
        return switch (function) {
            case "abs" -> Math.abs(x);
            case "acos" -> StrictMath.acos(x);
            case "acosh" -> Elementary.acosh(x);
            case "asin" -> StrictMath.asin(x);
            case "asinh" -> Elementary.asinh(x);
            case "atan" -> StrictMath.atan(x);
            case "atanh" -> Elementary.atanh(x);
            case "cbrt" -> Elementary.cbrt(x);
            case "ceil" -> Math.ceil(x);
            case "clz32" -> Integer.numberOfLeadingZeros(Num.toInt32(x));
            case "cos" -> StrictMath.cos(x);
            case "cosh" -> Math.abs(x) == 1 ? Math.E / 2 + 0.5 / Math.E : StrictMath.cosh(x);
            case "exp" -> x == 1 ? Math.E : StrictMath.exp(x);
            case "expm1" -> StrictMath.expm1(x);
            case "floor" -> Math.floor(x);
            case "fround" -> (float) x;
            case "log" -> StrictMath.log(x);
            case "log10" -> StrictMath.log10(x);
            case "log1p" -> StrictMath.log1p(x);
            case "log2" -> Elementary.log2(x);
            case "round" -> Math.abs(x) < 0x1p52 ? Math.copySign((double) Math.round(x), x) : x;
            case "sign" -> Math.signum(x);
            case "sin" -> StrictMath.sin(x);
            case "sinh" -> StrictMath.sinh(x);
            case "sqrt" -> Math.sqrt(x);
            case "tan" -> StrictMath.tan(x);
            case "tanh" -> StrictMath.tanh(x);
            case "trunc" -> x < 0 ? Math.ceil(x) : Math.floor(x);
            default -> throw new IllegalArgumentException(function);
        };
    }

    private static double[] numbers(Vm vm, Args args) {
        double[] numbers = new double[args.count()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = vm.toNumber(args.get(i));
        }
        return numbers;
    }

    private static Value unary(Vm vm, String function, Value argument) {
        Value open = argument instanceof Symbolic x && !x.isBigInt() ? keptOpen(vm, function, x) : null;
        return open != null ? open : Num.of(apply(function, vm.toNumber(argument)));
    }

    private static @Nullable Value keptOpen(Vm vm, String function, Symbolic x) {
        return switch (function) {
            case "abs" -> isLess(vm, x, Num.of(0)) ? vm.operate(Operator.SUBTRACT, Num.of(0), x) : x;
            case "ceil", "floor", "round", "trunc" ->
                x.isWhole() ? x : x.through(vm, function, y -> apply(function, y));
            default -> null;
        };
    }

    private static Value extreme(Vm vm, Args args, boolean greatest) {
        if (hasOpenOrder(args)) {
            Value best = args.get(0);
            for (Value next : args.from(1)) {
                best = isLess(vm, best, next) == greatest ? next : best;
            }
            return best;
        }
        return greatest
                ? fold(vm, args, Double.NEGATIVE_INFINITY, Math::max)
                : fold(vm, args, Double.POSITIVE_INFINITY, Math::min);
    }

    private static boolean hasOpenOrder(Args args) {
        boolean open = false;
        for (int i = 0; i < args.count(); i++) {
            if (!isOrdered(args.get(i))) {
                return false;
            }
            open |= args.get(i) instanceof Symbolic;
        }
        return open;
    }

    private static boolean isOrdered(Value value) {
        return value instanceof Symbolic open ? !open.isBigInt() : value instanceof Num n && !Double.isNaN(n.value());
    }

    private static boolean isLess(Vm vm, Value a, Value b) {
        return vm.toBoolean(vm.operate(Operator.LESS, a, b));
    }

    private static Value fold(Vm vm, Args args, double neutral, DoubleBinaryOperator operator) {
        double result = neutral;
        for (double number : numbers(vm, args)) {
            result = operator.applyAsDouble(result, number);
        }
        return Num.of(result);
    }
}

package org.loopspec.js.builtins.number;

import java.math.BigInteger;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.NumericText;

/** The global functions on numbers (ECMA-262, 19.2.2 to 19.2.5). */
public final class NumberParsing {
    public static final Intrinsic PARSE_FLOAT =
            Intrinsic.of("parseFloat", d -> d.function("parseFloat", 1, NumberParsing::parseFloat));
    public static final Intrinsic PARSE_INT =
            Intrinsic.of("parseInt", d -> d.function("parseInt", 2, NumberParsing::parseInt));
    public static final Intrinsic IS_FINITE = Intrinsic.of(
            "isFinite",
            d -> d.function("isFinite", 1, (vm, args) -> Bool.of(Double.isFinite(vm.toNumber(args.get(0))))));
    public static final Intrinsic IS_NAN = Intrinsic.of(
            "isNaN", d -> d.function("isNaN", 1, (vm, args) -> Bool.of(Double.isNaN(vm.toNumber(args.get(0))))));

    /** In any radix, this many significant digits make a number infinite. */
    private static final int OVERFLOWING_DIGITS = 1025;

    private NumberParsing() {}

    private static Value parseFloat(Vm vm, Args args) {
        String text = NumericText.trim(vm.toText(args.get(0)));
        int end = NumericText.decimalPrefix(text);
        return Num.of(end == 0 ? Double.NaN : Double.parseDouble(text.substring(0, end)));
    }

    private static Value parseInt(Vm vm, Args args) {
        String text = NumericText.trim(vm.toText(args.get(0)));
        int radix = vm.toInt32(args.get(1));
        int start = NumericText.afterSign(text, 0);
        if ((radix == 0 || radix == 16) && text.regionMatches(true, start, "0x", 0, 2)) {
            start += 2;
            radix = 16;
        }
        radix = radix == 0 ? 10 : radix;
        int end = NumericText.afterDigits(text, start, radix);
        if (end == start) {
            return Num.of(Double.NaN);
        }
        while (start < end - 1 && text.charAt(start) == '0') {
            start++;
        }
        double magnitude =
                new BigInteger(text.substring(start, Math.min(end, start + OVERFLOWING_DIGITS)), radix).doubleValue();
        return Num.of(text.startsWith("-") ? -magnitude : magnitude);
    }
}

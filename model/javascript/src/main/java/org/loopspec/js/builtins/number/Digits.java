package org.loopspec.js.builtins.number;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.Locale;
import org.loopspec.js.Num;

/** Ways of writing a number that the standard leaves to the engine. */
final class Digits {
    private Digits() {}

    /** As the en-US locale writes it. */
    static String inEnglish(double number) {
        return englishFormat()
                .format(Double.isFinite(number) && number != 0 ? new BigDecimal(Num.format(number)) : (Number) number);
    }

    static NumberFormat englishFormat() {
        NumberFormat format = NumberFormat.getInstance(Locale.US);
        format.setRoundingMode(RoundingMode.HALF_UP);
        return format;
    }

    /** As V8 writes it: with just enough digits to tell it from its neighbours. */
    static String inRadix(double number, int radix) {
        if (radix == 10 || !Double.isFinite(number) || number == 0) {
            return Num.format(number);
        }
        double magnitude = Math.abs(number);
        double whole = Math.floor(magnitude);
        double fraction = magnitude - whole;
        double tolerance = Math.max(Math.ulp(magnitude) / 2, Double.MIN_VALUE);
        StringBuilder decimals = new StringBuilder();
        while (fraction >= tolerance) {
            fraction *= radix;
            tolerance *= radix;
            int digit = (int) fraction;
            fraction -= digit;
            decimals.append(Character.forDigit(digit, radix));
            if ((fraction > 0.5 || (fraction == 0.5 && digit % 2 == 1)) && fraction + tolerance > 1) {
                whole += roundUp(decimals, radix);
                break;
            }
        }
        return (number < 0 ? "-" : "") + wholeInRadix(whole, radix) + (decimals.isEmpty() ? "" : ".") + decimals;
    }

    /** Adds one in the last place, and gives the carry out of the first. */
    private static int roundUp(StringBuilder decimals, int radix) {
        for (int last = decimals.length() - 1; last >= 0; last--) {
            int digit = Character.digit(decimals.charAt(last), radix) + 1;
            decimals.setLength(last);
            if (digit < radix) {
                decimals.append(Character.forDigit(digit, radix));
                return 0;
            }
        }
        return 1;
    }

    private static String wholeInRadix(double whole, int radix) {
        StringBuilder reversed = new StringBuilder();
        double rest = whole;
        for (; rest / radix >= 0x1p53; rest /= radix) {
            reversed.append('0');
        }
        do {
            double digit = rest % radix;
            reversed.append(Character.forDigit((int) digit, radix));
            rest = (rest - digit) / radix;
        } while (rest > 0);
        return reversed.reverse().toString();
    }

    static String toFixed(double number, int decimals) {
        return (number < 0 ? "-" : "")
                + new BigDecimal(Math.abs(number))
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString();
    }

    /** With negative decimals, as many as it takes to tell the number from all others. */
    static String toExponential(double number, int decimals) {
        BigDecimal rounded =
                decimals < 0 ? new BigDecimal(Num.format(number)).stripTrailingZeros() : rounded(number, decimals + 1);
        String digits = rounded.unscaledValue().abs().toString();
        String fraction = digits.substring(1) + "0".repeat(Math.max(0, decimals + 1 - digits.length()));
        int exponent = exponentOf(rounded);
        return (number < 0 ? "-" : "")
                + digits.charAt(0)
                + (fraction.isEmpty() ? "" : ".")
                + fraction
                + (exponent < 0 ? "e" : "e+")
                + exponent;
    }

    static String toPrecision(double number, int precision) {
        int exponent = exponentOf(rounded(number, precision));
        return exponent < -6 || exponent >= precision
                ? toExponential(number, precision - 1)
                : toFixed(number, precision - 1 - exponent);
    }

    private static BigDecimal rounded(double number, int precision) {
        return new BigDecimal(number).round(new MathContext(precision, RoundingMode.HALF_UP));
    }

    private static int exponentOf(BigDecimal number) {
        return number.precision() - number.scale() - 1;
    }
}

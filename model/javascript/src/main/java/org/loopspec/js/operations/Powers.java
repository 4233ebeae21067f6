package org.loopspec.js.operations;

import org.loopspec.js.Num;
import org.loopspec.js.Vm;

/** {@code **} and {@code Math.pow}. Engines, and the C libraries under them, round the last digit differently. */
public final class Powers {
    private static final int PRECISION = 53;

    private Powers() {}

    public static Num of(Vm vm, double base, double exponent) {
        Num power = Num.of(exponent == 2 ? base * base : Math.pow(base, exponent));
        if (Double.isFinite(power.value()) && power.value() != 0 && !isAgreed(base, exponent)) {
            vm.embedder().approximated(power.toString(), "the last digit of a power");
        }
        return power;
    }

    /** Whether the power is a square or a square root, or needs no rounding. */
    private static boolean isAgreed(double base, double exponent) {
        long significand = (long) Math.scalb(Math.abs(base), PRECISION - 1 - Math.getExponent(base));
        long odd = significand >> Long.numberOfTrailingZeros(significand);
        return exponent == 2
                || exponent == 0.5
                || Math.abs(base) == 1
                || (exponent == Math.rint(exponent)
                        && (odd == 1 || (exponent >= 0 && Math.pow((double) odd, exponent) < 0x1p53)));
    }
}

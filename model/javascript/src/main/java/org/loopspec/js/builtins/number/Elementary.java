package org.loopspec.js.builtins.number;

/** The functions that {@link StrictMath} lacks or has in an older form, by the formulas that give V8's last digit. */
final class Elementary {
    static final double LN2 = 0.6931471805599453;

    private static final double HUGE = 0x1p28;
    private static final double TINY = 0x1p-28;

    private Elementary() {}

    static double acosh(double x) {
        if (x >= HUGE) {
            return StrictMath.log(x) + LN2;
        }
        if (x > 2) {
            return StrictMath.log(2 * x - 1 / (x + Math.sqrt(x * x - 1)));
        }
        double t = x - 1;
        return t < 0 ? Double.NaN : StrictMath.log1p(t + Math.sqrt(2 * t + t * t));
    }

    static double asinh(double x) {
        double a = Math.abs(x);
        if (a > HUGE) {
            return Math.copySign(StrictMath.log(a) + LN2, x);
        }
        if (a > 2) {
            return Math.copySign(StrictMath.log(2 * a + 1 / (Math.sqrt(a * a + 1) + a)), x);
        }
        return a < TINY ? x : Math.copySign(StrictMath.log1p(a + a * a / (1 + Math.sqrt(1 + a * a))), x);
    }

    static double atanh(double x) {
        double a = Math.abs(x);
        double ratio = a < 0.5 ? 2 * a + 2 * a * a / (1 - a) : 2 * a / (1 - a);
        return a < TINY ? x : Math.copySign(StrictMath.log1p(ratio) / 2, x);
    }

    static double atan2(double y, double x) {
        return Math.abs(y / x) > 0x1p61 ? Math.copySign(Math.PI / 2, y) : StrictMath.atan2(y, x);
    }

    /** A guess from the exponent, a polynomial that is good to 23 bits, and one step of Newton's method. */
    static double cbrt(double x) {
        if (!Double.isFinite(x) || Math.abs(x) < Double.MIN_NORMAL) {
            return StrictMath.cbrt(x);
        }
        long high = (Double.doubleToLongBits(Math.abs(x)) >>> 32) / 3 + 715_094_163;
        double guess = Math.copySign(Double.longBitsToDouble(high << 32), x);
        double r = (guess * guess) * (guess / x);
        guess *= (1.87595182427177 + r * (-1.8849797954337717 + r * 1.6214297201053545))
                + ((r * r) * r) * (-0.758397934778766 + r * 0.14599619288661245);
        double t = Double.longBitsToDouble((Double.doubleToLongBits(guess) + 0x8000_0000L) & 0xFFFF_FFFF_C000_0000L);
        double quotient = x / (t * t);
        return t + t * ((quotient - t) / (t + t + quotient));
    }

    /** With x = 2^k (1 + f), sums k and log(1 + f) / log 2 in two halves, so as to round only once. */
    static double log2(double x) {
        if (!(x > 0) || Double.isInfinite(x)) {
            return StrictMath.log(x);
        }
        int k = Math.getExponent(x * (x < 1 ? 0x1p54 : 1)) - (x < 1 ? 54 : 0);
        k += Math.scalb(x, -k) >= 0x1.6a09cp0 ? 1 : 0;
        double f = Math.scalb(x, -k) - 1;
        double halfSquare = 0.5 * f * f;
        double s = f / (2 + f);
        double z = s * s;
        double w = z * z;
        double even = w * (0.3999999999940942 + w * (0.22222198432149784 + w * 0.15313837699209373));
        double odd = z
                * (0.6666666666666735 + w * (0.2857142874366239 + w * (0.1818357216161805 + w * 0.14798198605116586)));
        double high = Double.longBitsToDouble(Double.doubleToLongBits(f - halfSquare) & 0xFFFF_FFFF_0000_0000L);
        double low = (f - high) - halfSquare + s * (halfSquare + (odd + even));
        double scaledHigh = high * 1.4426950407214463;
        double scaledLow = (low + high) * 1.6751713164886512e-10 + low * 1.4426950407214463;
        double sum = k + scaledHigh;
        return (scaledLow + ((k - sum) + scaledHigh)) + sum;
    }

    /** Scales by the largest term, and sums with Kahan's compensation. */
    static double hypot(double[] terms) {
        double largest = 0;
        for (double term : terms) {
            if (Double.isInfinite(term)) {
                return Double.POSITIVE_INFINITY;
            }
            largest = Math.max(largest, Math.abs(term));
        }
        double sum = 0;
        double lost = 0;
        for (double term : terms) {
            double square = (term / largest) * (term / largest) - lost;
            double next = sum + square;
            lost = (next - sum) - square;
            sum = next;
        }
        return largest == 0 ? 0 : Math.sqrt(sum) * largest;
    }
}

package org.loopspec.js.builtins.number;

/** IEEE 754's binary16 format, which Java 17 lacks. */
public final class Float16 {
    private static final int SIGN = 0x8000;
    private static final int INFINITY = 0x7C00;
    private static final int NAN = 0x7E00;
    private static final int FRACTION_BITS = 10;
    private static final int LEAST_EXPONENT = -14;

    private Float16() {}

    public static int bitsOf(double number) {
        if (Double.isNaN(number)) {
            return NAN;
        }
        int exponent = Math.max(Math.getExponent(number), LEAST_EXPONENT);
        // A significand that rounds up to a power of two carries into the exponent.
        double significand = Math.rint(Math.scalb(Math.abs(number), FRACTION_BITS - exponent));
        int magnitude = (int) Math.min(INFINITY, ((exponent - LEAST_EXPONENT) << FRACTION_BITS) + significand);
        return Math.copySign(1, number) < 0 ? magnitude | SIGN : magnitude;
    }

    public static double toDouble(int bits) {
        int magnitude = bits & (SIGN - 1);
        int scale = Math.max(0, (magnitude >> FRACTION_BITS) - 1);
        double finite =
                Math.scalb((double) (magnitude - (scale << FRACTION_BITS)), scale + LEAST_EXPONENT - FRACTION_BITS);
        double value = magnitude < INFINITY ? finite : magnitude == INFINITY ? Double.POSITIVE_INFINITY : Double.NaN;
        return (bits & SIGN) == 0 ? value : -value;
    }
}

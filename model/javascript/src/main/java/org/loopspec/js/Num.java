package org.loopspec.js;

import com.oracle.truffle.js.runtime.doubleconv.DoubleConversion;
import org.jspecify.annotations.Nullable;

/** A Number. Java equality is the standard's SameValue. */
public final class Num extends Value {
    /** The largest integer that a Number holds together with all smaller ones. */
    public static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

    private final double value;

    private Num(double value) {
        this.value = value;
    }

    public static Num of(double value) {
        return new Num(value);
    }

    public static Num of(long value) {
        return new Num((double) value);
    }

    public double value() {
        return value;
    }

    /** The standard's ToInt32 of a number. */
    public static int toInt32(double number) {
        int small = (int) number;
        return small == number ? small : (int) (long) (number % 0x1p32);
    }

    /** The standard's Number::toString in base ten. */
    public static String format(double number) {
        if (number == (int) number) {
            return Integer.toString((int) number);
        }
        return Double.isFinite(number) ? DoubleConversion.toShortest(number) : Double.toString(number);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Num that && Double.compare(value, that.value) == 0;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(value);
    }

    @Override
    public String toString() {
        return format(value);
    }
}

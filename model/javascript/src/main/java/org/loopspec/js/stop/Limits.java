package org.loopspec.js.stop;

import org.loopspec.js.Vm;

/** The sizes beyond which a program is stopped. */
public final class Limits {
    /** Calls, loop iterations and elements handled by one {@link Vm}, unless it is given another amount. */
    public static final long DEFAULT_FUEL = 200_000_000;

    /** About Node's depth. Deeper calls throw a RangeError. */
    public static final int CALL_DEPTH = 10_400;

    /** Deeper calls may or may not fit on a real stack, as their frames are small or large. */
    public static final int SURE_CALL_DEPTH = CALL_DEPTH / 2;

    /** More arguments than this never fit on V8's stack of 984 KB. */
    public static final int ARGUMENTS = 984 * 1024 / Long.BYTES;

    /** The Java stack that {@link #CALL_DEPTH} needs. */
    public static final long STACK_BYTES = 256L << 20;

    public static final int STRING_LENGTH = 1 << 26;
    public static final int ARRAY_LENGTH = 1 << 23;

    public static final int BIGINT_BITS = 1 << 20;

    /** The depth of a syntax tree. */
    public static final int NESTING = 5_000;

    private Limits() {}

    public static void checkStringLength(long length) {
        if (length > STRING_LENGTH) {
            throw new LimitExceeded(LimitExceeded.Limit.STRING_LENGTH);
        }
    }

    public static void checkBigIntBits(double bits) {
        if (bits > BIGINT_BITS) {
            throw new LimitExceeded(LimitExceeded.Limit.BIGINT_SIZE);
        }
    }

    public static void checkArrayLength(long length) {
        if (length > ARRAY_LENGTH) {
            throw new LimitExceeded(LimitExceeded.Limit.ARRAY_LENGTH);
        }
    }
}

package org.loopspec.js;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A BigInt. */
public final class BigInt extends Value {
    private final BigInteger value;

    private BigInt(BigInteger value) {
        this.value = value;
    }

    public static BigInt of(BigInteger value) {
        return new BigInt(value);
    }

    public static BigInt of(long value) {
        return new BigInt(BigInteger.valueOf(value));
    }

    public BigInteger value() {
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BigInt that && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    @Override
    public String toString() {
        return value.toString();
    }
}

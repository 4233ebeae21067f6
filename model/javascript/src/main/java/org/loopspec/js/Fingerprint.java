package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** A 128-bit digest of a state. */
public record Fingerprint(long high, long low) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fingerprint that && high == that.high && low == that.low;
    }

    @Override
    public int hashCode() {
        return (int) low;
    }
}

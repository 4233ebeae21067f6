package org.loopspec.explorer;

import org.jspecify.annotations.Nullable;

/** A state's 128-bit fingerprint. States with equal keys have equal futures. */
public record Key(long high, long low) {
    /** The key that the start state is given. */
    public static final Key START = new Key(0, 0);

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key key && high == key.high && low == key.low;
    }

    @Override
    public int hashCode() {
        return (int) low;
    }
}

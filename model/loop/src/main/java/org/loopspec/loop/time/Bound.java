package org.loopspec.loop.time;

import java.util.function.ToLongFunction;

/** The difference constraint {@code left - right <= most}. */
public record Bound(Reading left, Reading right, long most) {
    public Bound negated() {
        return new Bound(/* left= */ right, /* right= */ left, -most - 1);
    }

    public boolean holdsFor(ToLongFunction<Reading> value) {
        return value.applyAsLong(left) - value.applyAsLong(right) <= most;
    }
}

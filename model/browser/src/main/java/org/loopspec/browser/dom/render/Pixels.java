package org.loopspec.browser.dom.render;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Value;

/** A length that is known to lie between two bounds. */
public record Pixels(double least, double most) {
    static final Pixels ZERO = of(0);
    static final Pixels ANY_SIZE = upTo(Double.POSITIVE_INFINITY);
    static final Pixels ANYWHERE = new Pixels(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    static Pixels of(double exact) {
        return new Pixels(exact, exact);
    }

    static Pixels upTo(double most) {
        return new Pixels(0, most);
    }

    public boolean isExact() {
        return least == most;
    }

    Pixels plus(Pixels other) {
        return new Pixels(least + other.least, most + other.most);
    }

    Pixels minus(Pixels other) {
        return new Pixels(least - other.most, most - other.least);
    }

    Pixels atLeastZero() {
        return new Pixels(Math.max(0, least), Math.max(0, most));
    }

    /** The length for a program, or null if it takes real layout to tell. */
    public @Nullable Value value() {
        return isExact() ? Num.of(least) : null;
    }
}

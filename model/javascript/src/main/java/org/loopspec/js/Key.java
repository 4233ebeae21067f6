package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** A property key. */
public abstract sealed class Key extends Value permits Str, Symbol {
    /** Zero until it is known. Threads may race to set it. */
    private int hash;

    abstract int computeHash();

    @Override
    public final int hashCode() {
        int known = hash;
        return known != 0 ? known : rememberHash();
    }

    private int rememberHash() {
        int computed = computeHash();
        hash = computed;
        return computed;
    }

    @Override
    public abstract boolean equals(@Nullable Object other);

    /** Java equality, with short ways for the same key and for a different one. */
    @SuppressWarnings("ReferenceEquality")
    final boolean matches(@Nullable Key other) {
        return this == other || (other != null && hashCode() == other.hashCode() && equals(other));
    }

    /** The array index that this key spells, or -1. */
    public abstract long arrayIndex();

    /** The name that a function gets from being defined under this key. */
    public abstract String functionName();

    /** Whether this is a private name or a hidden symbol, which no reflection and no proxy sees. */
    public final boolean isHidden() {
        return this instanceof Symbol symbol && symbol.hidden;
    }
}

package org.loopspec.js;

/** A property key. */
public abstract sealed class Key extends Value permits Str, Symbol {
    /** The array index that this key spells, or -1. */
    public abstract long arrayIndex();

    /** The name that a function gets from being defined under this key. */
    public abstract String functionName();

    /** Whether this is a private name or a hidden symbol, which no reflection and no proxy sees. */
    public final boolean isHidden() {
        return this instanceof Symbol symbol && symbol.hidden;
    }
}

package org.loopspec.js;

/** The type of {@link Value#NULL}. */
public final class Null extends Value {
    Null() {}

    @Override
    public String toString() {
        return "null";
    }
}

package org.loopspec.js;

/** The type of {@link Value#UNDEFINED}. */
public final class Undefined extends Value {
    Undefined() {}

    @Override
    public String toString() {
        return "undefined";
    }
}

package org.loopspec.js;

/** The type of {@link Value#TRUE} and {@link Value#FALSE}. */
public final class Bool extends Value {
    private final boolean value;

    Bool(boolean value) {
        this.value = value;
    }

    public static Bool of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public boolean value() {
        return value;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}

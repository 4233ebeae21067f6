package org.loopspec.js;

import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.operations.Operator;

/** An immutable number or bigint whose value the host has left open, such as a clock reading; or an {@link OpenText}. */
public abstract non-sealed class Symbolic extends Value {
    /** Whether {@code typeof} says "bigint" rather than "number". */
    public abstract boolean isBigInt();

    /** Fixes the value, and gives it as a plain primitive. */
    public abstract Value settle(Vm vm);

    /** The result of an operation on two primitives of which this is one, or null to have both settled. */
    public abstract @Nullable Value operate(Vm vm, Operator operator, Value left, Value right);

    /** Whether it is sure to be a whole number. */
    public boolean isWhole() {
        return false;
    }

    /** Whether it is a number that is sure not to be NaN or -0. */
    public boolean isFalsyOnlyAtZero() {
        return false;
    }

    /** Its text as an {@link OpaqueText}, or null to have it settled. The form names the way of writing it. */
    public @Nullable Str openText(Vm vm, String form) {
        return null;
    }

    /** The text of a number that the host lets stand in for this one, or null to have this settled. */
    public @Nullable Str standInText(Vm vm, DoubleFunction<String> format) {
        return null;
    }

    /** The number that a named function, which never falls, makes of this; or null to have this settled. */
    public @Nullable Value through(Vm vm, String name, DoubleUnaryOperator rising) {
        return null;
    }
}

package org.loopspec.js.operations;

import org.loopspec.js.Num;

/** A binary operator on numbers. Inequality is the negation of {@link #EQUAL}. */
public enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    EXPONENTIATE,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_UNSIGNED,
    AND,
    OR,
    XOR,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    EQUAL;

    /** Applies an operator that is neither a comparison nor {@link #EXPONENTIATE}. */
    public double apply(double a, double b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            // Java's remainder of doubles is many times slower than that of integers.
            case REMAINDER -> a > 0 && b > 0 && a == (int) a && b == (int) b ? (int) a % (int) b : a % b;

            case SHIFT_LEFT -> Num.toInt32(a) << Num.toInt32(b);
            case SHIFT_RIGHT -> Num.toInt32(a) >> Num.toInt32(b);
            case SHIFT_RIGHT_UNSIGNED -> (double) Integer.toUnsignedLong(Num.toInt32(a) >>> Num.toInt32(b));
            case AND -> Num.toInt32(a) & Num.toInt32(b);
            case OR -> Num.toInt32(a) | Num.toInt32(b);
            case XOR -> Num.toInt32(a) ^ Num.toInt32(b);
            default -> throw new IllegalStateException(this + " is not plain arithmetic");
        };
    }
}

package org.loopspec.js.code;

/**
 * What a function is, apart from what it does.
 *
 * @param start the offset at which its source text begins
 */
public record Signature(
        String name, int length, Role role, boolean async, boolean generator, boolean strict, int start, int end) {
    /** How a function was written, which decides how it may be invoked. */
    public enum Role {
        FUNCTION,
        ARROW,
        METHOD,
        BASE_CONSTRUCTOR,
        DERIVED_CONSTRUCTOR
    }

    public boolean isClass() {
        return role == Role.BASE_CONSTRUCTOR || role == Role.DERIVED_CONSTRUCTOR;
    }

    /** Whether it was written with {@code function} alone. */
    public boolean isPlain() {
        return role == Role.FUNCTION && !async && !generator;
    }
}

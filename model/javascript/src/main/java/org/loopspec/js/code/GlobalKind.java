package org.loopspec.js.code;

/** The ways in which a script declares a name. */
public final class GlobalKind {
    public static final int VAR = 0;
    public static final int FUNCTION = 1;
    public static final int LET = 2;
    public static final int CONST = 3;

    private GlobalKind() {}
}

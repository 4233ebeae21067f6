package org.loopspec.js.code;

/** How a name was declared. */
public enum VariableKind {
    /** By {@code var}, or as a plain parameter: {@code var} may declare it again. */
    VAR,
    LET,
    CONSTANT,
    /** The name of a function expression: sloppy code may assign to it, to no effect. */
    FUNCTION_NAME,
    /** A script's {@code let}, {@code const} or {@code class}, which all scripts of its global share. */
    GLOBAL
}

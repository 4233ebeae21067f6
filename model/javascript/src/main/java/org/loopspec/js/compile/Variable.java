package org.loopspec.js.compile;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.Instruction;

/** A declared name, or a value that the compiler keeps in the same way. */
final class Variable {
    /** What assigning to a variable does. */
    enum Kind {
        MUTABLE,
        CONSTANT,
        /** The name of a function expression: sloppy code may assign to it, to no effect. */
        FUNCTION_NAME,
        /** A script's {@code let}, {@code const} or {@code class}, which all scripts of its global share. */
        GLOBAL
    }

    final String name;
    final int number;
    final Kind kind;

    /** Null if linking makes its box. */
    final @Nullable Unit owner;

    /** Holds its value or its box. */
    int register = Instruction.NONE;

    /** Whether its declaration has been compiled. Within one function, the text's order is the order of events. */
    boolean initialized;

    Variable(String name, int number, Kind kind, @Nullable Unit owner) {
        this.name = name;
        this.number = number;
        this.kind = kind;
        this.owner = owner;
    }
}

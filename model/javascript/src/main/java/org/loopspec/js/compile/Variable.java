package org.loopspec.js.compile;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.VariableKind;

/** A declared name, or a value that the compiler keeps in the same way. */
final class Variable {

    final String name;
    final int number;
    final VariableKind kind;

    /** Null if linking makes its box. */
    final @Nullable FunctionEmitter owner;

    /** Holds its value or its box. */
    int register = Instruction.NONE;

    /** Whether its declaration has been compiled. Within one function, the text's order is the order of events. */
    boolean initialized;

    /** If this is the name of a private method or accessor, its class as V8's messages name that. */
    @Nullable
    String brand;

    boolean isStatic;

    Variable(String name, int number, VariableKind kind, @Nullable FunctionEmitter owner) {
        this.name = name;
        this.number = number;
        this.kind = kind;
        this.owner = owner;
    }
}

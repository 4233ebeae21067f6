package org.loopspec.js.compile;

import org.loopspec.js.code.Instruction;

/** The name that a function gets from where it stands: a text, followed by the key in a register if there is one. */
record FunctionName(String text, int key) {
    static final FunctionName NONE = of("");

    static FunctionName of(String text) {
        return new FunctionName(text, Instruction.NONE);
    }

    boolean isComputed() {
        return key != Instruction.NONE;
    }

    FunctionName after(String prefix) {
        return new FunctionName(prefix.concat(text), key);
    }
}

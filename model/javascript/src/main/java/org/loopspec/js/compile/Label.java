package org.loopspec.js.compile;

import org.loopspec.js.code.Instruction;

/** An address that jumps may name before it is known. */
final class Label {
    int address = Instruction.NONE;
}

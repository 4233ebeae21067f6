package org.loopspec.js.code;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.loopspec.js.Str;

/** Tells the loops and recursions that have no bound of their own from those that count. */
public final class Repetition {
    private Repetition() {}

    /** Whether a function goes on to call another, or itself: on every way to its end, or else without counting. */
    public static boolean leadsTo(Body body, Signature callee) {
        Instruction[] code = body.instructions;
        IntPredicate callsIt = address -> isCallOf(code[address], callee);
        BitSet before = ControlFlow.reachable(code, 0, callsIt.negate());
        return before.stream().anyMatch(callsIt) && (!ControlFlow.hasReturn(code, before) || !counts(body));
    }

    /** Whether a function counts anywhere. */
    public static boolean counts(Body body) {
        return IntStream.range(0, body.instructions.length)
                .anyMatch(address -> body.instructions[address].op() == Op.SUBTRACT || counts(body, address));
    }

    /** Whether a loop's first test counts, or steps through a collection. */
    static boolean isBounded(Body body, int head, int end) {
        Instruction[] code = body.instructions;
        boolean counts = false;
        for (int address = head; address < end && code[address].op() != Op.AWAIT; address++) {
            counts |= counts(body, address);
            if (code[address].jump() != Instruction.NONE) {
                return counts && code[address].jump() > end;
            }
        }
        return false;
    }

    private static boolean counts(Body body, int address) {
        Instruction instruction = body.instructions[address];
        return switch (instruction.op()) {
            case STEP, COMPARE, JUMP_ON_ORDER, INCREMENT -> true;
            case GET_NAMED -> body.constants[~instruction.b()].equals(Str.LENGTH);
            default -> false;
        };
    }

    private static boolean isCallOf(Instruction instruction, Signature signature) {
        QuotedExpression callee = instruction.subject();
        return instruction.op() == Op.CALL
                && callee != null
                && (callee.text().equals("this.".concat(signature.name()))
                        || (signature.role() != Signature.Role.METHOD
                                && callee.text().equals(signature.name())));
    }
}

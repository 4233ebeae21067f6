package org.loopspec.js.compile;

import static org.loopspec.js.code.Instruction.NONE;

import com.oracle.js.parser.ir.Expression;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.QuotedExpression;
import org.loopspec.js.operations.Operator;

/** An instruction that is still being written. */
final class PendingInstruction {
    private static final int[] EMPTY = {};

    private final Assembler assembler;
    private final Op op;
    private final int[] operands;
    private final int position;
    private final int statement;
    private final @Nullable Label handler;
    private int[] list = EMPTY;
    private int n;
    private @Nullable Operator operator;
    private @Nullable QuotedExpression subject;
    private @Nullable Label jump;

    int target = NONE;

    /** Whether the target is a temporary that nothing else has written. */
    boolean fresh;

    PendingInstruction(Assembler assembler, Op op, int[] operands, int statement) {
        this.assembler = assembler;
        this.op = op;
        this.operands = operands;
        this.position = assembler.position;
        this.statement = statement;
        this.handler = assembler.handler;
    }

    PendingInstruction with(int number) {
        n = number;
        return this;
    }

    PendingInstruction with(boolean flag) {
        return with(flag ? 1 : 0);
    }

    PendingInstruction with(Operator applied) {
        operator = applied;
        return this;
    }

    PendingInstruction list(int... listed) {
        list = listed;
        return this;
    }

    /** Names the expression that error messages are about. */
    PendingInstruction about(@Nullable Expression expression) {
        subject = expression == null ? null : new ExpressionPrinter(expression);
        return this;
    }

    PendingInstruction to(Label label) {
        jump = label;
        return this;
    }

    PendingInstruction into(int register) {
        target = register;
        return this;
    }

    /** Gives the result a temporary of its own. */
    int result() {
        target = assembler.temporary();
        fresh = true;
        return target;
    }

    Instruction finish() {
        return new Instruction(
                op,
                target,
                operand(0),
                operand(1),
                operand(2),
                list,
                n,
                operator,
                subject,
                jump == null ? NONE : jump.address,
                handler == null ? NONE : handler.address,
                position,
                statement,
                Instruction.cacheFor(op));
    }

    private int operand(int index) {
        return index < operands.length ? operands[index] : NONE;
    }
}

package org.loopspec.js.compile;

import static org.loopspec.js.code.Instruction.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.code.Body;
import org.loopspec.js.code.Code;
import org.loopspec.js.code.EvalScope;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.Signature;

/** Collects the instructions and constants of one function, and hands out its registers like a stack. */
abstract class Assembler {
    /** The operand that is undefined. */
    static final int UNDEFINED = NONE;

    final Compilation compilation;

    /** The offset that new instructions are ascribed to. */
    int position;

    /** Where new instructions send their exceptions. */
    @Nullable
    Label handler;

    /** The first free register. Setting it back frees those above. */
    int top;

    final int ordinal;
    private final List<PendingInstruction> drafts = new ArrayList<>();
    private final List<Value> constants = new ArrayList<>();
    private final Map<Value, Integer> constantNumbers = new HashMap<>();
    private final List<Code> functions = new ArrayList<>();
    private final List<EvalScope> evalScopes = new ArrayList<>();
    private int registers;
    private int parameters;
    private int loops;
    private int labelled = NONE;
    private int statement = NONE;

    Assembler(Compilation compilation) {
        this.compilation = compilation;
        this.ordinal = compilation.number();
        constant(Value.UNDEFINED);
    }

    final PendingInstruction emit(Op op, int... operands) {
        PendingInstruction draft = new PendingInstruction(this, op, operands, statement);
        statement = NONE;
        drafts.add(draft);
        return draft;
    }

    /** Emits an instruction, and gives the temporary that has its result. */
    final int compute(Op op, int... operands) {
        return emit(op, operands).result();
    }

    final void jump(Label label) {
        emit(Op.JUMP).to(label);
    }

    final void bind(Label label) {
        labelled = drafts.size();
        label.address = labelled;
    }

    /** A label for the next instruction. */
    final Label here() {
        Label label = new Label();
        bind(label);
        return label;
    }

    /** Makes the next instruction the one at which observers hear of a statement. */
    final void beginStatement(int offset) {
        position = offset;
        statement = offset;
    }

    /** Announces a loop, and gives its number. */
    final int beginLoop() {
        emit(Op.LOOP_START).with(loops);
        return loops++;
    }

    /** Sets the first registers aside for the arguments. */
    final void reserveParameters(int count) {
        parameters = count;
        registers = count;
        top = count;
    }

    final int temporary() {
        registers = Math.max(registers, top + 1);
        return top++;
    }

    /** A temporary that starts with an operand's value. */
    final int copy(int operand) {
        return emit(Op.MOVE, operand).into(temporary()).target;
    }

    final void move(int register, int operand) {
        if (register != operand) {
            emit(Op.MOVE, operand).into(register);
        }
    }

    /** Like {@link #move} for an operand that is not used again, so that it may be computed in place. */
    final void give(int register, int operand) {
        PendingInstruction last = justComputed(operand);
        if (last == null) {
            move(register, operand);
        } else {
            last.into(register).fresh = false;
        }
    }

    /** Frees the registers from a mark on, but for the one that has a result. */
    final int keepOnly(int mark, int result) {
        PendingInstruction last = justComputed(result);
        if (result >= mark && last != null) {
            top = mark;
            return last.result();
        }
        top = Math.max(mark, result + 1);
        return result;
    }

    private @Nullable PendingInstruction justComputed(int operand) {
        PendingInstruction last = drafts.isEmpty() || labelled == drafts.size() ? null : drafts.get(drafts.size() - 1);
        return last != null && last.fresh && last.target == operand ? last : null;
    }

    final int constant(Value value) {
        Integer number = constantNumbers.get(value);
        if (number == null) {
            number = constants.size();
            constants.add(value);
            constantNumbers.put(value, number);
        }
        return ~number;
    }

    final int constant(String text) {
        if (compilation.isLearning) {
            return UNDEFINED;
        }
        return constant(Str.interned(text));
    }

    /** Adds an inner function, and gives its number. */
    final int adopt(Code function) {
        functions.add(function);
        return functions.size() - 1;
    }

    final int adopt(EvalScope scope) {
        evalScopes.add(scope);
        return evalScopes.size() - 1;
    }

    final Code assemble(Signature signature) {
        Instruction[] instructions = new Instruction[compilation.isLearning ? 0 : drafts.size()];
        for (int i = 0; i < instructions.length; i++) {
            instructions[i] = drafts.get(i).finish();
        }
        Value[] values = constants.toArray(new Value[0]);
        Body body = new Body(instructions, values, functions, evalScopes, registers, parameters);
        return new Code(compilation.source, ordinal, signature, () -> body);
    }
}

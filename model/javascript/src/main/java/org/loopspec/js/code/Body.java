package org.loopspec.js.code;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Value;

/** The instructions of a function, and what they refer to. Nobody changes its arrays, so threads may share it. */
public final class Body {
    public final Instruction[] instructions;
    public final Value[] constants;
    public final List<Code> functions;
    public final List<EvalScope> evalScopes;
    public final int registers;

    /** So many of the first registers start with the arguments. */
    public final int parameters;

    /** Whether it needs its arguments as a list too. */
    public final boolean listsArguments;

    /** About how many instructions of it have been interpreted. Threads race on this, and on the next, harmlessly. */
    public int heat;

    public @Nullable Translation translation;

    private volatile int @Nullable [][] live;
    private volatile int @Nullable [][] liveWithoutIdleSums;
    private volatile @Nullable Map<Integer, AwaitKind> awaitKinds;

    public Body(
            Instruction[] instructions,
            Value[] constants,
            List<Code> functions,
            List<EvalScope> evalScopes,
            int registers,
            int parameters) {
        this.instructions = instructions;
        this.constants = constants;
        this.functions = List.copyOf(functions);
        this.evalScopes = List.copyOf(evalScopes);
        this.registers = registers;
        this.parameters = parameters;
        boolean lists = false;

        for (Instruction instruction : instructions) {
            lists |= instruction.op() == Op.REST || instruction.op() == Op.ARGUMENTS;
        }
        this.listsArguments = lists;
    }

    /** The registers that may still be read after the {@code AWAIT}, {@code YIELD} or {@code LOOP} at an address. */
    public int[] liveAt(int address) {
        int[][] known = live;
        if (known == null) {
            known = Liveness.of(instructions, false);
            live = known;
        }
        return known[address];
    }

    /** Whether a register that is live at an address feeds only arithmetic whose results are never used. */
    public boolean isIdle(int register, int address) {
        int[][] known = liveWithoutIdleSums;
        if (known == null) {
            known = Liveness.of(instructions, true);
            liveWithoutIdleSums = known;
        }
        return Arrays.binarySearch(known[address], register) < 0;
    }

    /** The kind of each {@code AWAIT}, by its address. */
    public Map<Integer, AwaitKind> awaitKinds(Signature signature) {
        Map<Integer, AwaitKind> known = awaitKinds;
        if (known == null) {
            known = AwaitKinds.of(this, signature);
            awaitKinds = known;
        }
        return known;
    }
}

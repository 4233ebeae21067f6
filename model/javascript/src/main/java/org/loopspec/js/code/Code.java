package org.loopspec.js.code;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.ObjectTemplate;
import org.loopspec.js.Site;
import org.loopspec.js.Value;

/** A compiled function, script or module. Nobody changes its arrays, so threads may share it. */
public final class Code {
    public final SourceText source;
    public final Signature signature;
    public final Instruction[] instructions;
    public final Value[] constants;
    public final List<Code> functions;
    public final List<EvalScope> evalScopes;
    public final int registers;
    public final ObjectTemplate shape;

    /** Stands for this code in fingerprints. */
    public final long identity;

    /** Whether every return gives undefined. */
    public final boolean returnsNothing;

    private volatile int @Nullable [][] live;
    private volatile int @Nullable [][] telling;
    private volatile @Nullable BitSet idlePoints;

    /** The ordinal tells the functions of one source apart. */
    public Code(
            SourceText source,
            int ordinal,
            Signature signature,
            Instruction[] instructions,
            Value[] constants,
            List<Code> functions,
            List<EvalScope> evalScopes,
            int registers) {
        this.evalScopes = List.copyOf(evalScopes);
        this.source = source;
        this.signature = signature;
        this.instructions = instructions;
        this.constants = constants;
        this.functions = List.copyOf(functions);
        this.registers = registers;
        this.shape = ObjectTemplate.ofFunction(signature.name(), signature.length());
        this.identity = source.digest() + ordinal;
        boolean nothing = true;
        for (Instruction instruction : instructions) {
            nothing &= instruction.op() != Op.RETURN || instruction.a() == Instruction.NONE;
        }
        this.returnsNothing = nothing;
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
        int[][] known = telling;
        if (known == null) {
            known = Liveness.of(instructions, true);
            telling = known;
        }
        return Arrays.binarySearch(known[address], register) < 0;
    }

    /** Whether the {@code AWAIT} at an address is one at which a consumer idles between items. */
    public boolean idlesAt(int address) {
        BitSet known = idlePoints;
        if (known == null) {
            known = IdlePoints.of(instructions, constants);
            idlePoints = known;
        }
        return known.get(address);
    }

    /** The place at an offset in this function's source. */
    public Site site(int position) {
        return source.site(signature.name(), position);
    }
}

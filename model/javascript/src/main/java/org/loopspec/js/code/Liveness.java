package org.loopspec.js.code;

import java.util.Arrays;
import java.util.BitSet;

/** Finds the registers whose values still matter, so that the others cannot keep equal states apart. */
final class Liveness {
    private final Instruction[] code;
    private final BitSet[] before;

    private final boolean ignoresIdleSums;

    private Liveness(Instruction[] code, boolean ignoresIdleSums) {
        this.code = code;
        this.ignoresIdleSums = ignoresIdleSums;
        this.before = new BitSet[code.length + 1];
        Arrays.fill(before, new BitSet());
    }

    /** The live registers at each address where a frame is kept or compared, with or without those of idle sums. */
    static int[][] of(Instruction[] code, boolean ignoresIdleSums) {
        Liveness analysis = new Liveness(code, ignoresIdleSums);
        boolean changed = true;
        while (changed) {
            changed = analysis.sweep();
        }
        int[][] live = new int[code.length][];
        for (int address = 0; address < code.length; address++) {
            Op op = code[address].op();
            if (op == Op.AWAIT || op == Op.YIELD || op == Op.LOOP) {
                live[address] = members(analysis.across(address));
            }
        }
        return live;
    }

    private boolean sweep() {
        boolean changed = false;
        for (int address = code.length - 1; address >= 0; address--) {
            Instruction instruction = code[address];
            BitSet live = across(address);
            if (!ignoresIdleSums || !isIdleSum(address)) {
                use(live, instruction.a(), instruction.b(), instruction.c());
            }
            use(live, instruction.list());
            changed |= !live.equals(before[address]);
            before[address] = live;
        }
        return changed;
    }

    /** The registers that must keep their values while an instruction runs. */
    private BitSet across(int address) {
        Instruction instruction = code[address];
        BitSet live = new BitSet();
        if (continues(instruction.op())) {
            live.or(before[address + 1]);
        }
        if (instruction.jump() != Instruction.NONE) {
            live.or(before[instruction.jump()]);
        }
        if (instruction.target() != Instruction.NONE) {
            live.clear(instruction.target());
        }
        if (instruction.handler() != Instruction.NONE) {
            live.or(before[instruction.handler()]);
        }
        return live;
    }

    /** Whether an instruction does arithmetic whose result nothing needs. */
    private boolean isIdleSum(int address) {
        Op op = code[address].op();
        return (op == Op.INCREMENT || op == Op.ADD || op == Op.SUBTRACT || op == Op.MULTIPLY || op == Op.ARITHMETIC)
                && !before[address + 1].get(code[address].target());
    }

    static boolean continues(Op op) {
        return op != Op.JUMP && op != Op.LOOP && op != Op.RETURN && op != Op.THROW && op != Op.RETHROW;
    }

    private static void use(BitSet live, int... operands) {
        for (int operand : operands) {
            if (operand >= 0) {
                live.set(operand);
            }
        }
    }

    private static int[] members(BitSet set) {
        int[] members = new int[set.cardinality()];
        int member = -1;
        for (int i = 0; i < members.length; i++) {
            member = set.nextSetBit(member + 1);
            members[i] = member;
        }
        return members;
    }
}

package org.loopspec.js.code;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/** Where control can go in a function, if nothing throws. */
final class ControlFlow {
    private ControlFlow() {}

    static BitSet reachable(Instruction[] code, int start) {
        return reachable(code, start, address -> true);
    }

    /** Goes on only from the addresses that it may pass. */
    static BitSet reachable(Instruction[] code, int start, IntPredicate mayPass) {
        BitSet reached = new BitSet();
        Deque<Integer> ahead = new ArrayDeque<>(List.of(start));
        while (!ahead.isEmpty()) {
            int address = ahead.pop();
            if (address < code.length && !reached.get(address)) {
                reached.set(address);
                if (mayPass.test(address) && Liveness.continues(code[address].op())) {
                    ahead.push(address + 1);
                }
                if (mayPass.test(address) && code[address].jump() != Instruction.NONE) {
                    ahead.push(code[address].jump());
                }
            }
        }
        return reached;
    }

    static boolean hasReturn(Instruction[] code, BitSet addresses) {
        return addresses.stream().anyMatch(address -> code[address].op() == Op.RETURN);
    }
}

package org.loopspec.js.code;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import org.loopspec.js.Str;
import org.loopspec.js.Value;

/**
 * Finds the {@code await}s at which a consumer idles between items. Such an {@code await} can be the first of a pass
 * through a loop that has no bound of its own, and the function calls nothing once it has left that loop. Or it is the
 * first of a function that loops by calling itself.
 */
final class IdlePoints {
    private final Instruction[] code;
    private final Value[] constants;

    private IdlePoints(Instruction[] code, Value[] constants) {
        this.code = code;
        this.constants = constants;
    }

    /** The addresses of those {@code await}s. */
    static BitSet of(Instruction[] code, Value[] constants, Signature signature) {
        IdlePoints analysis = new IdlePoints(code, constants);
        BitSet points = new BitSet();
        for (int end = 0; end < code.length; end++) {
            if (code[end].op() == Op.LOOP && !analysis.isBounded(code[end].jump(), end)) {
                analysis.addFirstAwaits(code[end].jump(), end, points);
            }
        }
        if (analysis.alwaysCallsItself(signature)) {
            analysis.reachable(0, address -> code[address].op() != Op.AWAIT).stream()
                    .filter(address -> code[address].op() == Op.AWAIT)
                    .forEach(points::set);
        }
        return points;
    }

    /** Whether a function loops by calling itself: it does so on every way to its end. */
    static boolean restarts(Instruction[] code, Value[] constants, Signature signature) {
        return new IdlePoints(code, constants).alwaysCallsItself(signature);
    }

    private boolean alwaysCallsItself(Signature signature) {
        IntPredicate callsItself = address -> isCallOf(code[address], signature);
        BitSet before = reachable(0, callsItself.negate());
        return before.stream().anyMatch(callsItself)
                && before.stream().noneMatch(address -> code[address].op() == Op.RETURN);
    }

    private static boolean isCallOf(Instruction instruction, Signature signature) {
        QuotedExpression callee = instruction.subject();
        return instruction.op() == Op.CALL
                && callee != null
                && (callee.text().equals("this.".concat(signature.name()))
                        || (signature.role() != Signature.Role.METHOD
                                && callee.text().equals(signature.name())));
    }

    /** Whether a loop's first test counts, or steps through a collection. */
    private boolean isBounded(int head, int end) {
        boolean counts = false;
        for (int address = head; address < end && code[address].op() != Op.AWAIT; address++) {
            Op op = code[address].op();
            counts |= op == Op.STEP
                    || op == Op.COMPARE
                    || op == Op.JUMP_ON_ORDER
                    || op == Op.INCREMENT
                    || readsLength(code[address]);
            if (code[address].jump() != Instruction.NONE) {
                return counts && code[address].jump() > end;
            }
        }
        return false;
    }

    private boolean readsLength(Instruction instruction) {
        return instruction.op() == Op.GET_NAMED && constants[~instruction.b()].equals(Str.LENGTH);
    }

    private void addFirstAwaits(int head, int end, BitSet points) {
        BitSet pass = reachable(head, address -> address <= end && code[address].op() != Op.AWAIT);
        for (int address = pass.nextSetBit(head);
                address >= 0 && address < end;
                address = pass.nextSetBit(address + 1)) {
            if (code[address].op() == Op.AWAIT && !hasWorkAfterLoop(address)) {
                points.set(address);
            }
        }
    }

    /** Whether a call that the program wrote lies ahead, from which there is no way back to this address. */
    private boolean hasWorkAfterLoop(int await) {
        return reachable(await, address -> true).stream()
                .filter(address -> code[address].op() == Op.CALL || code[address].op() == Op.CONSTRUCT)
                .filter(address -> code[address].subject() != null)
                .anyMatch(call -> !reachable(call, address -> true).get(await) && canReturn(call));
    }

    private boolean canReturn(int start) {
        return reachable(start, address -> true).stream().anyMatch(address -> code[address].op() == Op.RETURN);
    }

    /** The addresses that control can reach with no exception, going on only from those that it may pass. */
    private BitSet reachable(int start, IntPredicate mayPass) {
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
}

package org.loopspec.js.code;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the kind of each {@code await} of a function from how values flow around it, and never from a name. A consumer
 * is a loop with no bound of its own. It idles where it waits for neither a lock nor the work on an item.
 */
final class AwaitKinds {
    private final Instruction[] code;
    private final DataFlow flow;
    private final Map<Integer, AwaitKind> kinds = new HashMap<>();

    private AwaitKinds(Instruction[] code) {
        this.code = code;
        this.flow = new DataFlow(code);
    }

    /** By address. */
    static Map<Integer, AwaitKind> of(Body body, Signature signature) {
        Instruction[] code = body.instructions;
        AwaitKinds analysis = new AwaitKinds(code);
        analysis.findLocks();
        for (int end = 0; end < code.length; end++) {
            if (code[end].op() == Op.LOOP && !Repetition.isBounded(body, analysis.flow, code[end].jump(), end)) {
                analysis.new Pass(code[end].jump(), end, address -> false).findIdle();
            }
        }
        if (Repetition.callsWithoutBound(body, signature)) {
            analysis.new Pass(0, code.length, address -> Repetition.isCallOf(code[address], signature)).findIdle();
        }
        analysis.awaits(0, code.length)
                .forEach(await -> analysis.kinds.putIfAbsent(
                        await, analysis.callsAfter(await).findAny().isEmpty() ? AwaitKind.LAST : AwaitKind.OTHER));
        return Map.copyOf(analysis.kinds);
    }

    private IntStream awaits(int from, int to) {
        return IntStream.range(from, to).filter(address -> is(address, Op.AWAIT));
    }

    private boolean is(int value, Op op) {
        return value >= 0 && code[value].op() == op;
    }

    /** Whether an instruction is a call that the program wrote. */
    private boolean isCall(int value) {
        return (is(value, Op.CALL) || is(value, Op.CONSTRUCT)) && code[value].subject() != null;
    }

    /** The calls that lie ahead, apart from those that only lead to a {@code throw}. */
    private IntStream callsAfter(int address) {
        return ControlFlow.reachable(code, address).stream()
                .filter(this::isCall)
                .filter(call -> ControlFlow.hasReturn(code, ControlFlow.reachable(code, call))
                        || ControlFlow.reachable(code, call).get(address));
    }

    /** A lock matters if it is held across another {@code await}, is taken while one is held, or may be left held. */
    private void findLocks() {
        int heldUntil = 0;
        for (int await : awaits(0, code.length).toArray()) {
            IntPredicate releases =
                    call -> call > await && isCall(call) && !flow.isUsed(call) && givesBack(call, await);
            int last =
                    IntStream.range(await, code.length).filter(releases).max().orElse(await);
            if (last > await
                    && (await < heldUntil
                            || awaits(await + 1, last).findAny().isPresent()
                            || mayLeak(await, last, releases))) {
                kinds.put(await, AwaitKind.LOCK);
                heldUntil = Math.max(heldUntil, last);
            }
        }
    }

    /** Whether a pass can skip the release. {@code await f(); g()} and {@code await this.f(); this.g()} are not taken for a lock. */
    private boolean mayLeak(int await, int release, IntPredicate releases) {
        return (flow.isUsed(await) || !Set.of("", "this.").contains(ownerOf(release)))
                && ControlFlow.reachable(code, await + 1, releases.negate()).get(await);
    }

    /**
     * Either the result of the await serves for nothing but such calls, as in {@code release()}. Or it has none, and the
     * call is like the one that was awaited, as {@code forks[i].put()} is like {@code forks[i].take()}.
     */
    private boolean givesBack(int call, int await) {
        if (flow.isUsed(await)) {
            return isBareCallOf(call, await) && flow.users(await).allMatch(user -> isOnlyCalled(user, await));
        }
        int taking = flow.operand(await);
        return is(taking, Op.CALL)
                && isCall(taking)
                && ownerOf(call).equals(ownerOf(taking))
                && !calleeOf(call).equals(calleeOf(taking))
                && flow.arguments(call).count() == flow.arguments(taking).count();
    }

    private boolean isBareCallOf(int call, int value) {
        return isCall(call)
                && (flow.operand(call) == value || flow.receiver(call) == value)
                && !flow.isUsed(call)
                && flow.arguments(call).findAny().isEmpty();
    }

    private boolean isOnlyCalled(int user, int value) {
        return isBareCallOf(user, value)
                || (is(user, Op.GET_NAMED) && flow.users(user).allMatch(call -> isBareCallOf(call, value)));
    }

    private String calleeOf(int call) {
        QuotedExpression callee = code[call].subject();
        return callee == null ? "" : callee.text();
    }

    private String ownerOf(int call) {
        String callee = calleeOf(call);
        return callee.substring(0, callee.lastIndexOf('.') + 1);
    }

    /** One pass through a consumer's loop, or through a function that loops by calling itself. */
    private final class Pass {
        private final int head;
        private final int end;
        private final IntPredicate isSelfCall;

        /** The values that this pass has got from a call or an await, and what it has made of them. */
        private final BitSet items = new BitSet();

        Pass(int head, int end, IntPredicate isSelfCall) {
            this.isSelfCall = isSelfCall;
            this.head = head;
            this.end = end;
            for (int address = head; address < end; address++) {
                boolean isItem = is(address, Op.NEW_ARRAY)
                        ? flow.inputs(address).anyMatch(this::worksOnItem)
                        : is(address, Op.AWAIT)
                                || is(address, Op.STEP)
                                || is(address, Op.CALL)
                                || flow.inputs(address).anyMatch(this::isItem);
                items.set(address, isItem);
            }
        }

        private boolean isItem(int value) {
            return value >= 0 && items.get(value);
        }

        /** Whether a value is the result of a call that was given an item. In a chain of calls, the first counts. */
        private boolean worksOnItem(int value) {
            if (!isCall(value)) {
                return false;
            }
            int receiver = flow.receiver(value);
            boolean isChained = isCall(receiver) && calleeOf(value).contains("(");
            return flow.arguments(value).anyMatch(this::isItem)
                    || (isChained ? worksOnItem(receiver) : isItem(flow.operand(value)));
        }

        private boolean isRecursion() {
            return end == code.length;
        }

        void findIdle() {
            boolean handlesItems = IntStream.range(head, end).anyMatch(this::worksOnItem);
            BitSet first = ControlFlow.reachable(code, head, address -> address < end && !is(address, Op.AWAIT));
            awaits(head, end)
                    .filter(await -> first.get(await) || handlesItems)
                    .filter(await -> (first.get(await) && fetchesForEveryPass(await))
                            || (!worksOnItem(flow.operand(await)) && !hasItemInHand(await)))
                    .filter(await -> (isRecursion() || comesRound(await)) && !hasWorkAfterLoop(await, handlesItems))
                    .forEach(await -> kinds.putIfAbsent(await, AwaitKind.IDLE));
        }

        /**
         * Whether no pass gets by without the result of an await, and no call has said that there is work. What comes
         * before it then only finds the queue, as in {@code await queues.get(name).take()}.
         */
        private boolean fetchesForEveryPass(int await) {
            return !isRecursion()
                    && flow.isUsed(await)
                    && !ControlFlow.reachable(code, head, address -> address < end && address != await)
                            .get(end)
                    && Repetition.exitTests(code, head, end)
                            .noneMatch(test -> test < await && flow.inputs(test).anyMatch(this::isItem));
        }

        /** Whether an await gives nothing, and always follows one that has given an item or a lock. */
        private boolean hasItemInHand(int await) {
            return !flow.isUsed(await)
                    && awaits(head, await)
                            .filter(earlier -> flow.isUsed(earlier) || kinds.get(earlier) == AwaitKind.LOCK)
                            .anyMatch(earlier -> IntStream.range(earlier, await)
                                    .noneMatch(jump -> code[jump].jump() > await && code[jump].jump() <= end));
        }

        /** A loop that goes round only when something throws is a retry. */
        private boolean comesRound(int await) {
            return ControlFlow.reachable(code, await + 1).get(await);
        }

        /**
         * Whether the loop is a step on the way to other work. It is not if it handles items from a queue that it was
         * given, and afterwards only makes calls that use no result of the loop, such as a line in a log.
         */
        private boolean hasWorkAfterLoop(int await, boolean handlesItems) {
            IntStream ahead = isRecursion()
                    ? callsAfter(0).filter(ControlFlow.reachable(code, 0, isSelfCall.negate())::get)
                    : callsAfter(await);
            int[] calls = ahead.filter(call -> !leadsToPass(call, await)).toArray();
            return calls.length > 0
                    && (!handlesItems
                            || IntStream.range(0, head).anyMatch(value -> isOwnSource(value, await))
                            || IntStream.range(head, end).filter(isSelfCall).anyMatch(this::worksOnItem)
                            || !IntStream.of(calls)
                                    .flatMap(flow::arguments)
                                    .allMatch(value -> isIndependentOfLoop(value, await)));
        }

        /** Whether an instruction comes before the end of the loop. */
        private boolean leadsToPass(int address, int await) {
            BitSet ahead = ControlFlow.reachable(code, address);
            return isRecursion() ? ahead.stream().anyMatch(isSelfCall) : ahead.get(await);
        }

        /** Whether a value from before the loop is an object that the function made and handed out, or a cursor. */
        private boolean isOwnSource(int value, int await) {
            return isCall(value)
                    ? flow.users(value).anyMatch(user -> user < head && isCall(user))
                    : is(value, Op.MOVE) && flow.users(value).anyMatch(user -> user == flow.operand(await));
        }

        /** Whether a value is made of nothing but constants, arguments and {@code this}, and so is no result. */
        private boolean isIndependentOfLoop(int value, int await) {
            boolean isVariable = is(value, Op.LOAD) || is(value, Op.CAPTURED) || is(value, Op.LOAD_GLOBAL);
            return value < 0
                    || is(value, Op.RECEIVER)
                    || (!leadsToPass(value, await)
                            && !isVariable
                            && flow.inputs(value).allMatch(input -> isIndependentOfLoop(input, await)));
        }
    }
}

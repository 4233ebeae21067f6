package org.loopspec.js.code;

import java.util.BitSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.loopspec.js.Str;

/** Tells the loops and recursions that have no bound of their own from those that count. */
public final class Repetition {
    private static final Set<Str> SIZES = Set.of(Str.LENGTH, Str.of("size"));

    private Repetition() {}

    /** Whether a function goes on to call another, or itself, and no count decides whether it does. */
    public static boolean callsWithoutBound(Body body, Signature callee) {
        Instruction[] code = body.instructions;
        IntPredicate callsIt = address -> isCallOf(code[address], callee);
        BitSet before = ControlFlow.reachable(code, 0, callsIt.negate());
        if (before.stream().noneMatch(callsIt)) {
            return false;
        }
        int[] exits = exitTests(code, before.stream(), callsIt).toArray();
        boolean countsDown = IntStream.range(0, code.length).anyMatch(address -> code[address].op() == Op.SUBTRACT);
        return exits.length == 0 || !(countsDown || IntStream.of(exits).anyMatch(test -> testsCount(body, test)));
    }

    /** Whether a function counts anywhere. */
    public static boolean hasCounter(Body body) {
        return IntStream.range(0, body.instructions.length)
                .anyMatch(address -> body.instructions[address].op() == Op.SUBTRACT || counts(body, address));
    }

    /** Whether a loop counts its passes, or begins each by taking an element out of a collection. */
    static boolean isBounded(Body body, DataFlow flow, int head, int end) {
        Instruction[] code = body.instructions;
        int first = head;
        while (first < end && code[first].op() != Op.AWAIT && code[first].jump() == Instruction.NONE) {
            first++;
        }
        if (code[first].jump() > end && testsCount(body, first)) {
            return true;
        }
        int firstTest = first;
        return exitTests(code, head, end)
                .anyMatch(test -> flow.inputs(test)
                        .anyMatch(value -> isCounter(code, flow, value, head, end)
                                || (test == firstTest && isElement(code, flow, value, head))));
    }

    /** The tests of a loop at which it can end without throwing. */
    static IntStream exitTests(Instruction[] code, int head, int end) {
        return IntStream.range(head, end)
                .filter(test -> waysOn(code, test)
                        .anyMatch(next -> !ControlFlow.reachable(code, next, address -> address < end)
                                        .get(end)
                                && ControlFlow.hasReturn(code, ControlFlow.reachable(code, next))));
    }

    /** The tests that decide between a call and returning without it. */
    private static IntStream exitTests(Instruction[] code, IntStream addresses, IntPredicate isCall) {
        return addresses.filter(test -> waysOn(code, test).anyMatch(next -> reaches(code, next, isCall))
                && waysOn(code, test)
                        .anyMatch(next -> !reaches(code, next, isCall)
                                && ControlFlow.hasReturn(code, ControlFlow.reachable(code, next))));
    }

    private static boolean reaches(Instruction[] code, int start, IntPredicate goal) {
        return ControlFlow.reachable(code, start).stream().anyMatch(goal);
    }

    /** The two ways on from a conditional jump, and none from any other instruction. */
    private static IntStream waysOn(Instruction[] code, int test) {
        boolean branches = code[test].jump() != Instruction.NONE && Liveness.continues(code[test].op());
        return branches && code[test].op() != Op.YIELD ? IntStream.of(test + 1, code[test].jump()) : IntStream.empty();
    }

    /** Whether a test, or the straight code that leads to it, counts. */
    private static boolean testsCount(Body body, int test) {
        Instruction[] code = body.instructions;
        return IntStream.iterate(test, address -> address - 1)
                .takeWhile(address -> address == test
                        || (address >= 0 && code[address].op() != Op.AWAIT && code[address].jump() == Instruction.NONE))
                .anyMatch(address -> counts(body, address));
    }

    /** Whether a value is one that the loop increments or decrements, before or after that. */
    private static boolean isCounter(Instruction[] code, DataFlow flow, int value, int head, int end) {
        IntPredicate steps = address -> address >= head && address < end && code[address].op() == Op.INCREMENT;
        return value != DataFlow.OUTSIDE
                && (steps.test(value)
                        || flow.users(value)
                                .anyMatch(user -> steps.test(user)
                                        || (code[user].op() == Op.TO_NUMERIC
                                                && flow.users(user).anyMatch(steps))));
    }

    /** Whether a tested value is the result of a call in the loop, and is then put to use: {@code job = jobs.shift()}. */
    private static boolean isElement(Instruction[] code, DataFlow flow, int value, int head) {
        return value >= head && code[value].op() == Op.CALL && flow.users(value).count() > 1;
    }

    private static boolean counts(Body body, int address) {
        Instruction instruction = body.instructions[address];
        return switch (instruction.op()) {
            case STEP, COMPARE, JUMP_ON_ORDER, INCREMENT -> true;
            case GET_NAMED -> body.constants[~instruction.b()] instanceof Str name && SIZES.contains(name);
            default -> false;
        };
    }

    static boolean isCallOf(Instruction instruction, Signature signature) {
        QuotedExpression callee = instruction.subject();
        return instruction.op() == Op.CALL
                && callee != null
                && (callee.text().equals("this.".concat(signature.name()))
                        || (signature.role() != Signature.Role.METHOD
                                && callee.text().equals(signature.name())));
    }
}

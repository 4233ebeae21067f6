package org.loopspec.js.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Which instruction of a function made each value, and which use it. A value goes by the address of its maker, and is
 * followed through variables. The code is read from top to bottom, so where branches meet the later one counts.
 */
final class DataFlow {
    /** A constant, or an argument of the function. Arguments are told apart by further negative numbers. */
    static final int OUTSIDE = -1;

    /** For each address, the values of a, b, c and the list. */
    private final int[][] inputs;

    private final Map<Integer, List<Integer>> users = new HashMap<>();

    DataFlow(Instruction[] code) {
        inputs = new int[code.length][];
        Map<Integer, Integer> held = new HashMap<>();
        for (int address = 0; address < code.length; address++) {
            Instruction in = code[address];
            int made = address;
            inputs[address] = new int[] {OUTSIDE, OUTSIDE, OUTSIDE};
            switch (in.op()) {
                case MOVE -> {
                    // Destructuring gives undefined in place of an element that is missing.
                    int earlier = valueIn(held, in.target());
                    boolean isMissing = in.a() == Instruction.NONE && earlier >= 0 && code[earlier].op() == Op.STEP;
                    made = isMissing ? earlier : in.a() < 0 ? address : valueIn(held, in.a());
                }
                case STORE, INITIALIZE -> held.put(in.c(), in.a() < 0 ? address : valueIn(held, in.a()));
                case LOAD, CAPTURED, COPY_BOX -> made = held.merge(in.c(), address, (known, first) -> known);
                default -> {
                    inputs[address] = IntStream.concat(IntStream.of(in.a(), in.b(), in.c()), Arrays.stream(in.list()))
                            .map(operand -> valueIn(held, operand))
                            .toArray();
                    for (int input : inputs[address]) {
                        users.computeIfAbsent(input, unused -> new ArrayList<>())
                                .add(address);
                    }
                }
            }
            if (in.target() != Instruction.NONE) {
                held.put(in.target(), made);
            }
        }
    }

    private static int valueIn(Map<Integer, Integer> held, int operand) {
        return operand < 0 ? OUTSIDE : held.getOrDefault(operand, OUTSIDE - 1 - operand);
    }

    /** The value of an instruction's a: what it awaits, calls or looks into. */
    int operand(int address) {
        return inputs[address][0];
    }

    /** The value of a call's receiver. */
    int receiver(int call) {
        return inputs[call][1];
    }

    IntStream arguments(int call) {
        return inputs(call).skip(2).filter(value -> value != OUTSIDE);
    }

    IntStream inputs(int address) {
        return Arrays.stream(inputs[address]);
    }

    IntStream users(int value) {
        return users.getOrDefault(value, List.of()).stream().mapToInt(Integer::intValue);
    }

    boolean isUsed(int value) {
        return users.containsKey(value);
    }
}

package org.loopspec.js.regexp;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.Limits;

/** One search of a text (ECMA-262, 22.2.2). It backtracks on a stack of its own, so a long text cannot overflow Java's. */
final class Matcher {
    private static final int FAILED = -1;
    private static final int STEPS_PER_UNIT = 4;
    private static final int STEPS_PER_CHARGE = 4096;
    private static final int ENTRY = 3;

    private final Vm vm;
    private final Automaton automaton;
    private final String text;
    private final boolean unicode;
    final int[] registers;

    /**
     * Three numbers for each entry. A way still to be tried is a state, a position, and for a run the last position to
     * give back to, or else FAILED. A change to be undone is the complement of a register and its old value.
     */
    private int[] stack = new int[8 * ENTRY];

    private int top;
    private int steps;

    Matcher(Vm vm, Automaton automaton, String text, boolean unicode) {
        this.vm = vm;
        this.automaton = automaton;
        this.text = text;
        this.unicode = unicode;
        this.registers = new int[automaton.registers];
        Arrays.fill(registers, FAILED);
    }

    /** Tries each start from the first to the last. As in V8, a start can lie within a surrogate pair, though no character can. */
    boolean find(int first, int last) {
        CharTest opening =
                automaton.start.kind == State.Kind.CHAR || automaton.start.min > 0 ? automaton.start.test : null;
        int start = first;
        for (; start <= last; start++) {
            int end =
                    opening != null && advance(opening, start, false) == FAILED ? FAILED : run(automaton.start, start);
            if (end != FAILED) {
                registers[0] = start;
                registers[1] = end;
                break;
            }
        }
        vm.spend(((long) steps + start - first) / STEPS_PER_UNIT);
        return start <= last;
    }

    /** Where a match from a state and a position ends. A failure leaves the stack and the registers as they were. */
    private int run(State start, int from) {
        int base = top;
        State state = start;
        int at = from;
        while (state.kind != State.Kind.ACCEPT) {
            if (++steps > STEPS_PER_CHARGE) {
                vm.spend(steps / STEPS_PER_UNIT);
                steps = 0;
            }
            if (state.kind == State.Kind.LOOP) {
                state = chooseIteration(state, at);
                continue;
            }
            at = step(state, at);
            state = state.next;
            if (at == FAILED) {
                if (!undoDownToChoice(base)) {
                    return FAILED;
                }
                top -= ENTRY;
                state = automaton.states.get(stack[top]);
                at = stack[top + 1];
                if (stack[top + 2] != FAILED) {
                    at = giveBack(state, at, stack[top + 2]);
                    state = state.next;
                }
            }
        }
        return at;
    }

    private int step(State state, int at) {
        switch (state.kind) {
            case CHAR -> {
                return advance(requireNonNull(state.test), at, state.backward);
            }
            case RUN -> {
                return longestRun(state, at);
            }
            case LOOK -> {
                return look(state, at) ? at : FAILED;
            }
            case TERM -> {
                return term(state, at);
            }
            case CHOICE -> push(state.other.number, at, FAILED);
            case OPEN_GROUP -> assign(state.register + 2, at);
            case CLOSE_GROUP -> {
                int opened = registers[state.register + 2];
                assign(state.register, Math.min(opened, at));
                assign(state.register + 1, Math.max(opened, at));
            }
            case ENTER_LOOP -> assign(state.register, 0);
            case BEGIN_ITERATION -> {
                assign(state.register + 1, at);
                for (int group = state.min; group < state.max; group++) {
                    assign(Automaton.REGISTERS_PER_GROUP * group, FAILED);
                }
            }
            case END_ITERATION -> {
                if (at == registers[state.register + 1] && registers[state.register] >= state.next.min) {
                    return FAILED;
                }
                assign(state.register, registers[state.register] + 1);
            }
            default -> throw new IllegalStateException("Unexpected state " + state.kind);
        }
        return at;
    }

    private State chooseIteration(State loop, int at) {
        int count = registers[loop.register];
        if (count < loop.min || count >= loop.max) {
            return count < loop.min ? loop.other : loop.next;
        }
        boolean greedy = ((Term.Repeat) loop.term).greedy();
        push((greedy ? loop.next : loop.other).number, at, FAILED);
        return greedy ? loop.other : loop.next;
    }

    private int longestRun(State run, int from) {
        CharTest test = requireNonNull(run.test);
        int at = from;
        int shortest = from;
        int count = 0;
        for (int further; count < run.max && (further = advance(test, at, run.backward)) != FAILED; ) {
            at = further;
            if (++count == run.min) {
                shortest = at;
            }
        }
        steps += count / STEPS_PER_UNIT;
        if (count > run.min) {
            push(run.number, at, shortest);
        }
        return count < run.min ? FAILED : at;
    }

    /** Shortens a run by one character. */
    private int giveBack(State run, int end, int shortest) {
        int back = run.backward ? 1 : -1;
        int at = splitsPair(end + back) ? end + 2 * back : end + back;
        if (at != shortest) {
            push(run.number, at, shortest);
        }
        return at;
    }

    private int advance(CharTest test, int at, boolean backward) {
        int point = characterAt(at, backward);
        return point == FAILED || !test.accepts(point)
                ? FAILED
                : backward ? at - Character.charCount(point) : at + Character.charCount(point);
    }

    private int characterAt(int at, boolean backward) {
        if (at == (backward ? 0 : text.length())) {
            return FAILED;
        }
        char unit = text.charAt(backward ? at - 1 : at);
        if (!unicode || !Character.isSurrogate(unit)) {
            return unit;
        }
        return splitsPair(at) ? FAILED : backward ? text.codePointBefore(at) : text.codePointAt(at);
    }

    boolean splitsPair(int at) {
        return unicode
                && at > 0
                && at < text.length()
                && Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at));
    }

    /** A lookaround is never entered again, but what it captured must still be undone. */
    private boolean look(State state, int at) {
        int base = top;
        boolean matched = run(state.other, at) != FAILED;
        int kept = base;
        for (int entry = base; entry < top; entry += ENTRY) {
            if (stack[entry] < 0) {
                System.arraycopy(stack, entry, stack, kept, ENTRY);
                kept += ENTRY;
            }
        }
        top = kept;
        return matched != ((Term.Look) state.term).negated();
    }

    private int term(State state, int at) {
        if (state.term instanceof Term.Anchor anchor) {
            int beside = anchor.atStart() ? at - 1 : at;
            return beside < 0
                            || beside == text.length()
                            || (anchor.multiline() && CharSet.LINE_ENDS.contains(text.charAt(beside)))
                    ? at
                    : FAILED;
        }
        if (state.term instanceof Term.WordBoundary boundary) {
            boolean changes =
                    (advance(boundary.word(), at, true) == FAILED) != (advance(boundary.word(), at, false) == FAILED);
            return changes != boundary.negated() ? at : FAILED;
        }
        Term.BackReference reference = (Term.BackReference) state.term;
        for (int group : reference.groups()) {
            int register = Automaton.REGISTERS_PER_GROUP * group;
            if (registers[register] != FAILED) {
                return again(registers[register], registers[register + 1], at, state.backward, reference.flags());
            }
        }
        return at;
    }

    /** Matches an earlier part of the text once more. */
    private int again(int start, int end, int at, boolean backward, Flags flags) {
        int length = end - start;
        int from = backward ? at - length : at;
        if (from < 0
                || from + length > text.length()
                || (length > 0 && (splitsPair(from) || splitsPair(from + length)))) {
            return FAILED;
        }
        for (int i = 0; i < length; steps++) {
            int wanted = characterAt(start + i, false);
            int found = characterAt(from + i, false);
            if (wanted != found
                    && !(flags.ignoreCase() && new CharTest(CharSet.of(wanted), false, flags).accepts(found))) {
                return FAILED;
            }
            i += Character.charCount(wanted);
        }
        return backward ? from : from + length;
    }

    private void assign(int register, int value) {
        if (registers[register] != value) {
            push(~register, registers[register], 0);
            registers[register] = value;
        }
    }

    private void push(int first, int second, int third) {
        if (top == stack.length) {
            Limits.checkArrayLength(top / ENTRY);
            stack = Arrays.copyOf(stack, top * 2);
        }
        stack[top++] = first;
        stack[top++] = second;
        stack[top++] = third;
    }

    /** Undoes changes until a way that is still to be tried is on top, and says whether there is one above the base. */
    private boolean undoDownToChoice(int base) {
        for (; top > base && stack[top - ENTRY] < 0; top -= ENTRY) {
            registers[~stack[top - ENTRY]] = stack[top - ENTRY + 1];
        }
        return top > base;
    }
}

package org.loopspec.js.regexp;

import java.util.ArrayList;
import java.util.List;

/** Builds the graph of {@link State}s for a pattern, from its end to its start. */
final class Automaton {
    static final int REGISTERS_PER_GROUP = 3;

    final List<State> states = new ArrayList<>();
    final State start;
    int registers;

    Automaton(Term pattern, int groups) {
        registers = REGISTERS_PER_GROUP * groups;
        start = build(pattern, add(State.Kind.ACCEPT, pattern, false), false);
    }

    private State add(State.Kind kind, Term term, boolean backward) {
        State state = new State(kind, states.size(), term, backward);
        states.add(state);
        return state;
    }

    private State add(State.Kind kind, Term term, int register, State next, boolean backward) {
        State state = add(kind, term, backward);
        state.register = register;
        state.next = next;
        return state;
    }

    private State build(Term term, State next, boolean backward) {
        if (term instanceof Term.Sequence sequence) {
            List<Term> terms = sequence.terms();
            State first = next;
            for (int i = 0; i < terms.size(); i++) {
                first = build(terms.get(backward ? i : terms.size() - 1 - i), first, backward);
            }
            return first;
        }
        if (term instanceof Term.Alternatives alternatives) {
            return choice(alternatives, next, backward);
        }
        if (term instanceof Term.Group group) {
            int register = REGISTERS_PER_GROUP * group.number();
            State body = build(group.body(), add(State.Kind.CLOSE_GROUP, term, register, next, backward), backward);
            return add(State.Kind.OPEN_GROUP, term, register, body, backward);
        }
        if (term instanceof Term.Repeat repeat) {
            return repeat(repeat, next, backward);
        }
        if (term instanceof Term.Look look) {
            State state = add(State.Kind.LOOK, term, 0, next, backward);
            state.other = build(look.body(), add(State.Kind.ACCEPT, term, false), look.behind());
            return state;
        }
        State state = add(term instanceof Term.Char ? State.Kind.CHAR : State.Kind.TERM, term, 0, next, backward);
        state.test = term instanceof Term.Char character ? character.test() : null;
        return state;
    }

    private State choice(Term.Alternatives alternatives, State next, boolean backward) {
        List<Term> options = alternatives.options();
        State rest = build(options.get(options.size() - 1), next, backward);
        for (int i = options.size() - 2; i >= 0; i--) {
            State choice = add(State.Kind.CHOICE, alternatives, 0, build(options.get(i), next, backward), backward);
            choice.other = rest;
            rest = choice;
        }
        return rest;
    }

    private State repeat(Term.Repeat repeat, State next, boolean backward) {
        State loop = add(
                repeat.greedy() && repeat.body() instanceof Term.Char ? State.Kind.RUN : State.Kind.LOOP,
                repeat,
                registers,
                next,
                backward);
        loop.min = repeat.min();
        loop.max = repeat.max();
        if (loop.kind == State.Kind.RUN) {
            loop.test = ((Term.Char) repeat.body()).test();
            return loop;
        }
        registers += 2;
        State body =
                build(repeat.body(), add(State.Kind.END_ITERATION, repeat, loop.register, loop, backward), backward);
        loop.other = add(State.Kind.BEGIN_ITERATION, repeat, loop.register, body, backward);
        loop.other.min = repeat.firstGroup();
        loop.other.max = repeat.endGroup();
        return add(State.Kind.ENTER_LOOP, repeat, loop.register, loop, backward);
    }
}

package org.loopspec.js.regexp;

import org.jspecify.annotations.Nullable;

/**
 * One node of the graph that the {@link Matcher} walks. It is filled in by the {@link Automaton}, and never changed after.
 * A loop has two registers, its count and where its iteration began. A group has three: its start, its end, and where
 * it was last opened.
 */
final class State {
    enum Kind {
        /** One character. */
        CHAR,
        /** From min to max characters, as many as can be. */
        RUN,
        /** The next state, or failing that the other. */
        CHOICE,
        OPEN_GROUP,
        CLOSE_GROUP,
        ENTER_LOOP,
        /** Chooses between another iteration, which is the other state, and the next. */
        LOOP,
        /** Also clears the groups from min up to max. */
        BEGIN_ITERATION,
        END_ITERATION,
        /** A lookaround, whose body is the other state. */
        LOOK,
        /** An anchor, a word boundary or a back reference. */
        TERM,
        ACCEPT
    }

    final Kind kind;
    final int number;
    final Term term;
    final boolean backward;
    State next = this;
    State other = this;
    int register;
    int min;
    int max;

    @Nullable
    CharTest test;

    State(Kind kind, int number, Term term, boolean backward) {
        this.kind = kind;
        this.number = number;
        this.term = term;
        this.backward = backward;
    }
}

package org.loopspec.js.regexp;

import java.util.List;

/** A parsed pattern, or a part of one. */
sealed interface Term {
    int UNBOUNDED = Integer.MAX_VALUE;

    record Char(CharTest test) implements Term {}

    record Sequence(List<Term> terms) implements Term {}

    record Alternatives(List<Term> options) implements Term {}

    record Group(int number, Term body) implements Term {}

    /** The groups in its body are those from {@code firstGroup} up to {@code endGroup}. */
    record Repeat(Term body, int min, int max, boolean greedy, int firstGroup, int endGroup) implements Term {}

    record Look(Term body, boolean behind, boolean negated) implements Term {}

    record Anchor(boolean atStart, boolean multiline) implements Term {}

    record WordBoundary(CharTest word, boolean negated) implements Term {}

    /** A name can stand for several groups. Their list is complete only once the whole pattern is parsed. */
    record BackReference(List<Integer> groups, Flags flags) implements Term {}
}

package org.loopspec.loop;

import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One rule of a host's semantics.
 *
 * @param name stable; the same in traces, graphs and the docs
 * @param point where the loop must be for the rule to apply
 * @param guard the rest of its premise; it only reads
 * @param effect what it does to the draft of the next state
 * @param source the part of the host's source or standard that it restates
 */
public record Rule<S>(String name, Enum<?> point, Predicate<S> guard, Consumer<S> effect, String source) {

    public static <S> Rule<S> of(String name, Enum<?> point, Consumer<S> effect, String source) {
        return new Rule<>(name, point, draft -> true, effect, source);
    }

    public Rule<S> when(Predicate<S> premise) {
        return new Rule<>(name, point, premise, effect, source);
    }

    public Rule<S> doing(Consumer<S> otherEffect) {
        return new Rule<>(name, point, guard, otherEffect, source);
    }
}

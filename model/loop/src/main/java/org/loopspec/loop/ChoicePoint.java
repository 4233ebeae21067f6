package org.loopspec.loop;

import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A point of the loop at which a step may make a choice. At every other point, the state alone decides what happens.
 *
 * @param isOpen false if this state leaves nothing to choose here
 * @param question asks what the point's guards need to know, and leaves the answer in the draft: guards do not choose
 */
public record ChoicePoint<S>(Enum<?> point, Predicate<S> isOpen, Consumer<S> question) {
    /** A point whose rules choose in their effects. */
    public static <S> ChoicePoint<S> at(Enum<?> point) {
        return new ChoicePoint<>(point, draft -> true, draft -> {});
    }

    /** A point where the answer to a question decides which rule fires. */
    public static <S> ChoicePoint<S> at(Enum<?> point, Consumer<S> question) {
        return new ChoicePoint<>(point, draft -> true, question);
    }

    public ChoicePoint<S> when(Predicate<S> open) {
        return new ChoicePoint<>(point, open, question);
    }
}

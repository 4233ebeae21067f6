package org.loopspec.explorer;

import java.util.List;

/**
 * One way out of a state.
 *
 * @param work what it cost to compute, in the units of {@link Budget#work}
 */
public record Transition<S, O, E>(List<O> output, Progress progress, Target<S, E> target, long work) {
    /** Where a transition leads. */
    public sealed interface Target<S, E> {}

    /** To another state. */
    public record Next<S, E>(S state, Key key) implements Target<S, E> {}

    /** To the end of a run. */
    public record End<S, E>(E ending) implements Target<S, E> {}

    /** Nowhere: the option belongs to no run, or to none that is looked for. */
    public record Dead<S, E>() implements Target<S, E> {}

    /** It is not known where, because something ran out. */
    public record Cut<S, E>(Shortage shortage) implements Target<S, E> {}
}

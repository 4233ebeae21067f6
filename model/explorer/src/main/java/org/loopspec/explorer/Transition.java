package org.loopspec.explorer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way out of a state.
 *
 * @param work what it cost to compute, in the units of {@link Budget#work}
 */
public record Transition<S, O, E>(List<O> output, Progress progress, Target<S, E> target, long work) {
    /** Whether every run that begins with another transition from the same state can begin with this one. */
    boolean covers(Transition<S, O, E> other) {
        return target instanceof Next<S, E> mine
                && other.target instanceof Next<S, E> theirs
                && mine.region != null
                && theirs.region != null
                && mine.region.family().equals(theirs.region.family())
                && progress.equals(other.progress)
                && output.equals(other.output)
                && mine.region.includes(theirs.region);
    }

    /** Where a transition leads. */
    public sealed interface Target<S, E> {}

    /** To another state. With a region, it may be left out in favour of a state whose region includes it. */
    public record Next<S, E>(S state, Key key, @Nullable Region region) implements Target<S, E> {}

    /** To the end of a run. */
    public record End<S, E>(E ending) implements Target<S, E> {}

    /** Nowhere: the option belongs to no run, or to none that is looked for. */
    public record Dead<S, E>() implements Target<S, E> {}

    /** It is not known where, because something ran out. */
    public record Cut<S, E>(Shortage shortage) implements Target<S, E> {}
}

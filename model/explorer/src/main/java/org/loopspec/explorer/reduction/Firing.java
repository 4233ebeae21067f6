package org.loopspec.explorer.reduction;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * One way in which an event goes.
 *
 * @param signature names the code that it ran, for guessing which events are best tried first; never 0
 * @param work what it cost to compute
 */
public record Firing<S>(Footprint footprint, Result<S> result, long signature, long work) {
    /** The origin of an event that this firing has made. */
    public static final int NEW = -1;

    /**
     * What a firing touched, by the numbers of the state before it.
     *
     * @param accesses a set of {@link Accesses}
     * @param signals those of its locations that told it to go on, such as a count that it brought to its end. What it
     *     leads to comes after every earlier change of them
     * @param hindered the other events that it cancelled, or gave a new reason to wait
     */
    @SuppressWarnings("ArrayRecordComponent") // A set of numbers, which nobody changes.
    public record Footprint(long[] accesses, long[] signals, BitSet hindered) {
        public static final Footprint NONE = new Footprint(Accesses.NONE, Accesses.NONE, new BitSet());
    }

    /** Where a firing leads. */
    public sealed interface Result<S> {}

    /**
     * To another state.
     *
     * @param origins for each event there, its number in the state before, or {@link #NEW}
     * @param objects the same for each object
     */
    public record Next<S>(S state, IntUnaryOperator origins, IntUnaryOperator objects) implements Result<S> {}

    /** To the end of a run that is of no interest. */
    public record End<S>() implements Result<S> {}

    /** To something that ends the search: a run that is looked for, or one of which nothing can be said. */
    public record Stop<S>(S state) implements Result<S> {}
}

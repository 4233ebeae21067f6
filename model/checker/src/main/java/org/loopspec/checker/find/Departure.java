package org.loopspec.checker.find;

import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Choice;
import org.loopspec.loop.LoopChoice;

/**
 * A choice at which a run does not do as an unhurried host would.
 *
 * @param choice its position among the run's choices
 * @param option the option that is taken, or {@link #POSTPONE}
 * @param earlier the run's previous departure
 */
record Departure(int choice, int option, @Nullable Departure earlier) {
    /** The callback that would have come next is held back, and stays so while others go on. */
    static final int POSTPONE = -1;

    /** The callback that an option calls, if it is of that kind. */
    static LoopChoice.@Nullable Contender contender(Choice choice, int option) {
        if (choice instanceof LoopChoice.NextTask next) {
            return next.tasks().get(option);
        }
        return choice instanceof LoopChoice.NextIo io && option < io.count() ? io.request(option) : null;
    }
}

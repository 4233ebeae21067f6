package org.loopspec.js.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement or pattern that {@code break}, {@code continue} or {@code return} may leave. */
sealed interface ExitScope {
    /** A statement with a label. */
    record Labelled(String name, Label end) implements ExitScope {}

    /** A loop or a switch. */
    record Breakable(Label end) implements ExitScope {}

    /** The body of a loop. */
    record Turn(Label next) implements ExitScope {}

    /** The use of an iterator, and the handler outside it. */
    record Iterating(IteratorRegisters cursor, @Nullable Label outerHandler) implements ExitScope {}

    /**
     * What a {@code finally} block guards.
     *
     * @param reason the register that says which of the delayed exits to take afterwards
     * @param value the register with what is being returned or thrown
     */
    record Guarded(Label block, int reason, int value, List<Exit> delayed) implements ExitScope {}

    /** A way out of all but this many enclosures: to a label, or with none out of the function. */
    record Exit(int depth, @Nullable Label label) {}
}

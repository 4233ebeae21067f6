package org.loopspec.explorer;

import java.util.List;

/** What some run prints, and how that run goes on. */
public sealed interface Word<O, E> {
    List<O> output();

    /** The run ends. */
    record Finite<O, E>(List<O> output, E ending) implements Word<O, E> {}

    /** The run then goes round a cycle for ever. */
    record Endless<O, E>(List<O> output, Cycle cycle) implements Word<O, E> {}
}

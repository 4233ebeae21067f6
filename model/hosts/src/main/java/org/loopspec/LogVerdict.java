package org.loopspec;

import java.util.List;
import java.util.Optional;

/** Whether a program can print a given log. */
public sealed interface LogVerdict {
    /** It can, by this run of least lag. */
    record Possible(Outcome outcome) implements LogVerdict {}

    /**
     * It cannot.
     *
     * @param line the first line that cannot be printed, from 1; one past the last if the log cannot end there
     * @param alternatives what can come there instead
     */
    record Impossible(int line, List<Alternative> alternatives) implements LogVerdict {}

    /** No such run was found, but the search was not complete. So many lines of the log can be printed. */
    record Inconclusive(int possibleLines, Coverage coverage) implements LogVerdict {}

    /**
     * What some run prints after the possible part of a log.
     *
     * @param text the line, or empty if the run ends there
     * @param step the step that called the callback which prints it, or that ends the run
     */
    record Alternative(Optional<String> text, Step step, Schedule schedule) {}
}

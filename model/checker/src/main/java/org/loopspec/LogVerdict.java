package org.loopspec;

import java.util.List;
import java.util.Optional;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Rule;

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
     * @param rule the rule that puts it first: the one that calls its callback or ends the run, or run to completion if
     *     that callback printed the line before too
     * @param callback what prints it
     */
    record Alternative(Optional<String> text, Rule<?> rule, Optional<Callback> callback, Schedule schedule) {}
}

package org.loopspec;

import java.util.Optional;

/** The answer to a check. */
public record Verdict(Optional<Failure> failure, Coverage coverage) {
    /** A schedule that breaks the claim, of least lag. */
    public record Failure(Reason reason, Outcome outcome) {}

    /** Which part of the claim is broken. */
    public enum Reason {
        /** An uncaught error, an exit status other than 0, or starvation: the outcome's ending says which. */
        ENDING,
        /** A page reported an uncaught error or an unhandled rejection, and went on. */
        REPORTED_ERROR,
        /** Work that the top level started was unfinished when the host had nothing more to do. */
        HANG,
        ORDER,
        SECOND_OUTPUT
    }

    /** The three answers. */
    public enum Result {
        HOLDS,
        FAILS,
        INCONCLUSIVE
    }

    public Result result() {
        return failure.isPresent() ? Result.FAILS : coverage.complete() ? Result.HOLDS : Result.INCONCLUSIVE;
    }
}

package org.loopspec;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.loopspec.loop.Place;
import org.loopspec.node.modules.HarnessModules;

/** Checks a claim, and keeps back a verdict that would mislead. */
record ClaimCheck(Function<Claim, Verdict> search) {
    /** No line holds a line break, so none is ever this. */
    private static final String NO_LINE = "\n";

    Verdict of(Claim claim) {
        Verdict verdict = search.apply(claim);
        if (verdict.failure().isPresent() && lacksRunner(verdict.failure().get().outcome())) {
            throw new Refusal(Refusal.Kind.UNSUPPORTED, HarnessModules.USE_TEST, Place.HOST);
        }
        if (!verdict.coverage().withheld().isEmpty()) {
            // The program may fail only for want of the variable.
            return new Verdict(Optional.empty(), verdict.coverage());
        }
        if (claim instanceof Claim.Before before) {
            if (verdict.result() == Verdict.Result.HOLDS) {
                requirePrinted(before.second());
            } else if (verdict.failure()
                    .filter(failure -> failure.reason() == Verdict.Reason.ORDER)
                    .isPresent()) {
                requirePrinted(before.first());
            }
        }
        return verdict;
    }

    /** Whether a run crashes for want of one of the globals that a test runner supplies. */
    private static boolean lacksRunner(Outcome outcome) {
        return outcome.usual()
                && Pattern.compile("ReferenceError: (describe|suite|it|test|jest|before(Each|All)?) is not defined")
                        .matcher(outcome.output().stderr())
                        .find();
    }

    private void requirePrinted(String line) {
        if (search.apply(new Claim.Before(NO_LINE, line)).result() == Verdict.Result.HOLDS) {
            throw new Refusal(
                    Refusal.Kind.SYNTAX,
                    "no run prints the line \"" + line + "\"; a claim names whole lines",
                    Place.HOST);
        }
    }
}

package org.loopspec.hosts.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.Claim;
import org.loopspec.Coverage;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Verdict;

/** Decides a claim about all the schedules of a program. */
public final class CheckSearch {
    private CheckSearch() {}

    public static Verdict of(Subject subject, Claim claim) {
        Hunt hunt = new Hunt(subject, new ClaimMonitor(claim), true);
        Optional<Outcome> failing = hunt.outcome();
        if (failing.isPresent()) {
            return fails(reason(subject, claim, failing.get()), failing.get(), hunt.coverage());
        }
        if (!(claim instanceof Claim.Deterministic)) {
            return new Verdict(Optional.empty(), hunt.coverage());
        }
        Outcomes outcomes = OutcomeSearch.of(subject, 2);
        return outcomes.all().size() > 1
                ? fails(Verdict.Reason.SECOND_OUTPUT, outcomes.all().get(1), outcomes.coverage())
                : new Verdict(Optional.empty(), outcomes.coverage());
    }

    private static Verdict fails(Verdict.Reason reason, Outcome outcome, Coverage coverage) {
        return new Verdict(Optional.of(new Verdict.Failure(reason, outcome)), coverage);
    }

    private static Verdict.Reason reason(Subject subject, Claim claim, Outcome outcome) {
        if (ClaimMonitor.isFailure(outcome.ending())) {
            return Verdict.Reason.ENDING;
        }
        List<@Nullable Chunk> chunks = new ArrayList<>();
        ScheduledRun.run(subject, outcome.schedule(), event -> chunks.add(Chunk.of(event)));
        return claim instanceof Claim.Before && !chunks.contains(Chunk.REPORTED_ERROR)
                ? Verdict.Reason.ORDER
                : Verdict.Reason.REPORTED_ERROR;
    }
}

package org.loopspec.checker.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.Claim;
import org.loopspec.Coverage;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Verdict;
import org.loopspec.checker.replay.ScheduledRun;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Subject;
import org.loopspec.runtime.engine.WallClock;

/** Decides a claim about all the schedules of a program. */
public final class CheckSearch {
    /** The next tick, and a time past any limit that a test is likely to set. */
    private static final List<Long> LATENESS = List.of(1L, 60_000L);

    private CheckSearch() {}

    public static Verdict of(Subject subject, Claim claim) {
        LeastLagSearch search = new LeastLagSearch(subject, new ClaimMonitor(claim));
        Optional<Outcome> failing = search.outcome();
        if (failing.isEmpty() && hasOnlyTriedEarlyTimes(search.coverage())) {
            failing = atLateTimes(subject, claim);
        }
        if (failing.isPresent()) {
            return fails(reason(subject, claim, failing.get()), failing.get(), search.coverage());
        }
        if (!(claim instanceof Claim.Deterministic)) {
            return new Verdict(Optional.empty(), search.coverage());
        }
        Outcomes outcomes = OutcomeSearch.of(subject, 2);
        return outcomes.all().size() > 1
                ? fails(Verdict.Reason.SECOND_OUTPUT, outcomes.all().get(1), outcomes.coverage())
                : new Verdict(Optional.empty(), outcomes.coverage());
    }

    /** A test that prints how long it took, and then asserts that it was quick, fails only on a late time. */
    private static boolean hasOnlyTriedEarlyTimes(Coverage coverage) {
        return coverage.stoppedBy().isEmpty() && coverage.sampled().contains(WallClock.SAMPLED);
    }

    /** A value between those tried may need less lag, so the lag found is not known to be the least. */
    private static Optional<Outcome> atLateTimes(Subject subject, Claim claim) {
        for (long millis : LATENESS) {
            Optional<Outcome> found = new LeastLagSearch(subject.fixingLate(millis), new ClaimMonitor(claim)).outcome();
            if (found.isPresent()) {
                return found.map(
                        run -> new Outcome(run.output(), run.lagMs(), run.lagMs() == 0, run.usual(), run.schedule()));
            }
        }
        return Optional.empty();
    }

    private static Verdict fails(Verdict.Reason reason, Outcome outcome, Coverage coverage) {
        return new Verdict(Optional.of(new Verdict.Failure(reason, outcome)), coverage);
    }

    private static Verdict.Reason reason(Subject subject, Claim claim, Outcome outcome) {
        if (new ClaimMonitor(claim).isFailure(outcome.ending())) {
            return Verdict.Reason.ENDING;
        }
        if (outcome.output().hangs()) {
            return Verdict.Reason.HANG;
        }
        List<@Nullable Chunk> chunks = new ArrayList<>();
        ScheduledRun.run(subject, outcome.schedule(), event -> chunks.add(Chunk.of(event)));
        return claim instanceof Claim.Before && !chunks.contains(Chunk.REPORTED_ERROR)
                ? Verdict.Reason.ORDER
                : Verdict.Reason.REPORTED_ERROR;
    }
}

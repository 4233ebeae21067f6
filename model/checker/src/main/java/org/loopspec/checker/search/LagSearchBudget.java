package org.loopspec.checker.search;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.loopspec.Coverage;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.explorer.Budget;
import org.loopspec.explorer.Shortage;

/** The further searches at lower bounds on lag that follow a first one, and the budget that they share. */
final class LagSearchBudget {
    /** The bounds to fall back on when the first search runs out of budget. */
    private static final long[] LADDER = {0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};

    /** They may spend this much, but no more than the first could, and besides a few times what the first did. */
    private static final long BASE_WORK = 150_000_000;

    private static final int TIMES_THE_FIRST = 4;

    /** Whoever has a failure wants it soon, more than its very least lag. */
    private static final long BASE_WORK_AFTER_FAILURE = 5_000_000;

    private static final long BASE_WORK_AFTER_LARGE_FAILURE = 500_000;

    private final Subject subject;
    private final Optional<Shortage> firstShortage;
    private long workLeft;
    private long ceiling;
    private long completeUpTo = -1;
    private OptionalLong settled = OptionalLong.empty();

    private LagSearchBudget(Subject subject, long work, Optional<Shortage> firstShortage) {
        this.subject = subject;
        this.firstShortage = firstShortage;
        this.workLeft = work;
        this.ceiling = firstShortage.equals(Optional.of(Shortage.INTERRUPT)) ? 0 : subject.lag();
    }

    static LagSearchBudget after(Subject subject, long firstWork, Optional<Shortage> firstShortage) {
        long most = subject.budget().work();
        long base = Math.min(
                BASE_WORK, (firstShortage.equals(Optional.of(Shortage.STEPS)) ? firstWork : most) / TIMES_THE_FIRST);
        long more = firstShortage.isPresent() ? 0 : Math.min(firstWork * TIMES_THE_FIRST, most);
        return new LagSearchBudget(subject, base + more, firstShortage);
    }

    static LagSearchBudget afterFailure(ProgramSpace space, long firstWork) {
        Subject subject = space.subject();
        long base = space.isLarge() ? BASE_WORK_AFTER_LARGE_FAILURE : BASE_WORK_AFTER_FAILURE;
        long work = Math.min(base, subject.budget().work() / 8) + firstWork;
        return new LagSearchBudget(subject, work, Optional.empty());
    }

    Budget budget() {
        return new Budget(subject.budget().states(), workLeft);
    }

    /** Searches at this bound on lag or above are not tried, since one has run out of budget there. */
    long ceiling() {
        return workLeft > 0 ? ceiling : 0;
    }

    void spend(long work) {
        workLeft -= work;
    }

    void record(long lag, long work, boolean complete) {
        spend(work);
        if (complete) {
            completeUpTo = Math.max(completeUpTo, lag);
        } else {
            ceiling = Math.min(ceiling, lag);
        }
    }

    /** A search with a budget of its own has found nothing up to this bound, and sampled nothing. No other is to follow. */
    void settleAt(long lag) {
        settled = OptionalLong.of(lag);
        ceiling = 0;
    }

    /** The next bound to fall back on, if the first search needs that. */
    OptionalLong nextFallback() {
        for (long lag : LADDER) {
            if (firstShortage.isPresent() && lag > completeUpTo && lag < ceiling()) {
                return OptionalLong.of(lag);
            }
        }
        return OptionalLong.empty();
    }

    Coverage coverage(Finding first, ProgramSpace space) {
        List<String> sampled = space.sampled();
        boolean fellBack = firstShortage.isPresent() && completeUpTo >= 0 && sampled.isEmpty();
        return new Coverage(
                first.states(),
                sampled,
                firstShortage.map(subject.supervisor()::explain),
                space.excess(),
                fellBack ? OptionalLong.of(completeUpTo) : settled,
                first.departures(),
                first.randomRuns(),
                space.assumed());
    }
}

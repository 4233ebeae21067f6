package org.loopspec.checker.search;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.loopspec.Coverage;
import org.loopspec.Outcome;
import org.loopspec.checker.replay.UsualRun;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.explorer.Budget;
import org.loopspec.explorer.Shortage;

/** Looks for a run that a monitor finds, and then for one of less lag. */
final class LeastLagSearch {
    /** A failure that needs more lag than this is more likely a library's time limit than a race. */
    private static final long LONG_STALL = 900;

    /** The lag of a busy machine. */
    private static final long BUSY = 100;

    /** Whatever the budget, a failure that is known is held back for no more work than this. */
    private static final long WORK_FOR_SHORTER_STALL = 60_000_000;

    private final Subject subject;
    private final Monitor monitor;
    private final Coverage coverage;
    private @Nullable LagRange range;
    private @Nullable Witness usual;

    LeastLagSearch(Subject subject, Monitor monitor) {
        this.subject = subject;
        this.monitor = monitor;
        ProgramSpace space = new ProgramSpace(subject, subject.lag(), monitor);
        Finding first = search(space, /* mayHold= */ true);
        LagSearchBudget budget = range != null && isOfClaim()
                ? LagSearchBudget.afterFailure(space, first.work())
                : LagSearchBudget.after(subject, first.work(), first.shortage());
        if (isOfClaim() && first.states() > 1 && space.isLarge()) {
            searchWithoutLongStalls(first, budget);
        }
        OptionalLong fallback = first.states() > 1 ? budget.nextFallback() : OptionalLong.empty();
        for (; range == null && fallback.isPresent(); fallback = budget.nextFallback()) {
            searchAt(fallback.getAsLong(), budget);
        }
        while (range != null && range.isOpenBelow(budget.ceiling())) {
            searchAt(range.nextBound(budget.ceiling()), budget);
        }
        this.coverage = budget.coverage(first, space);
    }

    /** A monitor that follows a log drops most runs at once, which serves the zone search and none of the others. */
    private boolean isOfClaim() {
        return monitor instanceof ClaimMonitor;
    }

    /**
     * With unbounded lag every time limit of a library can run out, as HTTP's do. That hides the program's own races, or
     * leaves too many states. So the runs without such stalls get a whole budget of their own.
     */
    private void searchWithoutLongStalls(Finding first, LagSearchBudget budget) {
        long lag = range == null ? BUSY : LONG_STALL;
        boolean isOpen = range == null ? first.shortage().equals(Optional.of(Shortage.STEPS)) : range.isOpenAt(lag);
        if (!isOpen || lag >= budget.ceiling()) {
            return;
        }
        Budget whole = subject.budget();
        long work = range == null ? whole.work() : Math.min(whole.work(), WORK_FOR_SHORTER_STALL);
        ProgramSpace bounded = new ProgramSpace(subject, lag, monitor, new Budget(whole.states(), work));
        // If the first search ran out of work, the cheaper proofs have had their turn.
        Finding finding = search(bounded, /* mayHold= */ range != null);
        if (finding.witness().isEmpty()
                && finding.shortage().isEmpty()
                && bounded.sampled().isEmpty()) {
            budget.settleAt(lag);
        }
    }

    private void searchAt(long lag, LagSearchBudget budget) {
        Finding finding = search(new ProgramSpace(subject, lag, monitor, budget.budget()), /* mayHold= */ false);
        boolean isRuledOut = (range == null || range.best().lag() > lag)
                && finding.shortage().isEmpty();
        budget.record(lag, finding.work(), isRuledOut);
        if (range != null && isRuledOut) {
            range.ruledOut(lag);
        }
    }

    private Finding search(ProgramSpace space, boolean mayHold) {
        Finding finding = isOfClaim() && subject.options().reductions()
                ? Portfolio.search(space, this::usual, mayHold)
                : ZoneSearch.of(space);
        if (finding.witness().isPresent()) {
            range = range == null ? new LagRange(finding.witness().get()) : range;
            range.found(finding.witness().get());
        }
        return finding;
    }

    private Witness usual() {
        usual = usual == null ? UsualRun.brief(subject) : usual;
        return usual;
    }

    Coverage coverage() {
        return coverage;
    }

    /** The run that was found, marked as usual if the usual run gives its output. */
    Optional<Outcome> outcome() {
        if (range == null) {
            return Optional.empty();
        }
        Witness best = range.best();
        boolean isUsual = usual().output().equals(best.output());
        return Optional.of(new Outcome(best.output(), best.lag(), range.isExact(), isUsual, best.schedule()));
    }
}

package org.loopspec.checker.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.loopspec.Coverage;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Output;
import org.loopspec.checker.replay.UsualRun;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.PathEnd;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.space.SearchNode;
import org.loopspec.checker.space.WitnessRun;
import org.loopspec.explorer.Budget;
import org.loopspec.explorer.Search;
import org.loopspec.explorer.Shortage;

/** Lists every output of a program, each with its least lag and a schedule. */
public final class OutcomeSearch {
    private static final int FEWEST_TO_LIST = 3;

    private final Subject subject;
    private final int most;
    private final ProgramSpace space;
    private final OutputListing first;
    private final LagSearchBudget lagBudget;
    private final Map<Output, LagRange> ranges = new LinkedHashMap<>();
    private long allSeenUpTo = -1;

    /** From this bound up, listing every output has cost more than seeking them one by one. */
    private long listingCeiling = Long.MAX_VALUE;

    private long workPerSeek;

    private OutcomeSearch(Subject subject, int most) {
        this.subject = subject;
        this.most = most;
        this.space = new ProgramSpace(subject, subject.lag(), Monitor.NONE);
        this.first = new OutputListing(space, most, subject.options().reductions());
        this.lagBudget = LagSearchBudget.after(subject, first.work(), first.shortage());
        this.workPerSeek = first.work();
    }

    public static Outcomes of(Subject subject) {
        return of(subject, subject.options().budgets().outcomes());
    }

    static Outcomes of(Subject subject, int most) {
        return new OutcomeSearch(subject, most).answer();
    }

    /** The outputs alone, with no lags or schedules, or empty if the search is not complete. */
    public static Optional<Set<Output>> outputs(Subject subject) {
        OutcomeSearch search =
                new OutcomeSearch(subject, subject.options().budgets().outcomes());
        return search.coverage().complete() ? Optional.of(search.first.outputs()) : Optional.empty();
    }

    private Coverage coverage() {
        return lagBudget.coverage(
                new Finding(Optional.empty(), first.shortage(), first.states(), first.work(), OptionalInt.empty(), 0),
                space);
    }

    private Outcomes answer() {
        if (first.states() == 1 && first.shortage().isPresent()) {
            // The one run there is did not finish, at any lag.
            return new Outcomes(List.of(), coverage());
        }
        Witness usual =
                first.shortage().equals(Optional.of(Shortage.STEPS)) ? UsualRun.brief(subject) : UsualRun.of(subject);
        if (first.states() == 1 && first.outputs().equals(Set.of(usual.output()))) {
            return new Outcomes(List.of(new Outcome(usual.output(), 0, true, true, usual.schedule())), coverage());
        }

        for (OptionalLong lag = lagBudget.nextFallback(); lag.isPresent(); lag = lagBudget.nextFallback()) {
            listAt(lag.getAsLong());
        }
        admit(first, subject.lag());
        admitUsual(usual);
        for (Output output : List.copyOf(ranges.keySet())) {
            LagRange range = requireNonNull(ranges.get(output));
            while (range.isOpenBelow(lagBudget.ceiling())) {
                narrow(output, range, range.nextBound(lagBudget.ceiling()));
            }
        }
        return new Outcomes(sorted(usual), coverage());
    }

    /**
     * Finds out whether an output is possible at a bound. A listing answers that for all of them at once, but a search for
     * one can drop other runs and merge into larger zones. So a listing gets only what the searches would cost.
     */
    private void narrow(Output output, LagRange range, long lag) {
        if (!OutputMonitor.canFollow(output)) {
            listAt(lag);
            return;
        }
        long open =
                ranges.values().stream().filter(other -> other.isOpenAt(lag)).count();
        if (open < FEWEST_TO_LIST || lag >= listingCeiling) {
            seek(output, range, lag);
            return;
        }
        Budget budget = lagBudget.budget();
        OutputListing listing = list(lag, new Budget(budget.states(), Math.min(budget.work() / 2, open * workPerSeek)));
        if (listing.shortage().equals(Optional.of(Shortage.STEPS))) {
            lagBudget.spend(listing.work());
            listingCeiling = lag;
        } else {
            lagBudget.record(lag, listing.work(), listing.shortage().isEmpty());
        }
    }

    private void seek(Output output, LagRange range, long lag) {
        ProgramSpace bounded = new ProgramSpace(subject, lag, new OutputMonitor(output), lagBudget.budget());
        Search<SearchNode, Chunk, PathEnd> search =
                Search.seeking(PathEnd::found, bounded, bounded.budget(), subject.supervisor());
        search.finish();
        workPerSeek = search.work();
        lagBudget.spend(search.work());
        if (search.pathToGoal().isPresent()) {
            range.found(
                    WitnessRun.of(bounded, search.graph(), search.pathToGoal().get(), Optional.empty()));
        } else if (search.shortage().isEmpty()) {
            range.ruledOut(lag);
        } else {
            lagBudget.record(lag, 0, false);
        }
    }

    private void listAt(long lag) {
        OutputListing listing = list(lag, lagBudget.budget());
        lagBudget.record(lag, listing.work(), listing.shortage().isEmpty());
    }

    private OutputListing list(long lag, Budget budget) {
        OutputListing listing = new OutputListing(new ProgramSpace(subject, lag, Monitor.NONE, budget), most);
        admit(listing, lag);
        return listing;
    }

    private void admit(OutputListing listing, long lag) {
        List<Output> better = new ArrayList<>();
        int room = most - ranges.size();
        for (Output output : listing.outputs()) {
            LagRange known = ranges.get(output);
            if (known == null ? room-- > 0 : known.best().lag() > lag) {
                better.add(output);
            }
        }
        Witness[] witnesses = new Witness[better.size()];
        subject.supervisor().forEach(witnesses.length, i -> witnesses[i] = listing.witness(better.get(i)));
        for (int i = 0; i < witnesses.length; i++) {
            admit(better.get(i), witnesses[i]);
        }
        if (listing.shortage().isEmpty() && !listing.equals(first)) {
            allSeenUpTo = ranges.size() < most ? Math.max(allSeenUpTo, lag) : allSeenUpTo;
            ranges.forEach((output, range) -> range.ruledOut(listing.outputs().contains(output) ? -1 : lag));
        }
    }

    private void admit(Output output, Witness witness) {
        LagRange range = ranges.get(output);
        if (range == null) {
            range = new LagRange(witness);
            range.ruledOut(allSeenUpTo);
            ranges.put(output, range);
        }
        range.found(witness);
    }

    private void admitUsual(Witness usual) {
        if (usual.run().stoppedBy().isPresent() || !usual.isWithin(subject)) {
            return;
        }
        if (coverage().complete() && !ranges.containsKey(usual.output())) {
            throw new IllegalStateException("the search missed the usual run, " + usual.schedule());
        }
        admit(usual.output(), usual);
    }

    private List<Outcome> sorted(Witness usual) {
        List<Outcome> outcomes = new ArrayList<>();
        for (Map.Entry<Output, LagRange> entry : ranges.entrySet()) {
            LagRange range = entry.getValue();
            boolean isUsual =
                    usual.run().stoppedBy().isEmpty() && entry.getKey().equals(usual.output());
            Witness shown = isUsual && usual.isWithin(subject) ? usual : range.best();
            outcomes.add(new Outcome(entry.getKey(), range.best().lag(), range.isExact(), isUsual, shown.schedule()));
        }
        outcomes.sort((a, b) -> a.usual() != b.usual()
                ? Boolean.compare(b.usual(), a.usual())
                : a.lagMs() != b.lagMs()
                        ? Long.compare(a.lagMs(), b.lagMs())
                        : a.stdout().compareTo(b.stdout()));
        return List.copyOf(outcomes);
    }
}

package org.loopspec.hosts.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.loopspec.Coverage;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Output;
import org.loopspec.explorer.Shortage;

/** Lists every output of a program, each with its least lag and a schedule. */
public final class OutcomeSearch {
    private final Subject subject;
    private final int most;
    private final ProgramSpace space;
    private final Listing first;
    private final Probes probes;
    private final Map<Output, LagRange> ranges = new LinkedHashMap<>();
    private long allSeenUpTo = -1;

    private OutcomeSearch(Subject subject, int most) {
        this.subject = subject;
        this.most = most;
        this.space = new ProgramSpace(subject, subject.lag(), Monitor.NONE);
        this.first = new Listing(space, most);
        this.probes = new Probes(subject, first.work(), first.shortage());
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
        return probes.coverage(first.states(), space);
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

        for (OptionalLong lag = probes.nextFallback(); lag.isPresent(); lag = probes.nextFallback()) {
            probe(lag.getAsLong());
        }
        admit(first, subject.lag());
        admitUsual(usual);
        for (LagRange range : List.copyOf(ranges.values())) {
            while (range.isOpenBelow(probes.ceiling())) {
                probe(range.nextBound(probes.ceiling()));
            }
        }
        return new Outcomes(sorted(usual), coverage());
    }

    private void probe(long lag) {
        Listing listing = new Listing(new ProgramSpace(subject, lag, Monitor.NONE, probes.budget()), most);
        admit(listing, lag);
        probes.record(lag, listing.work(), listing.shortage().isEmpty());
    }

    private void admit(Listing listing, long lag) {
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
        if (usual.run().stoppedBy().isPresent() || usual.lag() > subject.lag()) {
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
            Witness shown = isUsual && usual.lag() <= subject.lag() ? usual : range.best();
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

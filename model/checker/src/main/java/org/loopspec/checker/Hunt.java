package org.loopspec.checker;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.loopspec.Coverage;
import org.loopspec.Outcome;
import org.loopspec.explorer.Cycle;
import org.loopspec.explorer.Cycles;
import org.loopspec.explorer.Graph;
import org.loopspec.explorer.Search;
import org.loopspec.loop.Ending;

/** Looks for a run of least lag that a monitor finds, or, if asked, that starves the loop. */
final class Hunt {
    private final Subject subject;
    private final Monitor monitor;
    private final boolean starvation;
    private final Coverage coverage;
    private @Nullable LagRange range;

    Hunt(Subject subject, Monitor monitor, boolean starvation) {
        this.subject = subject;
        this.monitor = monitor;
        this.starvation = starvation;
        ProgramSpace space = new ProgramSpace(subject, subject.lag(), monitor);
        Search<Fork, Chunk, Exit> first = search(space);
        int states = first.graph().size();
        Probes probes = new Probes(subject, first.work(), first.shortage());
        OptionalLong fallback = states > 1 ? probes.nextFallback() : OptionalLong.empty();
        for (; range == null && fallback.isPresent(); fallback = probes.nextFallback()) {
            probe(probes, fallback.getAsLong());
        }
        while (range != null && range.isOpenBelow(probes.ceiling())) {
            probe(probes, range.nextBound(probes.ceiling()));
        }
        this.coverage = probes.coverage(states, space);
    }

    private void probe(Probes probes, long lag) {
        Search<Fork, Chunk, Exit> search = search(new ProgramSpace(subject, lag, monitor, probes.budget()));
        boolean found = range != null && range.best().lag() <= lag;
        probes.record(lag, search.work(), !found && search.shortage().isEmpty());
        if (range != null && !found && search.shortage().isEmpty()) {
            range.ruledOut(lag);
        }
    }

    private Search<Fork, Chunk, Exit> search(ProgramSpace space) {
        Search<Fork, Chunk, Exit> search = space.seek();
        Graph<Chunk, Exit> graph = search.graph();
        Optional<List<Integer>> path = search.pathToGoal();
        List<Cycle> cycles = starvation && path.isEmpty() ? Cycles.starving(graph) : List.of();
        if (path.isPresent()) {
            found(PathRun.of(space, graph, path.get(), Optional.empty()));
        } else if (!cycles.isEmpty()) {
            found(PathRun.of(space, graph, cycles.get(0).lasso(graph), Optional.of(Ending.STARVED)));
        }
        return search;
    }

    private void found(Witness witness) {
        range = range == null ? new LagRange(witness) : range;
        range.found(witness);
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
        boolean usual = UsualRun.brief(subject).output().equals(best.output());
        return Optional.of(new Outcome(best.output(), best.lag(), range.isExact(), usual, best.schedule()));
    }
}

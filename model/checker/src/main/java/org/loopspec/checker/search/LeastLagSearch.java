package org.loopspec.checker.search;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.loopspec.Coverage;
import org.loopspec.Outcome;
import org.loopspec.checker.replay.UsualRun;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.PathEnd;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.space.SearchNode;
import org.loopspec.checker.space.WitnessRun;
import org.loopspec.explorer.Cycle;
import org.loopspec.explorer.Cycles;
import org.loopspec.explorer.Graph;
import org.loopspec.explorer.Search;
import org.loopspec.loop.Ending;

/** Looks for a run of least lag that a monitor finds, or, if asked, that starves the loop. */
final class LeastLagSearch {
    private final Subject subject;
    private final Monitor monitor;
    private final boolean starvation;
    private final Coverage coverage;
    private @Nullable LagRange range;

    LeastLagSearch(Subject subject, Monitor monitor, boolean starvation) {
        this.subject = subject;
        this.monitor = monitor;
        this.starvation = starvation;
        ProgramSpace space = new ProgramSpace(subject, subject.lag(), monitor);
        Search<SearchNode, Chunk, PathEnd> first = search(space);
        int states = first.graph().size();
        LagSearchBudget lagBudget = new LagSearchBudget(subject, first.work(), first.shortage());
        OptionalLong fallback = states > 1 ? lagBudget.nextFallback() : OptionalLong.empty();
        for (; range == null && fallback.isPresent(); fallback = lagBudget.nextFallback()) {
            probe(lagBudget, fallback.getAsLong());
        }
        while (range != null && range.isOpenBelow(lagBudget.ceiling())) {
            probe(lagBudget, range.nextBound(lagBudget.ceiling()));
        }
        this.coverage = lagBudget.coverage(states, space);
    }

    private void probe(LagSearchBudget lagBudget, long lag) {
        Search<SearchNode, Chunk, PathEnd> search = search(new ProgramSpace(subject, lag, monitor, lagBudget.budget()));
        boolean found = range != null && range.best().lag() <= lag;
        lagBudget.record(lag, search.work(), !found && search.shortage().isEmpty());
        if (range != null && !found && search.shortage().isEmpty()) {
            range.ruledOut(lag);
        }
    }

    private Search<SearchNode, Chunk, PathEnd> search(ProgramSpace space) {
        Search<SearchNode, Chunk, PathEnd> search = space.seek();
        Graph<Chunk, PathEnd> graph = search.graph();
        Optional<List<Integer>> path = search.pathToGoal();
        List<Cycle> cycles = !starvation || path.isPresent()
                ? List.of()
                : monitor.findsEndless() ? Cycles.all(graph) : Cycles.starving(graph);
        if (path.isPresent()) {
            found(WitnessRun.of(space, graph, path.get(), Optional.empty()));
        } else if (!cycles.isEmpty()) {
            Ending ending = cycles.get(0).starving() ? Ending.STARVED : Ending.ENDLESS;
            found(WitnessRun.of(space, graph, cycles.get(0).lasso(graph), Optional.of(ending)));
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

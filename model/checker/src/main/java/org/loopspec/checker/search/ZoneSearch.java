package org.loopspec.checker.search;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.space.PathEnd;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.space.SearchNode;
import org.loopspec.checker.space.WitnessRun;
import org.loopspec.explorer.Cycle;
import org.loopspec.explorer.Cycles;
import org.loopspec.explorer.Search;
import org.loopspec.explorer.Shortage;
import org.loopspec.loop.Ending;

/** The exhaustive search of a program's states and zones, for a run that a monitor finds. */
final class ZoneSearch {
    private final ProgramSpace space;
    private Search<SearchNode, Chunk, PathEnd> search;
    private boolean watchesForCycles;

    ZoneSearch(ProgramSpace space) {
        this.space = space;
        this.search = seeking(space);
        this.watchesForCycles = space.monitor().findsEndless();
        if (watchesForCycles) {
            search.watchForCycles();
        }
    }

    private static Search<SearchNode, Chunk, PathEnd> seeking(ProgramSpace space) {
        return Search.seeking(
                PathEnd::found, space, space.budget(), space.subject().supervisor());
    }

    /** Searches to the end, or to that of the budget. */
    static Finding of(ProgramSpace space) {
        ZoneSearch whole = new ZoneSearch(space);
        while (!whole.search().isOver()) {
            whole.search.finish();
        }
        return whole.finding();
    }

    /** If runs without end are looked for, a search that may have lost one gives way to a dearer one that loses none. */
    Search<SearchNode, Chunk, PathEnd> search() {
        if (watchesForCycles && search.isOver()) {
            watchesForCycles = false;
            if (search.shortage().isEmpty() && search.pathToGoal().isEmpty() && search.mayHaveLostCycles()) {
                search = seeking(space);
                search.keepCycles();
            }
        }
        return search;
    }

    /** Whether it is over, and has shown that there is no such run. */
    boolean isProof() {
        return search().isOver()
                && search.shortage().isEmpty()
                && search.pathToGoal().isEmpty()
                && space.sampled().isEmpty()
                && cycles().isEmpty();
    }

    Finding finding() {
        if (!search().isOver()) {
            search.stop(Shortage.STEPS);
        }
        return new Finding(witness(), search.shortage(), search.graph().size(), search.work(), OptionalInt.empty(), 0);
    }

    private Optional<Witness> witness() {
        Optional<List<Integer>> path = search.pathToGoal();
        if (path.isPresent()) {
            return Optional.of(WitnessRun.of(space, search.graph(), path.get(), Optional.empty()));
        }
        List<Cycle> cycles = cycles();
        if (cycles.isEmpty()) {
            return Optional.empty();
        }
        Ending ending = cycles.get(0).starving() ? Ending.STARVED : Ending.ENDLESS;
        return Optional.of(
                WitnessRun.of(space, search.graph(), cycles.get(0).lasso(search.graph()), Optional.of(ending)));
    }

    private List<Cycle> cycles() {
        if (space.monitor().findsEndless()) {
            return Cycles.all(search.graph());
        }
        return space.monitor().findsStarvation() ? Cycles.starving(search.graph()) : List.of();
    }
}

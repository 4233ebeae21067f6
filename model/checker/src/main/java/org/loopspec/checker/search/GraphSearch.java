package org.loopspec.checker.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.loopspec.StateGraph;
import org.loopspec.Step;
import org.loopspec.checker.replay.ScheduleReader;
import org.loopspec.checker.replay.UsualRun;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.PathEnd;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.space.SearchNode;
import org.loopspec.explorer.Key;
import org.loopspec.explorer.Transition;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.LoopState;
import org.loopspec.runtime.wording.ChoiceWording;

/** Builds a small {@link StateGraph}: first along the usual run, and then breadth first. */
public final class GraphSearch {
    /** An edge keeps all its steps, so one with more than this is left unfinished. */
    private static final int LONGEST_EDGE = 50_000;

    private final ProgramSpace space;
    private final List<StateGraph.Node> nodes = new ArrayList<>();
    private final List<StateGraph.Edge> edges = new ArrayList<>();
    private final Map<Key, Integer> byKey = new HashMap<>();
    private final Map<Ending, Integer> byEnding = new HashMap<>();
    private final List<SearchNode> open = new ArrayList<>();
    private final List<Integer> openNumbers = new ArrayList<>();
    private final Set<Integer> unfinished = new HashSet<>();

    private GraphSearch(Subject subject) {
        this.space = new ProgramSpace(subject, subject.lag(), Monitor.NONE);
    }

    public static StateGraph of(Subject subject, int mostNodes) {
        return new GraphSearch(subject).build(mostNodes);
    }

    private StateGraph build(int mostNodes) {
        node(space.start());
        Set<List<Integer>> usual = usualEdges(mostNodes);
        for (int i = 0; i < open.size(); i++) {
            SearchNode point = open.get(i);
            for (int position = 0; position < point.size(); position++) {
                List<Step> steps = new ArrayList<>();
                Transition.Target<SearchNode, PathEnd> target = space.take(
                                point, point.option(position), steps, LONGEST_EDGE)
                        .target();
                boolean fits = nodes.size() < mostNodes
                        || !(target instanceof Transition.Next<SearchNode, PathEnd> next)
                        || byKey.containsKey(next.key());
                int from = openNumbers.get(i);
                if (!fits || target instanceof Transition.Cut) {
                    unfinished.add(from);
                }
                int to = fits ? node(target, steps) : -1;
                Choice choice = point.choice();
                if (to >= 0) {
                    String wording = choice == null ? "" : ChoiceWording.of(choice, point.option(position));
                    edges.add(new StateGraph.Edge(
                            from, to, wording, steps, usual.contains(List.of(from, point.option(position)))));
                }
            }
        }
        return new StateGraph(nodes, edges, unfinished);
    }

    /** Numbers the nodes of the usual run first, and gives each with the option that the run takes there. */
    private Set<List<Integer>> usualEdges(int mostNodes) {
        Witness witness = UsualRun.first(space.subject(), LONGEST_EDGE);
        ScheduleReader reader = new ScheduleReader(witness.schedule());
        Set<List<Integer>> usual = new HashSet<>();
        SearchNode point = open.get(0);
        for (int count = 0;
                count < mostNodes && witness.run().stoppedBy().isEmpty() && witness.isWithin(space.subject());
                count++) {
            Choice choice = point.choice();
            OptionalInt option = choice == null ? OptionalInt.of(0) : reader.next(choice);
            if (option.isEmpty()) {
                break;
            }
            usual.add(List.of(node(point), option.getAsInt()));
            if (!(space.take(point, option.getAsInt(), new ArrayList<>(), LONGEST_EDGE)
                            .target()
                    instanceof Transition.Next<SearchNode, PathEnd> next)) {
                break;
            }
            point = next.state();
        }
        return usual;
    }

    private int node(SearchNode point) {
        return byKey.computeIfAbsent(point.key(), key -> {
            open.add(point);
            openNumbers.add(nodes.size());
            return add(point.world().loop(), Optional.empty());
        });
    }

    /** The node that an edge leads to, or -1. */
    private int node(Transition.Target<SearchNode, PathEnd> target, List<Step> steps) {
        if (target instanceof Transition.End<SearchNode, PathEnd> end) {
            Optional<Ending> ending = end.ending().ending();
            return byEnding.computeIfAbsent(
                    ending.orElseThrow(), key -> add(steps.get(steps.size() - 1).after(), ending));
        }
        return target instanceof Transition.Next<SearchNode, PathEnd> next ? node(next.state()) : -1;
    }

    private int add(LoopState state, Optional<Ending> ending) {
        nodes.add(new StateGraph.Node(state, ending));
        return nodes.size() - 1;
    }
}

package org.loopspec.properties.general;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.Host;
import org.loopspec.properties.laws.Law;
import org.loopspec.properties.monitors.Act;
import org.loopspec.properties.monitors.Invariant;
import org.loopspec.properties.monitors.Memory;

/** A breadth-first search of every pair of a state and a monitor's memory, for laws that watch the same callbacks. */
final class ProductSearch {
    /**
     * The shortest way to break a law.
     *
     * @param start the number of the first state
     * @param moves the edges that lead on from it
     */
    record Breach(Law law, int start, List<GeneralGraph.Edge> moves) {}

    /** A pair that has been reached, and the acts that first did. */
    private record Visit(int state, int memory, @Nullable Visit from, int label) {}

    /** The memory after some acts, or the law that they break. */
    private record Outcome(int memory, @Nullable Law broken) {}

    private final GeneralGraph graph;
    private final List<Law> laws;
    private final Invariant.Watch watch;
    private final Map<Memory, Integer> numbers = new HashMap<>();
    private final List<Memory> memories = new ArrayList<>();
    private final List<Map<Integer, Outcome>> outcomes = new ArrayList<>();
    private final List<BitSet> reached = new ArrayList<>();
    private final Set<Law> met = new HashSet<>();

    ProductSearch(GeneralGraph graph, Invariant.Watch watch, List<Law> laws) {
        this.graph = graph;
        this.watch = watch;
        this.laws = laws;
    }

    /** The laws whose premise some run has met. */
    Set<Law> met() {
        return met;
    }

    Optional<Breach> run(Host host) {
        Deque<Visit> frontier = new ArrayDeque<>();
        for (int start = 0; start < graph.starts().size(); start++) {
            frontier.add(new Visit(start, numberOf(Memory.start(host)), null, -1));
        }
        while (!frontier.isEmpty()) {
            Visit visit = frontier.remove();
            int[] edges = graph.edgesFrom(visit.state);
            for (int move = 0; move < edges.length / 2; move++) {
                int state = edges[2 * move];
                Outcome outcome = outcomes.get(visit.memory)
                        .computeIfAbsent(edges[2 * move + 1], label -> follow(visit.memory, label));
                if (outcome.broken != null) {
                    return Optional.of(breach(outcome.broken, new Visit(state, 0, visit, edges[2 * move + 1])));
                } else if (!reached.get(outcome.memory).get(state)) {
                    reached.get(outcome.memory).set(state);
                    frontier.add(new Visit(state, outcome.memory, visit, edges[2 * move + 1]));
                }
            }
        }
        return Optional.empty();
    }

    private Outcome follow(int from, int label) {
        Memory memory = memories.get(from);
        for (Act act : graph.acts(label)) {
            for (Law law : laws) {
                Invariant invariant = law.invariant().orElseThrow();
                if (invariant.premise().test(memory, act)) {
                    met.add(law);
                    if (!invariant.holds().test(memory, act)) {
                        return new Outcome(from, law);
                    }
                }
            }
            memory = watch.after(memory, act);
        }
        return new Outcome(numberOf(memory), null);
    }

    private int numberOf(Memory memory) {
        return numbers.computeIfAbsent(memory, fresh -> {
            memories.add(memory);
            outcomes.add(new HashMap<>());
            reached.add(new BitSet());
            return memories.size() - 1;
        });
    }

    private static Breach breach(Law law, Visit last) {
        List<GeneralGraph.Edge> moves = new ArrayList<>();
        Visit visit = last;
        for (; visit.from != null; visit = visit.from) {
            moves.add(0, new GeneralGraph.Edge(visit.state, visit.label));
        }
        return new Breach(law, visit.state, moves);
    }
}

package org.loopspec.explorer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A graph made deterministic by the subset construction, as far as it is walked. Dead ends are left out. */
final class Automaton<O, E> {
    /** All the places that a run can be in once it has printed some sequence. */
    final class State {
        /** The least that is still to be printed. */
        final int distance;

        private final Set<Long> places;
        private final Set<E> endings = new LinkedHashSet<>();
        private final List<Cycle> cycles = new ArrayList<>();
        private @Nullable Map<O, State> successors;

        private State(Set<Long> places) {
            this.places = places;
            int least = Distances.NEVER;
            for (long place : places) {
                least = Math.min(least, place < 0 ? distances[0] : distanceFrom(edge(place), printed(place)));
            }
            this.distance = least;
        }

        Set<E> endings() {
            successors();
            return endings;
        }

        List<Cycle> cycles() {
            successors();
            return cycles;
        }

        Map<O, State> successors() {
            if (successors == null) {
                successors = new LinkedHashMap<>();
                for (Map.Entry<O, Set<Long>> entry : advance().entrySet()) {
                    successors.put(entry.getKey(), states.computeIfAbsent(entry.getValue(), State::new));
                }
            }
            return successors;
        }

        /** Follows all silent edges, and sorts the places after the next piece of output by that piece. */
        private Map<O, Set<Long>> advance() {
            Map<O, Set<Long>> next = new LinkedHashMap<>();
            Deque<Long> queue = new ArrayDeque<>(places);
            round++;
            while (!queue.isEmpty()) {
                long place = queue.remove();
                List<O> output = place < 0 ? List.of() : graph.output(edge(place));
                int node = place < 0 ? 0 : graph.target(edge(place));
                if (place >= 0 && printed(place) < output.size()) {
                    next.computeIfAbsent(output.get(printed(place)), unused -> new LinkedHashSet<>())
                            .add(place + 1);
                } else if (node < 0) {
                    endings.add(graph.ending(node));
                } else if (lastRound[node] != round) {
                    lastRound[node] = round;
                    cycles.addAll(cyclesAt.getOrDefault(node, List.of()));
                    for (int edge = graph.firstEdge(node); edge < graph.edgeLimit(node); edge++) {
                        if (distanceFrom(edge, 0) < Distances.NEVER) {
                            queue.add((long) edge << 32);
                        }
                    }
                }
            }
            return next;
        }
    }

    private final Graph<O, E> graph;
    private final int[] distances;
    private final Map<Integer, List<Cycle>> cyclesAt = new HashMap<>();
    private final Map<Set<Long>, State> states = new HashMap<>();
    private final int[] lastRound;
    private int round;

    Automaton(Graph<O, E> graph) {
        List<Cycle> cycles = Cycles.all(graph);
        this.graph = graph;
        this.distances = Distances.of(graph, cycles);
        this.lastRound = new int[graph.size()];
        for (Cycle cycle : cycles) {
            cyclesAt.computeIfAbsent(cycle.node(), unused -> new ArrayList<>()).add(cycle);
        }
    }

    /** A place is an edge and how much of its output has been printed, or -1 before the start. */
    State start() {
        return new State(Set.of(-1L));
    }

    private static int edge(long place) {
        return (int) (place >> 32);
    }

    private static int printed(long place) {
        return (int) place;
    }

    private int distanceFrom(int edge, int printed) {
        int target = graph.target(edge);
        return graph.output(edge).size() - printed + (target < 0 ? 0 : distances[target]);
    }
}

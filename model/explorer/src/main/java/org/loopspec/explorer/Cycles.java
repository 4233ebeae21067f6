package org.loopspec.explorer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Finds fair cycles: one in each strongly connected part of a graph that has any. */
public final class Cycles {
    private final Graph<?, ?> graph;
    private final List<Cycle> found = new ArrayList<>();

    private Cycles(Graph<?, ?> graph) {
        this.graph = graph;
    }

    public static List<Cycle> starving(Graph<?, ?> graph) {
        Cycles cycles = new Cycles(graph);
        cycles.collect(/* starving= */ true, /* silent= */ false);
        return cycles.found;
    }

    /** Cycles that starve and that do not. Those that print nothing are looked for apart, as they end an output. */
    public static List<Cycle> all(Graph<?, ?> graph) {
        Cycles cycles = new Cycles(graph);
        for (int kind = 0; kind < 4; kind++) {
            cycles.collect(/* starving= */ kind < 2, /* silent= */ kind % 2 == 0);
        }
        return cycles.found;
    }

    private void collect(boolean starving, boolean silent) {
        Ints edges = new Ints();
        boolean goesBack = false;
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            if (graph.target(edge) >= 0
                    && (!starving || graph.progress(edge).starving())
                    && (!silent || graph.output(edge).isEmpty())) {
                edges.add(edge);
                goesBack |= graph.target(edge) <= graph.source(edge);
            }
        }
        if (goesBack) {
            refine(new Components(graph), edges.toArray(), starving);
        }
    }

    /** Drops the edges that keep waiting what their component never serves, until what is left is fair. */
    private void refine(Components components, int[] edges, boolean starving) {
        for (int[] component : components.split(edges)) {
            int served = 0;
            for (int edge : component) {
                served |= graph.progress(edge).serves();
            }
            Ints fair = new Ints();
            int anchor = -1;
            for (int edge : component) {
                if ((graph.progress(edge).waits() & ~served) == 0) {
                    fair.add(edge);
                    anchor = anchor < 0 && graph.progress(edge).starving() == starving ? edge : anchor;
                }
            }
            if (fair.size() < component.length) {
                refine(components, fair.toArray(), starving);
            } else if (anchor >= 0) {
                found.add(new Cycle(graph.source(anchor), tour(component, anchor), starving));
            }
        }
    }

    /** A closed walk that begins with the anchor, with a detour for each kind of work that it would keep waiting. */
    private List<Integer> tour(int[] component, int anchor) {
        int home = graph.source(anchor);
        List<Integer> walk = new ArrayList<>(List.of(anchor));
        while (true) {
            if (graph.target(walk.get(walk.size() - 1)) != home) {
                extend(walk, component, edge -> graph.target(edge) == home);
            }
            Progress progress = Progress.NONE;
            for (int edge : walk) {
                progress = progress.and(graph.progress(edge));
            }
            int unserved = progress.waits() & ~progress.serves();
            if (unserved == 0) {
                return walk;
            }
            extend(walk, component, edge -> (graph.progress(edge).serves() & unserved) != 0);
        }
    }

    /** Adds the shortest path within the component, whose edges are sorted, that ends with a wanted edge. */
    private void extend(List<Integer> walk, int[] component, IntPredicate wanted) {
        int start = graph.target(walk.get(walk.size() - 1));
        Map<Integer, Integer> arrivals = new HashMap<>(Map.of(start, -1));
        Deque<Integer> queue = new ArrayDeque<>(List.of(start));
        while (true) {
            int node = queue.remove();
            for (int edge = graph.firstEdge(node); edge < graph.edgeLimit(node); edge++) {
                if (Arrays.binarySearch(component, edge) < 0) {
                    continue;
                }
                if (wanted.test(edge)) {
                    int end = walk.size();
                    for (int back = edge; back >= 0; back = requireNonNull(arrivals.get(graph.source(back)))) {
                        walk.add(end, back);
                    }
                    return;
                }
                if (arrivals.putIfAbsent(graph.target(edge), edge) == null) {
                    queue.add(graph.target(edge));
                }
            }
        }
    }
}

package org.loopspec.explorer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tarjan's strongly connected components of a set of edges, without recursion. */
final class Components {
    private static final int DONE = Integer.MAX_VALUE;

    private final Graph<?, ?> graph;
    private final BitSet member = new BitSet();
    private final int[] order;
    private final int[] lowest;
    private final int[] nextEdge;
    private final Ints stack = new Ints();
    private int visited;

    Components(Graph<?, ?> graph) {
        this.graph = graph;
        this.order = new int[graph.size()];
        this.lowest = new int[graph.size()];
        this.nextEdge = new int[graph.size()];
    }

    /** For each component that has a cycle, the edges within it. No edge given may end a run. */
    List<int[]> split(int[] edges) {
        for (int edge : edges) {
            member.set(edge);
            order[graph.source(edge)] = 0;
            order[graph.target(edge)] = 0;
        }
        for (int edge : edges) {
            if (order[graph.source(edge)] == 0) {
                walk(graph.source(edge));
            }
        }
        Map<Integer, Ints> byRoot = new LinkedHashMap<>();
        for (int edge : edges) {
            member.clear(edge);
            int root = lowest[graph.source(edge)];
            if (root == lowest[graph.target(edge)]) {
                byRoot.computeIfAbsent(root, unused -> new Ints()).add(edge);
            }
        }
        List<int[]> components = new ArrayList<>();
        for (Ints inner : byRoot.values()) {
            components.add(inner.toArray());
        }
        return components;
    }

    /** Leaves in {@code lowest} a number that the nodes of a component share. */
    private void walk(int root) {
        Ints path = new Ints();
        enter(root, path);
        while (path.size() > 0) {
            int node = path.get(path.size() - 1);
            if (nextEdge[node] >= graph.edgeLimit(node)) {
                leave(path.pop());
            } else if (!member.get(nextEdge[node])) {
                nextEdge[node]++;
            } else if (order[graph.target(nextEdge[node])] == 0) {
                enter(graph.target(nextEdge[node]), path);
            } else {
                int target = graph.target(nextEdge[node]++);
                lowest[node] = order[target] == DONE ? lowest[node] : Math.min(lowest[node], lowest[target]);
            }
        }
    }

    private void enter(int node, Ints path) {
        order[node] = ++visited;
        lowest[node] = visited;
        nextEdge[node] = graph.firstEdge(node);
        stack.add(node);
        path.add(node);
    }

    private void leave(int node) {
        int number = order[node];
        while (lowest[node] == number && order[node] != DONE) {
            int inner = stack.pop();
            order[inner] = DONE;
            lowest[inner] = number;
        }
    }
}

package org.loopspec.explorer;

import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/** How much must still be printed, from each node, before a run ends or enters a fair cycle. */
final class Distances {
    static final int NEVER = Integer.MAX_VALUE / 2;

    private Distances() {}

    static int[] of(Graph<?, ?> graph, List<Cycle> cycles) {
        int[] distances = new int[graph.size()];
        Arrays.fill(distances, NEVER);
        int[] firstArrival = new int[graph.size()];
        Arrays.fill(firstArrival, -1);
        int[] nextArrival = new int[graph.edgeCount()];
        PriorityQueue<Long> queue = new PriorityQueue<>();
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            if (graph.target(edge) < 0) {
                lower(distances, queue, graph.source(edge), graph.output(edge).size());
            } else {
                nextArrival[edge] = firstArrival[graph.target(edge)];
                firstArrival[graph.target(edge)] = edge;
            }
        }
        for (Cycle cycle : cycles) {
            lower(distances, queue, cycle.node(), 0);
        }
        while (!queue.isEmpty()) {
            long entry = queue.remove();
            int node = (int) entry;
            for (int edge = firstArrival[node]; edge >= 0 && entry >> 32 == distances[node]; edge = nextArrival[edge]) {
                lower(
                        distances,
                        queue,
                        graph.source(edge),
                        distances[node] + graph.output(edge).size());
            }
        }
        return distances;
    }

    private static void lower(int[] distances, PriorityQueue<Long> queue, int node, int distance) {
        if (distance < distances[node]) {
            distances[node] = distance;
            queue.add((long) distance << 32 | node);
        }
    }
}

package org.loopspec.explorer;

import java.util.List;

/**
 * A cycle that is a run: it starts and ends at a node, and serves all that it keeps waiting.
 *
 * @param starving whether all its edges are
 */
public record Cycle(int node, List<Integer> edges, boolean starving) {
    /** A path from the start to the cycle, and once round it. */
    public List<Integer> lasso(Graph<?, ?> graph) {
        List<Integer> path = graph.pathTo(node);
        path.addAll(edges);
        return path;
    }
}

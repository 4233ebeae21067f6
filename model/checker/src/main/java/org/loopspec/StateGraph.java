package org.loopspec;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.loopspec.loop.Ending;
import org.loopspec.loop.LoopState;

/**
 * The graph of a program's states. Only the start, the choices and the endings are nodes: the steps between them are
 * on the edges. Node 0 is the start.
 *
 * @param unfinished the nodes of which some edge is missing, because the graph was cut at a limit
 */
public record StateGraph(List<Node> nodes, List<Edge> edges, Set<Integer> unfinished) {
    public boolean complete() {
        return unfinished.isEmpty();
    }

    /** A state, of which the heap is left out. Its ending is that of the runs that stop there. */
    public record Node(LoopState state, Optional<Ending> ending) {}

    /** The steps that follow one option of a choice, and whether the usual run takes them. */
    public record Edge(int from, int to, String choice, List<Step> steps, boolean usual) {}
}

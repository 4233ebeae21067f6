package org.loopspec.explorer;

import java.util.HashMap;
import java.util.Map;

/**
 * The transitions of a search, with all the states that differ only in their regions taken as one. A search that covers
 * regions loses cycles, but a run without end goes round in this graph, so if it has no cycle there is no such run.
 */
final class FamilyGraph {
    private final Map<Key, Integer> numbers = new HashMap<>();
    private final Ints familyOfNode = new Ints();

    /** For each family its latest edge, or -1; and for each edge its target, and the one before it from its source. */
    private final Ints lastEdge = new Ints();

    private final Ints targets = new Ints();
    private final Ints earlierEdge = new Ints();

    /** The first node is a family of its own. */
    FamilyGraph() {
        familyOfNode.add(0);
        lastEdge.add(-1);
    }

    /** Adds a transition to a node, which is -1 if its state was covered. Nodes are first met in order of number. */
    void add(int source, int node, Transition.Next<?, ?> next) {
        Region region = next.region();
        int family = node >= 0 && node < familyOfNode.size()
                ? familyOfNode.get(node)
                : numbers.computeIfAbsent(region == null ? next.key() : region.family(), key -> newFamily());
        if (node == familyOfNode.size()) {
            familyOfNode.add(family);
        }
        earlierEdge.add(lastEdge.get(familyOfNode.get(source)));
        lastEdge.set(familyOfNode.get(source), targets.size());
        targets.add(family);
    }

    private int newFamily() {
        lastEdge.add(-1);
        return lastEdge.size() - 1;
    }

    /** Kahn's algorithm: takes away the families that nothing leads to, until none or a cycle is left. */
    boolean hasCycle() {
        int[] arrivals = new int[lastEdge.size()];
        for (int edge = 0; edge < targets.size(); edge++) {
            arrivals[targets.get(edge)]++;
        }
        Ints free = new Ints();
        if (arrivals[0] == 0) {
            free.add(0);
        }
        for (int i = 0; i < free.size(); i++) {
            for (int edge = lastEdge.get(free.get(i)); edge >= 0; edge = earlierEdge.get(edge)) {
                if (--arrivals[targets.get(edge)] == 0) {
                    free.add(targets.get(edge));
                }
            }
        }
        return free.size() < arrivals.length;
    }
}

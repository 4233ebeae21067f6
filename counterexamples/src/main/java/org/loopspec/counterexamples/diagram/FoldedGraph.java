package org.loopspec.counterexamples.diagram;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.loopspec.Output;
import org.loopspec.Source;
import org.loopspec.StateGraph;
import org.loopspec.counterexamples.story.Beat;
import org.loopspec.counterexamples.story.Names;
import org.loopspec.counterexamples.story.Waiting;

/**
 * A state graph without the choices that make no difference, such as whether a timer is due now or after a wait in
 * which nothing else can happen. Its paths call and print just what those of the whole graph do.
 */
final class FoldedGraph {
    private final StateGraph graph;
    private final Names names;

    /** The arcs out of each node that is left. */
    private final Map<Integer, List<Arc>> arcs = new TreeMap<>();

    FoldedGraph(StateGraph graph, Source source) {
        this.graph = graph;
        this.names = new Names(source);
        for (int node = 0; node < graph.nodes().size(); node++) {
            arcs.put(node, new ArrayList<>());
        }
        graph.edges().forEach(edge -> from(edge.from()).add(Arc.of(edge, source)));
        boolean changed;
        do {
            changed = false;
            for (int node : List.copyOf(arcs.keySet())) {
                changed |= joinTwinArcs(node) || dropDetour(node);
                changed |= isFoldable(node) && (bypass(node) || joinTwinNode(node));
            }
            changed |= dropUnreached();
        } while (changed);
    }

    Set<Integer> nodes() {
        return arcs.keySet();
    }

    List<Arc> from(int node) {
        return Objects.requireNonNull(arcs.get(node));
    }

    List<Waiting> queues(int node) {
        return Waiting.in(graph.nodes().get(node).state(), names);
    }

    String phase(int node) {
        return graph.nodes().get(node).state().phase();
    }

    private boolean isFoldable(int node) {
        return node != 0 && !graph.unfinished().contains(node) && !from(node).isEmpty();
    }

    /** Joins options that do the same, and drops one that does nothing but come back, if there is another. */
    private boolean joinTwinArcs(int node) {
        List<Arc> all = from(node);
        List<Arc> kept = new ArrayList<>();
        for (Arc arc :
                all.stream().sorted(Comparator.comparing(arc -> !arc.usual())).toList()) {
            boolean waits =
                    arc.to() == node && arc.entries().isEmpty() && all.stream().anyMatch(other -> other.to() != node);
            if (!waits && kept.stream().noneMatch(arc::doesTheSameAs)) {
                kept.add(arc);
            }
        }
        arcs.put(node, kept);
        return kept.size() < all.size();
    }

    /** Drops an option that does nothing, and leads only to options that this node has too. */
    private boolean dropDetour(int node) {
        for (Arc detour : from(node)) {
            if (detour.entries().isEmpty()
                    && detour.to() != node
                    && isFoldable(detour.to())
                    && covers(node, detour.to())
                    && from(detour.to()).stream().noneMatch(detour::doesTheSameAs)) {
                from(node).remove(detour);
                if (detour.usual()) {
                    takeOverUsual(node, detour.to());
                }
                return true;
            }
        }
        return false;
    }

    private boolean dropUnreached() {
        Set<Integer> reached = new HashSet<>(Set.of(0));
        arcs.values().forEach(list -> list.forEach(arc -> reached.add(arc.to())));
        return nodes().retainAll(reached);
    }

    /** Whether a node has an arc that does the same as each arc of the other. */
    private boolean covers(int node, int other) {
        return from(other).stream().allMatch(arc -> from(node).stream().anyMatch(arc::doesTheSameAs));
    }

    private void takeOverUsual(int node, int other) {
        List<Arc> usual = from(other).stream().filter(Arc::usual).toList();
        from(node)
                .replaceAll(arc -> new Arc(
                        node,
                        arc.to(),
                        arc.choice(),
                        arc.entries(),
                        arc.usual() || usual.stream().anyMatch(arc::doesTheSameAs)));
    }

    private boolean bypass(int node) {
        Arc only = from(node).get(0);
        if (from(node).size() > 1 || only.to() == node) {
            return false;
        }
        remove(node, arc -> arc.then(only));
        return true;
    }

    /** Joins a node to an earlier one that differs only in what is known of the clock, to no effect. */
    private boolean joinTwinNode(int node) {
        for (int twin : nodes()) {
            if (twin < node && isFoldable(twin) && areTwins(node, twin)) {
                takeOverUsual(twin, node);
                remove(node, arc -> new Arc(arc.from(), twin, arc.choice(), arc.entries(), arc.usual()));
                return true;
            }
        }
        return false;
    }

    private boolean areTwins(int a, int b) {
        return from(a).size() == from(b).size()
                && covers(a, b)
                && covers(b, a)
                && phase(a).equals(phase(b))
                && queues(a).equals(queues(b));
    }

    private void remove(int node, UnaryOperator<Arc> redirect) {
        arcs.remove(node);
        arcs.values().forEach(list -> list.replaceAll(arc -> arc.to() == node ? redirect.apply(arc) : arc));
    }

    /** The last arcs of the paths that give an output which ends. */
    Set<Arc> lastArcs(Output output) {
        record PrintedSoFar(int node, int stdout, int stderr) {}
        Set<Arc> last = new HashSet<>();
        Set<PrintedSoFar> seen = new HashSet<>();
        Deque<PrintedSoFar> open = new ArrayDeque<>(List.of(new PrintedSoFar(0, 0, 0)));
        while (!open.isEmpty()) {
            PrintedSoFar at = open.pop();
            for (Arc arc : from(at.node)) {
                String stdout = arc.printed(Beat.Kind.STDOUT);
                String stderr = arc.printed(Beat.Kind.STDERR);
                PrintedSoFar next =
                        new PrintedSoFar(arc.to(), at.stdout + stdout.length(), at.stderr + stderr.length());
                if (!output.stdout().startsWith(stdout, at.stdout)
                        || !output.stderr().startsWith(stderr, at.stderr)) {
                    continue;
                }
                if (graph.nodes().get(arc.to()).ending().equals(Optional.of(output.ending()))
                        && next.stdout == output.stdout().length()
                        && next.stderr == output.stderr().length()) {
                    last.add(arc);
                } else if (seen.add(next)) {
                    open.push(next);
                }
            }
        }
        return last;
    }
}

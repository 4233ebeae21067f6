package org.loopspec.explorer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a search has found: numbered nodes, of which 0 is the start, and numbered edges. It holds keys and no states.
 * An edge with a negative target ends a run.
 */
public final class Graph<O, E> {
    private final KeyTable keys = new KeyTable();
    private final Ints firstEdges = new Ints();
    private final Ints edgeLimits = new Ints();
    private final Ints discoverers = new Ints();
    private final Ints sources = new Ints();
    private final Ints targets = new Ints();
    private final Ints options = new Ints();
    private final Ints labelNumbers = new Ints();
    private final Interner<Label<O>> labels = new Interner<>();
    private final Interner<E> endings = new Interner<>();

    /** Spelled out, because the generated methods of records are slow to start. */
    private record Label<O>(List<O> output, Progress progress) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Label<?> label && output.equals(label.output) && progress.equals(label.progress);
        }

        @Override
        public int hashCode() {
            return output.hashCode() * 31 + progress.hashCode();
        }
    }

    Graph() {
        node(Key.START);
    }

    public int size() {
        return keys.size();
    }

    int edgeCount() {
        return targets.size();
    }

    boolean contains(Key key) {
        return keys.contains(key);
    }

    /** The node of a key. A new one is taken to be discovered by the next edge that is added. */
    int node(Key key) {
        int node = keys.add(key);
        if (node == discoverers.size()) {
            discoverers.add(edgeCount());
            firstEdges.add(0);
            edgeLimits.add(0);
        }
        return node;
    }

    int endingNode(E ending) {
        return -1 - endings.numberOf(ending);
    }

    /** Adds an edge. The edges of one node must be added together. */
    void connect(int source, int option, Transition<?, O, E> transition, int target) {
        if (edgeLimits.get(source) == 0) {
            firstEdges.set(source, edgeCount());
        }
        sources.add(source);
        targets.add(target);
        options.add(option);
        labelNumbers.add(labels.numberOf(new Label<>(transition.output(), transition.progress())));
        edgeLimits.set(source, edgeCount());
    }

    int firstEdge(int node) {
        return firstEdges.get(node);
    }

    /** One more than the node's last edge. */
    int edgeLimit(int node) {
        return edgeLimits.get(node);
    }

    int source(int edge) {
        return sources.get(edge);
    }

    int target(int edge) {
        return targets.get(edge);
    }

    E ending(int target) {
        return endings.get(-1 - target);
    }

    List<O> output(int edge) {
        return labels.get(labelNumbers.get(edge)).output;
    }

    Progress progress(int edge) {
        return labels.get(labelNumbers.get(edge)).progress;
    }

    /** What these edges print. */
    public List<O> output(List<Integer> edges) {
        List<O> all = new ArrayList<>();
        for (int edge : edges) {
            all.addAll(output(edge));
        }
        return all;
    }

    /** The edges by which the search first came to a node. */
    List<Integer> pathTo(int node) {
        List<Integer> path = new ArrayList<>();
        for (int at = node; at != 0; at = source(discoverers.get(at))) {
            path.add(discoverers.get(at));
        }
        Collections.reverse(path);
        return path;
    }

    /**
     * Follows edges from the start through real states, and reports each state with the option taken from it. States
     * with equal keys may number their options differently, so the stored option is only the first guess.
     */
    public <S> void follow(Space<S, O, E> space, List<Integer> path, ObjIntConsumer<S> taken) {
        S state = space.start();
        for (int edge : path) {
            int count = space.options(state);
            int option = options.get(edge) % count;
            Transition<S, O, E> transition = space.take(state, option);
            for (int tried = 1; !matches(edge, transition); tried++) {
                if (tried == count) {
                    throw new IllegalStateException("states with equal keys have different futures");
                }
                option = (option + 1) % count;
                transition = space.take(state, option);
            }
            taken.accept(state, option);
            if (transition.target() instanceof Transition.Next<S, E> next) {
                state = next.state();
            }
        }
    }

    private <S> boolean matches(int edge, Transition<S, O, E> transition) {
        int target = target(edge);
        boolean arrives = target < 0
                ? transition.target() instanceof Transition.End<S, E> end
                        && end.ending().equals(ending(target))
                : transition.target() instanceof Transition.Next<S, E> next
                        && next.key().equals(keys.get(target));
        return arrives && transition.output().equals(output(edge));
    }
}

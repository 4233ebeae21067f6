package org.loopspec.explorer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists each sequence that the runs of a graph print, shortest first, however many paths print it. */
public final class Words<O, E> {
    /** A sequence that some run begins with. */
    private final class Prefix implements Comparable<Prefix> {
        final @Nullable Prefix parent;
        final @Nullable O last;
        final Automaton<O, E>.State state;
        final int length;
        final long serial = ++made;

        Prefix(@Nullable Prefix parent, @Nullable O last, Automaton<O, E>.State state) {
            this.parent = parent;
            this.last = last;
            this.state = state;
            this.length = parent == null ? 0 : parent.length + 1;
        }

        /** Among equally short words, the newest prefix goes first, so that each word is finished before the next. */
        @Override
        public int compareTo(Prefix other) {
            int byLength = Integer.compare(length + state.distance, other.length + other.state.distance);
            return byLength != 0 ? byLength : Long.compare(other.serial, serial);
        }

        List<O> output() {
            List<O> output = new ArrayList<>();
            for (Prefix at = this; at.parent != null; at = at.parent) {
                output.add(requireNonNull(at.last));
            }
            Collections.reverse(output);
            return output;
        }

        /** Whether this has come round a cycle that leaves no choice of what to print, and so has nothing new. */
        boolean onlyRepeats() {
            Prefix at = state.cycles().isEmpty() ? null : parent;
            while (at != null
                    && at.state.successors().size() == 1
                    && at.state.endings().isEmpty()) {
                if (at.state.equals(state)) {
                    return true;
                }
                at = at.parent;
            }
            return false;
        }
    }

    private final Graph<O, E> graph;
    private final PriorityQueue<Prefix> queue = new PriorityQueue<>();
    private final Deque<Word<O, E>> ready = new ArrayDeque<>();
    private long made;

    public Words(Graph<O, E> graph) {
        this.graph = graph;
        queue.add(new Prefix(null, null, new Automaton<>(graph).start()));
    }

    /** The next word, if there is one. There may be no end of them. */
    public Optional<Word<O, E>> next() {
        while (ready.isEmpty() && !queue.isEmpty()) {
            Prefix prefix = queue.remove();
            if (!prefix.onlyRepeats()) {
                extend(prefix);
            }
        }
        return Optional.ofNullable(ready.poll());
    }

    private void extend(Prefix prefix) {
        for (E ending : prefix.state.endings()) {
            ready.add(new Word.Finite<>(prefix.output(), ending));
        }
        for (Cycle cycle : prefix.state.cycles()) {
            ready.add(new Word.Endless<>(prefix.output(), cycle));
        }
        List<Map.Entry<O, Automaton<O, E>.State>> successors =
                new ArrayList<>(prefix.state.successors().entrySet());
        // The one added last goes first, and the first is the nearest.
        Collections.reverse(successors);
        for (Map.Entry<O, Automaton<O, E>.State> entry : successors) {
            queue.add(new Prefix(prefix, entry.getKey(), entry.getValue()));
        }
    }

    private record Visit(@Nullable Visit from, int edge, int node, int printed) {}

    /** A path that prints a word, with the fewest edges. For an endless word it goes once round the cycle. */
    public List<Integer> pathOf(Word<O, E> word) {
        List<O> output = word.output();
        Set<Key> seen = new HashSet<>();
        Deque<Visit> visits = new ArrayDeque<>(List.of(new Visit(null, -1, 0, 0)));
        Visit at = visits.remove();
        for (; at.printed < output.size() || !completes(word, at.node); at = visits.remove()) {
            int limit = at.node < 0 ? 0 : graph.edgeLimit(at.node);
            for (int edge = at.node < 0 ? 0 : graph.firstEdge(at.node); edge < limit; edge++) {
                int printed = at.printed + graph.output(edge).size();
                if (printed <= output.size()
                        && graph.output(edge).equals(output.subList(at.printed, printed))
                        && seen.add(new Key(printed, graph.target(edge) * 31L + printed))) {
                    visits.add(new Visit(at, edge, graph.target(edge), printed));
                }
            }
        }
        List<Integer> path = new ArrayList<>();
        for (; at.from != null; at = at.from) {
            path.add(at.edge);
        }
        Collections.reverse(path);
        if (word instanceof Word.Endless<O, E> endless) {
            path.addAll(endless.cycle().edges());
        }
        return path;
    }

    private boolean completes(Word<O, E> word, int node) {
        return word instanceof Word.Finite<O, E> finite
                ? node < 0 && graph.ending(node).equals(finite.ending())
                : node == ((Word.Endless<O, E>) word).cycle().node();
    }
}

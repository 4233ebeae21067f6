package org.loopspec.properties.general;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.properties.general.Move.Position;
import org.loopspec.properties.monitors.Act;

/**
 * The states of a general program, numbered as they are found, with the acts on each edge. A state is expanded when its
 * edges are first asked for, and from then on is only a number.
 */
final class GeneralGraph {
    private final GeneralProgram<?> program;
    private final Map<Fingerprint, Integer> numbers = new HashMap<>();
    private final List<@Nullable Position> unexpanded = new ArrayList<>();
    private final List<int @Nullable []> edges = new ArrayList<>();
    private final Map<List<Act>, Integer> labelNumbers = new HashMap<>();
    private final List<List<Act>> labels = new ArrayList<>();
    private final List<Position> starts;

    GeneralGraph(GeneralProgram<?> program) {
        this.program = program;
        this.starts = program.starts().stream()
                .map(state -> new Position(state, program.ledgerOf(state)))
                .toList();
        starts.forEach(this::numberOf);
    }

    /** The first states, whose numbers are their positions here. */
    List<Position> starts() {
        return starts;
    }

    int size() {
        return edges.size();
    }

    /** For each move from a state, in order, the state that it leads to and then the number of its acts. */
    int[] edgesFrom(int state) {
        int[] known = edges.get(state);
        if (known == null) {
            List<Move> moves = program.movesFrom(Objects.requireNonNull(unexpanded.set(state, null)));
            known = new int[2 * moves.size()];
            for (int i = 0; i < moves.size(); i++) {
                known[2 * i] = numberOf(moves.get(i).to());
                known[2 * i + 1] = labelNumbers.computeIfAbsent(moves.get(i).acts(), this::addLabel);
            }
            edges.set(state, known);
        }
        return known;
    }

    /** An edge, by the state that it leads to and the number of its acts. */
    record Edge(int state, int label) {}

    /** The move that an edge stands for, from any position that has the edge's first state. */
    Move moveOf(Position from, Edge edge) {
        return program.movesFrom(from).stream()
                .filter(move -> move.acts().equals(acts(edge.label)) && numberOf(move.to()) == edge.state)
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException("two positions with one fingerprint have different moves"));
    }

    List<Act> acts(int label) {
        return labels.get(label);
    }

    private int addLabel(List<Act> acts) {
        labels.add(acts);
        return labels.size() - 1;
    }

    private int numberOf(Position position) {
        return numbers.computeIfAbsent(Fingerprint.of(position), fresh -> {
            unexpanded.add(position);
            edges.add(null);
            return edges.size() - 1;
        });
    }
}

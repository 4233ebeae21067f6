package org.loopspec.properties.general;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Callback;
import org.loopspec.properties.general.Move.Position;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Statement;

/** Turns a run of a general program into JavaScript: each callback does what it did in the run. */
final class Witness {
    /** A statement that uses another's variable is tried with each of so many in scope. */
    private static final int TARGETS = 3;

    private final Map<Callback, List<Move>> bodies = new HashMap<>();
    private final Program.Kind kind;
    private @Nullable Callback main;

    Witness(GeneralGraph graph, Position start, Program.Kind kind, List<GeneralGraph.Edge> path) {
        this.kind = kind;
        Position at = start;
        for (GeneralGraph.Edge edge : path) {
            Move move = graph.moveOf(at, edge);
            if (GeneralProgram.isRunning(at.loop())) {
                Callback running = at.loop().stack().head();
                main = main == null ? running : main;
                bodies.computeIfAbsent(running, first -> new ArrayList<>()).add(move);
            }
            at = move.to();
        }
    }

    /** The programs that may be the one. They differ in which timer or immediate they clear. */
    Stream<Program> programs() {
        return IntStream.range(0, TARGETS).mapToObj(this::program).distinct();
    }

    private Program program(int target) {
        List<Statement> statements = new ArrayList<>();
        bodies.forEach((callback, body) -> {
            Construct listener = listenerFor(callback);
            if (listener != null
                    && (listener == Construct.ON_UNCAUGHT
                            || body.stream().anyMatch(move -> move.construct() != null))) {
                statements.add(Statement.of(listener, 0, statementsOf(callback, target)));
            }
        });
        statements.sort(Comparator.comparing(Statement::construct));
        statements.addAll(statementsOf(main, target));
        return new Program(kind, statements);
    }

    /** The statement that makes a callback which Node calls of its own accord. */
    private static @Nullable Construct listenerFor(Callback callback) {
        return switch (callback.label().kind()) {
            case GeneralNode.BEFORE_EXIT -> Construct.BEFORE_EXIT;
            case GeneralNode.EXIT -> Construct.ON_EXIT;
            case GeneralNode.UNCAUGHT -> Construct.ON_UNCAUGHT;
            default -> null;
        };
    }

    private List<Statement> statementsOf(@Nullable Callback callback, int target) {
        List<Statement> statements = new ArrayList<>();
        for (Move move : bodies.getOrDefault(callback, List.of())) {
            if (move.construct() != null) {
                int number = move.made() == null ? target : move.delay();
                statements.add(Statement.of(
                        move.construct(), number, move.made() == null ? List.of() : statementsOf(move.made(), target)));
            }
        }
        return statements;
    }
}

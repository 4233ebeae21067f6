package org.loopspec.properties.programs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** Tells jqwik how a program gets simpler within its family: by fewer statements, less nesting, and plainer ones. */
record ShrinkableProgram(Program value, Programs family) implements Shrinkable<Program> {
    @Override
    public Stream<Shrinkable<Program>> shrink() {
        Stream<Program> asScript = family.kinds().stream()
                .filter(kind -> kind.compareTo(value.kind()) < 0)
                .map(kind -> new Program(kind, value.statements()));
        Stream<Program> simpler = simpler(value.statements()).map(statements -> new Program(value.kind(), statements));
        return Stream.concat(simpler, asScript)
                .filter(program -> !program.statements().isEmpty())
                .map(program -> new ShrinkableProgram(program, family));
    }

    private Stream<List<Statement>> simpler(List<Statement> statements) {
        return IntStream.range(0, statements.size())
                .boxed()
                .flatMap(i -> replacements(statements.get(i))
                        .map(middle ->
                                join(statements.subList(0, i), middle, statements.subList(i + 1, statements.size()))));
    }

    /** What may take a statement's place. */
    private Stream<List<Statement>> replacements(Statement statement) {
        Construct construct = statement.construct();
        int number = numberOf(statement);
        List<Statement> body = statement.body();
        List<List<Statement>> found = new ArrayList<>(List.of(List.of(), body));
        for (int i = 0; i < body.size(); i++) {
            List<Statement> moved = List.of(body.get(i));
            List<Statement> rest = List.of(Statement.of(
                    construct, number, join(body.subList(0, i), List.of(), body.subList(i + 1, body.size()))));
            found.add(join(rest, moved, List.of()));
            found.add(join(moved, rest, List.of()));
        }
        simpler(body).forEach(other -> found.add(List.of(Statement.of(construct, number, other))));
        int delay = construct.hasDelay() ? number : Collections.min(family.delays());
        family.constructs().stream()
                .filter(other -> other.compareTo(construct) < 0)
                .distinct()
                .forEach(other -> found.add(List.of(Statement.of(other, delay, body))));
        (statement instanceof Statement.Use ? IntStream.range(0, number).boxed() : family.delays().stream())
                .filter(other -> other < number)
                .forEach(other -> found.add(List.of(Statement.of(construct, other, body))));
        return found.stream();
    }

    @Override
    public ShrinkingDistance distance() {
        List<Statement> top = value.statements();
        return ShrinkingDistance.of(
                sum(top, statement -> 1),
                sum(top, statement -> sum(statement.body(), inner -> 1)),
                sum(
                        top,
                        statement -> family.constructs().stream()
                                .filter(other -> other.compareTo(statement.construct()) < 0)
                                .count()),
                sum(top, ShrinkableProgram::numberOf),
                value.kind() == Program.Kind.MODULE ? 1 : 0);
    }

    private static long sum(List<Statement> statements, ToLongFunction<Statement> measure) {
        return statements.stream()
                .mapToLong(statement -> measure.applyAsLong(statement) + sum(statement.body(), measure))
                .sum();
    }

    private static int numberOf(Statement statement) {
        return statement instanceof Statement.Use use ? use.target() : statement.millis();
    }

    private static List<Statement> join(List<Statement> first, List<Statement> second, List<Statement> third) {
        return Stream.of(first, second, third).flatMap(List::stream).toList();
    }
}

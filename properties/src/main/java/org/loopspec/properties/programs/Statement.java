package org.loopspec.properties.programs;

import java.util.List;
import java.util.function.UnaryOperator;

/** A statement of a generated program. */
public sealed interface Statement {
    Construct construct();

    /** The statements that its callback runs. */
    default List<Statement> body() {
        return List.of();
    }

    /** Its delay, if its construct has one. */
    default int millis() {
        return 0;
    }

    /** Stands alone: it prints, throws, waits or adds a listener. */
    record Plain(Construct construct, int millis) implements Statement {}

    /** Hands over a callback, which prints its name and then runs the body. */
    record Block(Construct construct, int millis, List<Statement> body) implements Statement {}

    /**
     * Acts on a timer, an immediate or a promise that another statement made. It is left out if none is in scope.
     *
     * @param target which of those in scope, counted round and round
     */
    record Use(Construct construct, int target) implements Statement {}

    /** The statement of a construct. The number is its delay or its target, and what it has no use for is dropped. */
    static Statement of(Construct construct, int number, List<Statement> body) {
        if (!construct.targets().isEmpty()) {
            return new Use(construct, number);
        }
        int millis = construct.hasDelay() ? number : 0;
        return construct.hasCallback() ? new Block(construct, millis, List.copyOf(body)) : new Plain(construct, millis);
    }

    /** A rewriting that puts one construct in the place of another. */
    static UnaryOperator<Statement> replacing(Construct old, Construct replacement) {
        return statement ->
                statement.construct() == old ? of(replacement, statement.millis(), statement.body()) : statement;
    }

    static Statement of(Construct construct, Statement... body) {
        return of(construct, 0, List.of(body));
    }
}

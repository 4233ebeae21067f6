package org.loopspec.properties.programs;

import java.util.List;
import java.util.function.UnaryOperator;
import org.loopspec.Host;
import org.loopspec.Loopspec;

/** A generated program. It is printed as JavaScript, and enters the model where a user's file does. */
public record Program(Kind kind, List<Statement> statements) {
    /** How the host loads it. */
    public enum Kind {
        /** CommonJS in Node, and a classic script in a browser. */
        SCRIPT,
        MODULE
    }

    public static Program script(Statement... statements) {
        return new Program(Kind.SCRIPT, List.of(statements));
    }

    public Listing listing() {
        return Printer.print(this);
    }

    public String text() {
        return listing().text();
    }

    /**
     * The same program, telling what it does: it also prints "queues NAME" before it hands over a callback, "clears NAME"
     * before it uses one's variable, and "returns" at the end of each callback and of the script.
     */
    public String reportingText() {
        return Printer.printReporting(this);
    }

    public String fileName() {
        return kind == Kind.MODULE ? "program.mjs" : "program.js";
    }

    /** The program on a host, ready for questions. If it listens for a click, a user gives it one. */
    public Loopspec on(Host host) {
        Listing listing = listing();
        Loopspec program = Loopspec.of(fileName(), listing.text()).on(host);
        return listing.has(Construct.ON_CLICK) ? program.clicking("body") : program;
    }

    /** The program with every statement changed, innermost first. */
    public Program rewriting(UnaryOperator<Statement> change) {
        return new Program(kind, rewrite(statements, change));
    }

    private static List<Statement> rewrite(List<Statement> statements, UnaryOperator<Statement> change) {
        return statements.stream()
                .map(statement -> statement instanceof Statement.Block block
                        ? new Statement.Block(block.construct(), block.millis(), rewrite(block.body(), change))
                        : statement)
                .map(change)
                .toList();
    }

    @Override
    public String toString() {
        return "// " + fileName() + "\n" + text();
    }
}

package org.loopspec.properties.programs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.loopspec.properties.programs.Listing.Entry;

/** Prints a program as a person would write it: each callback says its name, and only what is used gets a variable. */
final class Printer {
    private final Program program;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Construct, Integer> totals = new HashMap<>();
    private final Map<Construct, Integer> seen = new HashMap<>();
    private final Map<Integer, Entry> targets = new HashMap<>();

    private final boolean reports;

    private Printer(Program program, boolean reports) {
        this.reports = reports;
        this.program = program;
    }

    static Listing print(Program program) {
        return new Printer(program, false).listing();
    }

    /** The program with the extra lines that {@link Program#reportingText} describes. */
    static String printReporting(Program program) {
        return new Printer(program, true).listing().text() + report("returns") + "\n";
    }

    private static String report(String what) {
        return "console.log('" + what + "');";
    }

    private Listing listing() {
        count(program.statements());
        enter(program.statements(), Optional.empty());
        for (Entry entry : entries) {
            if (entry.statement() instanceof Statement.Use use) {
                List<Entry> candidates =
                        entries.stream().filter(other -> canUse(entry, other)).toList();
                if (!candidates.isEmpty()) {
                    targets.put(entry.index(), candidates.get(use.target() % candidates.size()));
                }
            }
        }
        entries.removeIf(entry -> !fits(entry));
        return new Listing(imports() + statementsOf(Optional.empty()), List.copyOf(entries));
    }

    private void count(List<Statement> statements) {
        for (Statement statement : statements) {
            totals.merge(statement.construct(), 1, Integer::sum);
            count(statement.body());
        }
    }

    private void enter(List<Statement> statements, Optional<Entry> parent) {
        for (Statement statement : statements) {
            Construct construct = statement.construct();
            int number = seen.merge(construct, 1, Integer::sum);
            boolean numbered =
                    totals.getOrDefault(construct, 0) > 1 && !construct.word().isEmpty();
            Entry entry =
                    new Entry(entries.size(), statement, construct.word() + (numbered ? " " + number : ""), parent);
            entries.add(entry);
            enter(statement.body(), Optional.of(entry));
        }
    }

    /** Whether the other's variable is in scope, and has its value by the time that the user runs. */
    private static boolean canUse(Entry user, Entry other) {
        if (!user.construct().targets().contains(other.construct())) {
            return false;
        }
        List<Entry> around = user.ancestors().toList();
        if (other.parent().isPresent() && !around.contains(other.parent().get())) {
            return false;
        }
        boolean earlier = other.index() < user.index() && !around.contains(other);
        boolean deferred = around.stream()
                .takeWhile(outer -> !other.parent().equals(Optional.of(outer)))
                .anyMatch(outer -> !outer.construct().isSynchronous());
        // Timers that could refresh themselves, or each other, would never end.
        return (earlier || deferred) && !(user.construct() == Construct.REFRESH && refreshes(other.statement()));
    }

    private static boolean refreshes(Statement statement) {
        return statement.construct() == Construct.REFRESH
                || statement.body().stream().anyMatch(Printer::refreshes);
    }

    private boolean fits(Entry entry) {
        if (entry.construct() == Construct.TOP_LEVEL_AWAIT) {
            return program.kind() == Program.Kind.MODULE && entry.parent().isEmpty();
        }
        return !(entry.statement() instanceof Statement.Use) || targets.containsKey(entry.index());
    }

    private String imports() {
        StringBuilder text = new StringBuilder();
        for (String module : List.of("fs", "net")) {
            if (entries.stream().anyMatch(entry -> entry.construct().template().contains(module + "."))) {
                text.append(
                        program.kind() == Program.Kind.MODULE
                                ? "import " + module + " from 'node:" + module + "';\n"
                                : "const " + module + " = require('" + module + "');\n");
            }
        }
        return text.toString();
    }

    private String statementsOf(Optional<Entry> parent) {
        return entries.stream()
                .filter(entry -> entry.parent().equals(parent))
                .map(entry -> announcement(entry) + statement(entry) + "\n")
                .collect(Collectors.joining());
    }

    private String announcement(Entry entry) {
        Entry target = targets.get(entry.index());
        if (!reports || (target == null && !entry.construct().hasCallback())) {
            return "";
        }
        return report(target == null ? "queues " + entry.name() : "clears " + target.name()) + "\n";
    }

    private String statement(Entry entry) {
        Entry target = targets.get(entry.index());
        String text = entry.construct()
                .template()
                .replace("$=", targets.containsValue(entry) ? "const $id = " : "")
                .replace("$id", variable(entry))
                .replace("$it", target == null ? "" : variable(target))
                .replace("$index", String.valueOf(entry.index() + 1))
                .replace("$name", entry.name())
                .replace("$ms", String.valueOf(entry.statement().millis()));
        if (!entry.construct().hasCallback()) {
            return text;
        }
        int open = text.indexOf("[[");
        int close = text.indexOf("]]");
        return text.substring(0, open) + callback(entry, text.substring(open + 2, close)) + text.substring(close + 2);
    }

    private String callback(Entry entry, String opening) {
        String announcement = "console.log('" + entry.name() + "')";
        String body = statementsOf(Optional.of(entry)) + (reports ? report("returns") + "\n" : "");
        if (opening.isEmpty() && body.isEmpty()) {
            return "() => " + announcement;
        }
        String parameter = opening.contains("event.") ? "event" : "()";
        return parameter + " => {\n"
                + ((opening.isEmpty() ? "" : opening + "\n") + announcement + ";\n" + body).indent(2) + "}";
    }

    private static String variable(Entry entry) {
        return entry.name().replace(" ", "");
    }
}

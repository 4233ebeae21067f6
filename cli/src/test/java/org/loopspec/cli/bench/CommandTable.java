package org.loopspec.cli.bench;

import java.util.List;
import org.loopspec.Loopspec;

/** Every command, on a quiz and on a chain of 1,000 sleeps. */
record CommandTable(Bench bench) {
    private static final String LOG = "log.txt";

    Table table() {
        Table table = new Table("Commands", "Arguments", "`quiz.js`", "`sleeps.js`");
        add(table, "run", "run");
        add(table, "outcomes", "outcomes");
        add(table, "check", "check");
        add(table, "explain", "explain");
        add(table, "explain-log", "explain --output " + LOG);
        add(table, "explain-html", "explain -o steps.html");
        add(table, "explain-svg", "explain -o run.svg");
        add(table, "graph-dot", "graph -o graph.dot");
        add(table, "graph-svg", "graph -o graph.svg");
        add(table, "compare", "compare --host node10 --host node24");
        add(table, "observe", "observe --runs 2");
        add(table, "repro", "repro --outcome 1 -o repro");
        return table;
    }

    private void add(Table table, String name, String arguments) {
        table.add(
                "command/" + name,
                () -> List.of("`" + arguments + "`", time(arguments, "quiz.js"), time(arguments, "sleeps.js")));
    }

    private String time(String arguments, String name) {
        String program = bench.program(name);
        if (arguments.contains(LOG)) {
            bench.write(LOG, Loopspec.of(name, Bench.text(name)).run().output().stdout());
        }
        return bench.measure(bench.loopspec((arguments + " " + program).split(" ")))
                .time();
    }
}

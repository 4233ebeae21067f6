package org.loopspec.cli.bench;

import static org.loopspec.cli.bench.Table.figure;

import java.util.List;
import java.util.OptionalLong;

/** A search that no reduction helps, in a heap of 2 GB. */
record SearchTable(Bench bench) {
    private static final int LEAST_RATE = 200_000;
    private static final int PATIENCE = 4;

    Table table() {
        Table table = new Table(
                "A search that no reduction helps",
                "Time",
                "States",
                "States a second",
                "Cores used",
                "Peak memory",
                "At least " + figure(LEAST_RATE));
        table.add("search/subsets/16", () -> row(check("subsets.js", 16)));
        table.add("search/histories/19", () -> row(check("histories.js", 19)));
        return table;
    }

    private TimedCommand check(String program, int size) {
        return bench.loopspec("check", "--format", "json", "--max-states", "10000000", bench.program(program, size))
                .with("LOOPSPEC_OPTS", "-Xmx2g");
    }

    private List<String> row(TimedCommand command) {
        Measurement run = bench.measureOnce(command, PATIENCE);
        OptionalLong states = run.count(Bench.STATES);
        double rate = states.orElse(0) / run.seconds();
        return List.of(
                run.time(),
                Measurement.shown(states),
                figure(rate),
                figure(run.cpuSeconds() / run.seconds()),
                figure(run.megabytes()) + " MB",
                Table.verdict(run.answered() && rate >= LEAST_RATE));
    }
}

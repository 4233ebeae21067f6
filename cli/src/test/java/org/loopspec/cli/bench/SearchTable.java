package org.loopspec.cli.bench;

import static org.loopspec.cli.bench.Table.figure;

import java.util.List;
import java.util.OptionalLong;

/** A search that no reduction helps, in a heap of 2 GB. */
record SearchTable(Bench bench) {
    private static final int LEAST_RATE = 200_000;
    private static final int PATIENCE = 10;

    Table table() {
        Table table = new Table(
                "A search that no reduction helps",
                "Time",
                "States",
                "States a second",
                "Cores used",
                "Peak memory",
                "At least " + figure(LEAST_RATE));
        table.add("search/16", () -> row(check(16)));
        table.add("search/20", () -> row(check(20)));
        table.add("search/ten-million", () -> row(check(24).exitingWith(3).printing("\"stoppedBy\":\"states\"")));
        return table;
    }

    private Job check(int callbacks) {
        return bench.loopspec(
                        "check", "--format", "json", "--max-states", "10000000", bench.program("subsets.js", callbacks))
                .with("LOOPSPEC_OPTS", "-Xmx2g");
    }

    private List<String> row(Job job) {
        Measurement run = bench.measureOnce(job, PATIENCE);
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

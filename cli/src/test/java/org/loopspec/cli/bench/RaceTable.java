package org.loopspec.cli.bench;

import static org.loopspec.cli.bench.Table.figure;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The time to a failure of programs that have a race, beside NACD, which delays Node's calls at random.
 *
 * @param races a folder of such programs, with their packages installed; beside each is its repair, {@code NAME-fixed.js}
 * @param nacd the folder of NACD, with its packages installed
 */
record RaceTable(
        Bench bench, @Nullable String races, @Nullable String nacd) {
    /** NACD is run until it has failed so often, or has had so long. */
    private static final int ENOUGH_FAILURES = 4;

    private static final double ENOUGH_SECONDS = 8;

    Table table() {
        Table table = new Table("Time to a failure, beside NACD", "loopspec", "NACD", "Failing runs", "Times as fast");
        if (races == null || nacd == null) {
            return table;
        }
        List<Double> ratios = new ArrayList<>();
        for (Path file : Bench.list(Path.of(races))) {
            String name = file.getFileName().toString();
            if (name.endsWith(".js") && !name.endsWith("-fixed.js")) {
                table.add("races/" + name.replace(".js", ""), () -> row(file, ratios));
            }
        }
        table.add("races/geometric-mean", () -> {
            double mean = ratios.stream().mapToDouble(Math::log).average().orElse(0);
            return List.of("", "", "", figure(Math.exp(mean)));
        });
        return table;
    }

    private TimedCommand underNacd(String program) {
        return TimedCommand.of("node", nacd + "/lib/cli/cli.js", "plain2", "node", program);
    }

    private List<String> row(Path file, List<Double> ratios) {
        String program = file.toAbsolutePath().toString();
        // A missing package would count as a failure found at once, so the repair has to pass under both tools.
        String repair = program.replaceFirst("\\.js$", "-fixed.js");
        bench.prepare(bench.loopspec("run", repair));
        bench.prepare(underNacd(repair));
        // The first run fills the caches of compiled code and of Node's library.
        bench.measureOnce(bench.loopspec("run", program), 1);
        Measurement ours = bench.measureOnce(bench.loopspec("check", program).exitingWith(1), 1);
        TimedCommand delayed = underNacd(program);
        int runs = 0;
        int failures = 0;
        double seconds = 0;
        for (; failures < ENOUGH_FAILURES && seconds < ENOUGH_SECONDS; runs++) {
            Measurement run = bench.measureOnce(delayed, 1);
            seconds += run.seconds();
            failures += run.answered() ? 0 : 1;
        }
        double theirs = seconds / Math.max(1, failures);
        String bound = failures == 0 ? "over " : "";
        ratios.add(theirs / ours.seconds());
        return List.of(
                ours.time(),
                bound + figure(theirs) + " s",
                failures + " of " + runs,
                bound + figure(theirs / ours.seconds()));
    }
}

package org.loopspec.cli.bench;

import static org.loopspec.cli.bench.Measurement.shown;

import java.util.List;
import java.util.Locale;

/** {@code check} beside Spin's generating, compiling and searching. */
record SpinTable(Bench bench) {
    /** A program, and a model of it with the options that select its form. The size is one at which Spin has to work. */
    private record Problem(String program, String model, String defines, int size, boolean holds) {}

    private static final List<Problem> PROBLEMS = List.of(
            new Problem("io-apart", "io-apart", "", 200, true),
            new Problem("io-printing", "io-apart", "", 200, true),
            new Problem("io-counter", "io-counter", "", 20, true),
            new Problem("io-count-up", "io-counter", "", 20, true),
            new Problem("io-all", "io-counter", "", 20, true),
            new Problem("workers-same", "workers", "", 16, true),
            new Problem("workers-settled", "workers", "", 16, true),
            new Problem("workers-ids", "workers", "-DIDS", 16, true),
            new Problem("workers-same", "workers", "", 18, true),
            new Problem("workers-ids", "workers", "-DIDS", 18, true),
            new Problem("workers-lost", "workers", "-DLOST", 20, false),
            new Problem("timers", "timers-clocked", "", 20, true),
            new Problem("timers", "timers-untimed", "", 100, true),
            new Problem("timers-awaited", "timers-untimed", "", 100, true));

    Table table() {
        Table table =
                new Table("`check` beside Spin", "loopspec", "States", "Spin", "States", "Times as fast", "At least 2");
        for (Problem problem : PROBLEMS) {
            String name = problem.program().equals("timers") ? problem.model() : problem.program();
            table.add("spin/" + name + "/" + problem.size(), () -> row(problem, problem.size()));
        }
        return table;
    }

    private List<String> row(Problem problem, int size) {
        String program = bench.program(problem.program() + ".js", size);
        Measurement ours =
                bench.measure(bench.loopspec("check", "--format", "json", "--max-states", "100000000", program)
                        .exitingWith(problem.holds() ? 0 : 1));
        // The optimiser costs more than it saves on a small search, so Spin gets the better of the two.
        Measurement optimised = spin(problem, size, "-O2");
        Measurement plain = optimised.answered() && optimised.seconds() < 1 ? spin(problem, size, "-O0") : optimised;
        Measurement spin = plain.takesAtMost(1, optimised) ? plain : optimised;
        return List.of(
                ours.time(),
                shown(ours.count(Bench.STATES)),
                spin.time(),
                shown(spin.count("(\\S+) states, stored")),
                spin.over(ours),
                Table.verdict(ours.takesAtMost(0.5, spin)));
    }

    private Measurement spin(Problem problem, int size, String level) {
        // The verifier reports no errors when it runs out of memory or depth, so its report is searched for those.
        String script = String.format(
                Locale.ROOT, """
                spin -a -DN=%d %s %s && cc %s -w -DSAFETY -DNOFAIR -DMEMLIM=4096 -DVECTORSZ=2048 -o pan pan.c &&
                ./pan -n | tee pan.txt && ! grep -q -e MEMLIM -e 'too small' pan.txt
                """, size, problem.defines(), bench.program(problem.model() + ".pml"), level);
        return bench.measure(
                TimedCommand.of("sh", "-c", script).printing(problem.holds() ? "errors: 0" : "assertion violated"));
    }
}

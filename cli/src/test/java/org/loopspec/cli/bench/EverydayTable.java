package org.loopspec.cli.bench;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** {@code check} on programs of everyday kinds and sizes. Those whose names begin with "bug" fail, and the rest hold. */
record EverydayTable(Bench bench) {
    Table table() {
        Table table = new Table("`check` on everyday programs", "Time", "States", "Within 10 s");
        for (Path file : Bench.list(
                Path.of(URI.create(Bench.class.getResource("everyday").toString())))) {
            String name = file.getFileName().toString();
            table.add("everyday/" + name.substring(0, name.indexOf('.')), () -> row(name));
        }
        return table;
    }

    private List<String> row(String name) {
        String program = bench.write(name, Bench.text("everyday/" + name));
        TimedCommand check =
                bench.loopspec("check", "--format", "json", program).exitingWith(name.startsWith("bug") ? 1 : 0);
        Measurement run = bench.measureOnce(check, 1);
        return List.of(
                run.time(),
                Measurement.shown(run.count(Bench.STATES)),
                Table.verdict(run.answered() && run.seconds() <= 10));
    }
}

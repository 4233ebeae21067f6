package org.loopspec.cli.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** Prints the benchmarks' tables in Markdown. An argument is a regular expression that picks rows by their names. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) {
        Pattern wanted = Pattern.compile(arguments.length == 0 ? "" : arguments[0]);
        Bench bench = new Bench(
                Path.of(System.getProperty("launcher", "loopspec")).toAbsolutePath(),
                Path.of(System.getProperty("folder", "target/benchmarks")).toAbsolutePath(),
                Duration.ofSeconds(Long.getLong("timeout", 60)));
        EngineTables engines = new EngineTables(bench);
        List<Table> tables = List.of(
                engines.peers(),
                new SpinTable(bench).table(),
                new EverydayTable(bench).table(),
                new RaceTable(bench, System.getenv("RACES"), System.getenv("NACD")).table(),
                new SearchTable(bench).table(),
                engines.growth(),
                new CommandTable(bench).table(),
                JmhTables.api(),
                JmhTables.innerLoops());
        System.out.printf(
                "Java %s on %s %s, with %d processors.%n",
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        int rows = 0;
        for (Table table : tables) {
            rows += table.print(wanted, System.out);
        }
        if (rows == 0) {
            System.out.println("No row matches. The rows are:");
            tables.forEach(table -> System.out.println("  " + String.join(" ", table.names())));
            System.exit(2);
        }
    }
}

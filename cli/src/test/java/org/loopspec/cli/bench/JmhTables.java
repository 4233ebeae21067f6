package org.loopspec.cli.bench;

import java.lang.reflect.Method;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** What is timed inside a warm JVM. Each benchmark method is a row, and each of its parameters a column. */
final class JmhTables {
    private JmhTables() {}

    static Table api() {
        return fill(
                new Table("The Java API, warm", "`quiz.js`", "`sleeps.js`"),
                "api/",
                ApiCalls.class,
                TimeUnit.MILLISECONDS);
    }

    static Table innerLoops() {
        return fill(new Table("Inner loops", "Time"), "inner/", InnerLoops.class, TimeUnit.NANOSECONDS);
    }

    private static Table fill(Table table, String prefix, Class<?> type, TimeUnit unit) {
        Stream.of(type.getMethods())
                .filter(method -> method.isAnnotationPresent(Benchmark.class))
                .map(Method::getName)
                .sorted()
                .forEach(name -> table.add(prefix + name, () -> run(type.getName() + "." + name + "$", unit)));
        return table;
    }

    private static List<String> run(String method, TimeUnit unit) {
        Runner runner = new Runner(new OptionsBuilder()
                .include(method)
                .mode(Mode.AverageTime)
                .timeUnit(unit)
                .forks(1)
                .jvmArgs("-XX:+UseSerialGC", "-Xms128m")
                .warmupIterations(4)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(6)
                .measurementTime(TimeValue.milliseconds(400))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        try {
            return runner.run().stream().map(JmhTables::cell).toList();
        } catch (RunnerException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String cell(RunResult run) {
        Result<?> result = run.getPrimaryResult();
        return Table.figure(result.getScore()) + " ± "
                + Table.figure(result.getScoreError()) + " "
                + result.getScoreUnit().replace("/op", "");
    }
}

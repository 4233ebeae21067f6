package org.loopspec.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A folder in which whole processes are timed, under GNU time and a timeout. */
final class Bench {
    /** Finds the number of states in an answer in JSON. */
    static final String STATES = "\"states\": ?(\\d+)";

    private static final int MOST_RUNS = 9;
    private static final double ENOUGH_SECONDS = 2;

    private final Path launcher;
    private final Path folder;
    private final Duration timeout;
    private boolean warm;

    Bench(Path launcher, Path folder, Duration timeout) {
        this.launcher = launcher;
        this.folder = folder;
        this.timeout = timeout;
    }

    /** The first start builds and archives classes, and is not timed. */
    TimedCommand loopspec(String... arguments) {
        if (!warm) {
            prepare(TimedCommand.of(launcher.toString(), "--version"));
            warm = true;
        }
        return TimedCommand.of(Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments))
                .toArray(String[]::new));
    }

    /** The text of a program or model that comes with the benchmarks. */
    static String text(String name) {
        try (InputStream in = Bench.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A program's text, with its constant {@code N} set to this size. */
    static String text(String name, int size) {
        return text(name).replaceFirst("const N = \\d+;", "const N = " + size + ";");
    }

    String program(String name) {
        return write(name, text(name));
    }

    String program(String name, int size) {
        return write(size + "-" + name, text(name, size));
    }

    /** Puts a file in the folder, and gives its name. */
    String write(String name, String text) {
        try {
            Files.writeString(Files.createDirectories(folder).resolve(name), text);
            return name;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The files of a folder, in order. */
    static List<Path> list(Path directory) {
        try (Stream<Path> files = Files.list(directory)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean has(String name) {
        return Files.exists(folder.resolve(name));
    }

    void prepare(TimedCommand command) {
        Measurement done = once(command, Duration.ofMinutes(10));
        if (!done.answered()) {
            throw new IllegalStateException(command.words() + ": " + done.failure() + "\n" + done.output());
        }
    }

    /** The run of median time. A run that gives no answer is not repeated. */
    Measurement measure(TimedCommand command) {
        List<Measurement> runs = new ArrayList<>();
        for (double spent = 0; runs.size() < MOST_RUNS && spent < ENOUGH_SECONDS; ) {
            Measurement run = once(command, timeout);
            if (!run.answered()) {
                return run;
            }
            runs.add(run);
            spent += run.seconds();
        }
        runs.sort(Comparator.comparingDouble(Measurement::seconds));
        return runs.get(runs.size() / 2);
    }

    /** One run of a command that is known to be long, with so many times the usual timeout. */
    Measurement measureOnce(TimedCommand command, int patience) {
        return once(command, timeout.multipliedBy(patience));
    }

    private Measurement once(TimedCommand command, Duration limit) {
        Path log = folder.resolve(write("output.txt", ""));
        Path usage = folder.resolve("usage.txt");
        ProcessBuilder builder = new ProcessBuilder("time", "-q", "-f", "%U %S %M", "-o", usage.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.command().addAll(command.words());
        builder.environment().putAll(command.environment());
        try {
            long start = System.nanoTime();
            Process process = builder.start();
            boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
            double seconds = (System.nanoTime() - start) / 1e9;
            if (!ended) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.waitFor();
            }
            String output = Files.readString(log);
            double[] used = Stream.of(Files.readString(usage).split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            boolean answered = process.exitValue() == command.status() && output.contains(command.proof());
            String failure = !ended ? "timed out" : answered ? "" : "no answer (status " + process.exitValue() + ")";
            return new Measurement(seconds, used[0] + used[1], used[2] / 1024, output, failure);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}

package org.loopspec.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Refusal;
import org.loopspec.Schedule;
import org.loopspec.conformance.real.Scripts;
import org.loopspec.loop.Place;
import org.loopspec.loop.time.Times;
import org.loopspec.runtime.engine.ProjectFiles;

/** A folder in which plain {@code node} runs a copy of a program with the pauses and random values of one outcome. */
public record Reproduction(Loopspec program, Outcome outcome, Timetable timetable) {
    private static final String HEADER = "// Written by `loopspec repro`.";
    /** The status with which Node dies, with no exit event, if an uncaughtException listener throws. */
    private static final int HANDLER_FAILED = 7;

    private static final String COPY = "program";
    private static final String COMPILED = "Node runs the TypeScript or the imports of the copy with no compiler";

    /** Throws a {@link Refusal} for a browser's outcome. */
    public static Reproduction of(Loopspec program, Outcome outcome) {
        if (!program.options().host().isNode()) {
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED,
                    "only Node's outcomes can be forced: no pause decides which task a browser takes next",
                    Place.HOST);
        }
        Schedule shrunk = outcome.usual()
                ? outcome.schedule()
                : program.cause(outcome.schedule()).unhurried();
        Schedule schedule = new Slack(program, outcome.output()).givenTo(shrunk);
        Timetable timetable = Timetable.of(program.trace(schedule), schedule, outcome.usual());
        return new Reproduction(
                program, outcome, program.project().hasTranslations() ? timetable.withObstacle(COMPILED) : timetable);
    }

    private Optional<HarnessCopy> harness() {
        return program.circumstances().tests().map(setup -> new HarnessCopy(program, setup, COPY));
    }

    /** Writes into a folder that is new, empty or an earlier reproduction, and never over the program itself. */
    public void write(Path folder) {
        try {
            requireFree(folder);
            Path root = program.project().root();
            for (Path path : program.project().found()) {
                Path copy = folder.resolve(COPY).resolve(root.relativize(path));
                if (program.project().entry(path) instanceof ProjectFiles.Entry.File file) {
                    put(copy, program.project().bytes(file));
                } else {
                    Files.createDirectories(copy);
                }
            }
            Path entry = Path.of(COPY).resolve(root.relativize(program.source().file()));
            put(folder.resolve(entry), program.source().text().getBytes(UTF_8));
            put(folder.resolve("package.json"), "{ \"private\": true, \"main\": \"index.js\" }\n".getBytes(UTF_8));
            put(folder.resolve("index.js"), index(entry).getBytes(UTF_8));
            put(folder.resolve("expected.txt"), outcome.stdout().getBytes(UTF_8));
            for (String script : List.of("disk.js", "points.js", "replay.js")) {
                put(folder.resolve(script), Scripts.text(script).getBytes(UTF_8));
            }
            put(
                    folder.resolve("node_modules/loopspec/index.js"),
                    Scripts.text("fakes.js").getBytes(UTF_8));
            for (Map.Entry<String, String> file :
                    harness().map(HarnessCopy::files).orElse(Map.of()).entrySet()) {
                put(
                        folder.resolve("harness/" + file.getKey() + ".js"),
                        file.getValue().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw refusal(folder, "cannot be written: " + e.getMessage());
        }
    }

    private void requireFree(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return;
        }
        if (!Files.isDirectory(folder)) {
            throw refusal(folder, "this is not a folder");
        }
        if (program.source().file().startsWith(folder.toRealPath())) {
            throw refusal(folder, "this folder holds the program; name a new one");
        }
        Path index = folder.resolve("index.js");
        try (Stream<Path> entries = Files.list(folder)) {
            if (entries.findAny().isPresent()
                    && !(Files.isRegularFile(index)
                            && new String(Files.readAllBytes(index), UTF_8).startsWith(HEADER))) {
                throw refusal(folder, "this folder has other files in it; name a new one");
            }
        }
    }

    private static Refusal refusal(Path folder, String message) {
        return new Refusal(Refusal.Kind.IO, message, new Place(folder.toString(), 0));
    }

    private static void put(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.write(file, bytes);
    }

    private String index(Path entry) {
        StringBuilder text = new StringBuilder(HEADER + " Run `node .` here, with Node "
                + program.options().host().nodeVersion() + ": it should print expected.txt.\n"
                + "// The program is an unchanged copy. It is only held up, as a busy machine could hold it up.\n"
                + "require('./replay.js')({\n"
                + "  entry: " + literal(entry.toString().replace(File.separatorChar, '/')) + ",\n"
                + "  // The millisecond before which each point is not passed. points.js says what the points are.\n"
                + "  times: {\n");
        for (Timetable.Stop stop : timetable.stops()) {
            text.append("    " + literal(stop.point()) + ": " + stop.millis() + ",");
            // The reason can hold a name from the program, which must not end the comment.
            text.append(
                    stop.pause() == 0
                            ? "\n"
                            : " // pauses " + stop.pause() + " ms "
                                    + stop.reason().replaceAll("\\R", " ") + "\n");
        }
        boolean emitsExit = outcome.ending().hasStatus() && outcome.ending().status() != HANDLER_FAILED;
        text.append(
                "  },\n  // The order of file operations. disk.js says what the steps are.\n  disk: {\n    steps: [\n");
        timetable.diskSteps().forEach(step -> text.append("      " + literal(step) + ",\n"));
        long end = outcome.schedule().moves().stream()
                .mapToLong(Times.Move::millis)
                .max()
                .orElse(0);
        text.append("    ],\n    longestSleep: " + end + ",\n");
        text.append("  },\n  fakes: " + new com.google.gson.Gson().toJson(timetable.fakes()) + ",\n");
        harness().ifPresent(harness -> text.append("  test: " + harness.settings(outcome.schedule()) + ",\n"));
        return text + "  randoms: [" + String.join(", ", timetable.randoms()) + "],\n  exits: " + emitsExit
                + ",\n});\n";
    }

    private static String literal(String text) {
        return new com.google.gson.JsonPrimitive(text).toString();
    }
}

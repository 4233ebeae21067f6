package org.loopspec.properties.real;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.jqwik.api.Shrinkable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.loopspec.Host;
import org.loopspec.LogVerdict;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.Schedule;
import org.loopspec.conformance.Observation;
import org.loopspec.conformance.Observation.Grade;
import org.loopspec.conformance.Observation.Row;
import org.loopspec.conformance.Observer;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.conformance.real.Sighting;
import org.loopspec.counterexamples.diagram.RunDiagram;
import org.loopspec.properties.programs.Jqwik;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Programs;

/** Real hosts print nothing that the model forbids. */
@Tag("hosts")
class DifferentialTest {
    private static final int RUNS = 3;
    private static final int SIZE = 8;
    /** A forbidden output may need luck to come again. */
    private static final int RUNS_WHILE_SHRINKING = 8;

    private static final int MOST_FAILURES = 5;
    private static final Path DIAGRAMS = Path.of("target", "forbidden");

    @ParameterizedTest
    @MethodSource("org.loopspec.properties.real.Settings#nodes")
    void onNode(String command) throws IOException {
        compare(command, Settings.programs(100));
    }

    /** What the built-in modules refuse is run on Node's own library, and what that refuses too is only counted. */
    @ParameterizedTest
    @MethodSource("org.loopspec.properties.real.Settings#nodes")
    void aroundNodesApis(String command) throws IOException {
        try (RealHost real = RealHost.find(command)) {
            ApiPrograms programs = new ApiPrograms(Settings.seed() + real.id().hashCode());
            int count = Settings.programs(25);
            int refused = 0;
            List<String> failures = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                String call = programs.nextCall();
                Loopspec program = programs.program(call).on(real.model().orElseThrow());
                try {
                    for (Row row : Observer.of(real, 1, i).observe(program).graded(Grade.FORBIDDEN)) {
                        failures.add(call + " printed "
                                + row.output().stdout().lines().toList() + ", not "
                                + program.run().output().lines());
                    }
                } catch (Refusal refusal) {
                    if (refusal.kind() != Refusal.Kind.UNSUPPORTED) {
                        failures.add(call + ": " + refusal.getMessage());
                    }
                    refused++;
                }
            }
            System.out.println(real.title() + ": " + count + " calls, " + refused + " refused");
            assertEquals("", String.join("\n", failures));
            assertTrue(refused <= count / 4, refused + " refused");
        }
    }

    @ParameterizedTest
    @MethodSource("org.loopspec.properties.real.Settings#browsers")
    void inABrowser(String command) throws IOException {
        compare(command, Settings.programs(40));
    }

    @ParameterizedTest
    @MethodSource("org.loopspec.properties.real.Settings#nodes")
    void pausesDoNotKeepTheLoopAlive(String command) {
        try (RealHost real = RealHost.find(command)) {
            Loopspec program = Loopspec.of("main.js", "setImmediate(() => console.log('ran')).unref();")
                    .on(real.model().orElseThrow());
            assertEquals(List.of(), Observer.of(real, RUNS, 1).observe(program).graded(Grade.FORBIDDEN));
        }
    }

    private static void compare(String command, int count) throws IOException {
        try (RealHost real = RealHost.find(command)) {
            Host host = real.model().orElseThrow();
            long seed = Settings.seed() + real.id().hashCode();
            Map<Grade, Integer> tally = new EnumMap<>(Grade.class);
            List<String> failures = new ArrayList<>();
            for (Shrinkable<Program> drawn :
                    Jqwik.draw(Programs.everything().on(host).ofSize(SIZE).arbitrary(), seed, count)) {
                Observation observation;
                try {
                    observation = Observer.of(real, RUNS, seed++)
                            .observe(drawn.value().on(host));
                } catch (RuntimeException fault) {
                    failures.add(drawn.value().text() + fault);
                    System.out.println(failures.get(failures.size() - 1));
                    continue;
                }
                observation.rows().forEach(row -> tally.merge(row.grade(), 1, Integer::sum));
                if (!observation.graded(Grade.FORBIDDEN).isEmpty() && failures.size() < MOST_FAILURES) {
                    failures.add(shrunk(
                            real, drawn, observation, DIAGRAMS.resolve(real.id() + "-" + failures.size() + ".svg")));
                    System.out.println(failures.get(failures.size() - 1));
                }
            }
            System.out.println(real.title() + ": " + count + " programs, " + RUNS + " runs each; outputs " + tally);
            assertEquals("", String.join("\n", failures));
            assertTrue(tally.getOrDefault(Grade.SEEN, 0) >= count / 2);
        }
    }

    /** Describes the smallest program that still prints something forbidden, and draws the model's nearest run. */
    private static String shrunk(RealHost real, Shrinkable<Program> drawn, Observation first, Path diagram)
            throws IOException {
        Host host = real.model().orElseThrow();
        Map<String, Observation> seen = new HashMap<>(Map.of(drawn.value().toString(), first));
        Program smallest = Jqwik.shrink(
                drawn,
                program -> !seen.computeIfAbsent(
                                program.toString(),
                                unused -> Observer.of(real, RUNS_WHILE_SHRINKING, 1)
                                        .observe(program.on(host)))
                        .graded(Grade.FORBIDDEN)
                        .isEmpty());
        Sighting output = Objects.requireNonNull(seen.get(smallest.toString()))
                .graded(Grade.FORBIDDEN)
                .get(0)
                .output();
        Loopspec program = smallest.on(host);
        Schedule nearest = program.explain(output.stdout(), false) instanceof LogVerdict.Impossible impossible
                        && !impossible.alternatives().isEmpty()
                ? impossible.alternatives().get(0).schedule()
                : program.usualSchedule();
        Files.createDirectories(DIAGRAMS);
        RunDiagram.of(program.trace(nearest), "The model's nearest run", program.source())
                .draw()
                .write(diagram);
        return smallest.fileName() + "\n" + smallest.text() + real.title() + " printed "
                + output.stdout().lines().toList() + " and exited with " + output.exit()
                + ". The model's nearest run is drawn in " + diagram + "\n";
    }
}

package org.loopspec.properties.real;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.properties.programs.Construct.IMMEDIATE;
import static org.loopspec.properties.programs.Construct.LOG;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.TICK;
import static org.loopspec.properties.programs.Construct.TIMEOUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.cli.Wording;
import org.loopspec.conformance.Reproduction;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.conformance.real.RealNode;
import org.loopspec.conformance.real.Sighting;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Programs;

/** What the model allows can really happen. */
@Tag("hosts")
class ReproductionTest {
    private static final int TRIES = 10;
    /** A busy machine seldom runs a millisecond undisturbed, so the verdict rests on more tries than the figure does. */
    private static final int MOST_TRIES = 100;

    private static final int SIZE = 9;
    private static final Duration LIMIT = Duration.ofSeconds(60);

    @ParameterizedTest
    @MethodSource("org.loopspec.properties.real.Settings#nodes")
    void nearlyEveryOutcomeIsPrinted(String command, @TempDir Path folder, @TempDir Path bin) throws IOException {
        try (RealNode node = (RealNode) RealHost.find(command);
                RealNode quickNode = withSlowClock(command, bin)) {
            int count = Settings.programs(30);
            int outcomes = 0;
            int atOnce = 0;
            int soon = 0;
            List<String> missed = new ArrayList<>();
            for (Program generated : racy(node.model().orElseThrow(), count)) {
                Loopspec program = generated.on(node.model().orElseThrow());
                for (Outcome outcome : program.outcomes().all()) {
                    Reproduction.of(program, outcome).write(folder);
                    int tries = 0;
                    while (tries < TRIES && !prints(node, folder, outcome)) {
                        tries++;
                    }
                    outcomes++;
                    atOnce += tries == 0 ? 1 : 0;
                    soon += tries < TRIES ? 1 : 0;
                    if (tries == TRIES
                            && IntStream.range(0, TRIES).noneMatch(run -> prints(quickNode, folder, outcome))) {
                        missed.add(generated.text() + "never printed " + outcome.lines() + ", " + outcome.schedule());
                    }
                }
            }
            System.out.println(String.join("\n\n", missed));
            System.out.println(
                    node.title() + ": " + count + " programs, " + outcomes + " outcomes, " + (outcomes - missed.size())
                            + " printed, " + soon + " within " + TRIES + " tries, " + atOnce + " at the first try");
            assertTrue(
                    outcomes >= 2 * count && missed.size() * 20 <= outcomes,
                    missed.size() + " of " + outcomes + " missed");
            assertTrue(soon * 4 >= outcomes * 3, soon + " of " + outcomes + " printed on the real clock");
        }
    }

    /**
     * The same Node, with a clock that runs at a tenth of its speed, which is what a machine ten times as fast sees.
     * Some outcomes need more steps in one millisecond than a slow machine ever takes.
     */
    private static RealNode withSlowClock(String command, Path bin) throws IOException {
        Path script = Files.writeString(
                bin.resolve("slow-clock"),
                "#!/bin/sh\nFAKETIME_DONT_FAKE_MONOTONIC=0 exec faketime -m -f '+0 x0.1' " + Wording.quoted(command)
                        + " \"$@\"\n");
        assertTrue(script.toFile().setExecutable(true));
        return (RealNode) RealHost.find(script.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"cache-stale-fill.js", "retry-double-charge.mjs", "search-stale-response.mjs"})
    void aBugThatCheckFindsFailsOnRealNode(String name, @TempDir Path folder) {
        for (String command : Settings.nodes()) {
            try (RealNode node = (RealNode) RealHost.find(command)) {
                Host host = node.model().orElseThrow();
                if (host == Host.NODE10) {
                    continue;
                }
                Loopspec program = Loopspec.of(Path.of("corpus", "apps", name)).on(host);
                Outcome failure = program.check().failure().orElseThrow().outcome();
                Reproduction.of(program, failure).write(folder);
                long failed = IntStream.range(0, TRIES)
                        .filter(run -> prints(node, folder, failure))
                        .count();
                System.out.println(node.title() + ": " + name + " failed in " + failed + " of " + TRIES + " runs");
                assertTrue(
                        failed > 0 || IntStream.range(TRIES, MOST_TRIES).anyMatch(run -> prints(node, folder, failure)),
                        name);
            }
        }
    }

    /** No undisturbed run fails in these ways, or hardly any. */
    @ParameterizedTest
    @ValueSource(strings = {"prevent-extensions-race.js", "shared-read-buffer.js"})
    void anOrderOfFileOperationsIsForced(String name, @TempDir Path folder) {
        try (RealNode node = (RealNode) RealHost.find(Settings.nodes().get(0))) {
            Loopspec program = Loopspec.of(Path.of("corpus", "faults", "node", name))
                    .on(node.model().orElseThrow());
            Outcome failure = program.check().failure().orElseThrow().outcome();
            Reproduction reproduction = Reproduction.of(program, failure);
            reproduction.write(folder);
            assertEquals(List.of(), reproduction.timetable().obstacles());
            assertTrue(IntStream.range(0, TRIES).anyMatch(run -> prints(node, folder, failure)), name);
        }
    }

    /** A program with one output would need no pause, and prove nothing. */
    private static List<Program> racy(Host host, int count) {
        return Programs.of(LOG, TICK, PROMISE, TIMEOUT, IMMEDIATE)
                .ofSize(SIZE)
                .sample(Settings.seed(), 10 * count)
                .stream()
                .filter(program -> program.on(host).outputs().orElseThrow().size() > 1)
                .limit(count)
                .toList();
    }

    private static boolean prints(RealNode node, Path folder, Outcome outcome) {
        return node.run(folder, LIMIT).equals(Sighting.of(outcome.output()));
    }
}

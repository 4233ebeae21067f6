package org.loopspec.properties.real;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.loopspec.LogVerdict;
import org.loopspec.Loopspec;
import org.loopspec.Output;
import org.loopspec.Refusal;
import org.loopspec.conformance.Observation.Grade;
import org.loopspec.conformance.real.Noise;
import org.loopspec.conformance.real.Patience;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.conformance.real.Sighting;

/** Generated programs of streams, sockets and HTTP, on real Node, on its library in the model, and on the built-in net. */
@Tag("hosts")
class NetworkTest {
    private static final String NODES = "org.loopspec.properties.real.Settings#nodes";

    /** No real run stalls for longer, and Node's own timeouts then stay out of the search. */
    private static final int LAG = 2000;

    private static final int OUTPUTS = 12;
    private static final int STATES = 2000;
    private static final List<Long> PAUSES = List.of(1L, 2L, 4L);
    private static final Patience PATIENCE = new Patience(Duration.ofSeconds(60), Duration.ZERO, List.of());

    @ParameterizedTest
    @MethodSource(NODES)
    void pipelinesPrintNothingForbidden(String command) {
        compare(command, "pipelines", dice -> new StreamPrograms(dice).next());
    }

    @ParameterizedTest
    @MethodSource(NODES)
    void httpExchangesPrintNothingForbidden(String command) {
        compare(command, "HTTP exchanges", dice -> new HttpPrograms(dice).next());
    }

    @ParameterizedTest
    @MethodSource(NODES)
    void socketsPrintNothingForbidden(String command) {
        compare(command, "socket exchanges", dice -> onLibrary(new SocketPrograms(dice).next()));
    }

    /** It has every output of Node's own, which has its usual one. It has more, as it lets a ready socket wait for a later poll. */
    @ParameterizedTest
    @MethodSource(NODES)
    void theBuiltInNetAgreesWithNodesOwn(String command) {
        try (RealHost real = RealHost.find(command)) {
            int count = Settings.programs(6);
            List<String> failures = new ArrayList<>();
            int compared = 0;
            for (int i = 0; i < count; i++) {
                String text = new SocketPrograms(dice(real, i)).next();
                Loopspec builtIn = program(real, text);
                builtIn = builtIn.under(builtIn.circumstances().withNode("none"));
                Loopspec own = program(real, onLibrary(text));
                try {
                    String usual = builtIn.run().output().stdout();
                    if (own.explain(usual, false) instanceof LogVerdict.Impossible) {
                        failures.add(text + "cannot print, on Node's own, "
                                + usual.lines().toList());
                    }
                    for (String output : own.maxOutcomes(OUTPUTS).outcomes().stdouts()) {
                        if (builtIn.explain(output, false) instanceof LogVerdict.Impossible) {
                            failures.add(text + "cannot print " + output.lines().toList());
                            break;
                        }
                    }
                    compared++;
                } catch (Refusal refusal) {
                    assertEquals(Refusal.Kind.UNSUPPORTED, refusal.kind(), text);
                }
            }
            System.out.println(real.title() + ": " + compared + " of " + count + " programs ran on both");
            assertEquals("", String.join("\n\n", failures));
            assertTrue(compared >= count / 2);
        }
    }

    private static String onLibrary(String text) {
        return "require('stream');\n" + text;
    }

    private static Dice dice(RealHost real, int index) {
        return new Dice((Settings.seed() << Integer.SIZE) + real.id().hashCode() + index);
    }

    private static Loopspec program(RealHost real, String text) {
        return Loopspec.of("main.js", text)
                .on(real.model().orElseThrow())
                .withLag(LAG)
                .maxStates(STATES);
    }

    /** Every other real run has pauses. */
    private static void compare(String command, String title, Function<Dice, String> generator) {
        try (RealHost real = RealHost.find(command)) {
            int count = Settings.programs(6);
            Map<Grade, Integer> tally = new EnumMap<>(Grade.class);
            List<String> failures = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                String text = generator.apply(dice(real, i));
                Loopspec program = program(real, text);
                Output usual = program.run().output();
                Sighting seen = real.run(program, i % 2 == 0 ? Noise.NONE : new Noise(i, PAUSES), PATIENCE);
                Grade grade = seen.equals(Sighting.of(usual)) ? Grade.SEEN : seek(program, seen);
                tally.merge(grade, 1, Integer::sum);
                if (grade == Grade.FORBIDDEN) {
                    failures.add(text + "\nprinted " + seen.stdout().lines().toList() + " and exited with "
                            + seen.exit() + "\nusually " + usual.lines());
                }
            }
            System.out.println(real.title() + ": " + count + " " + title + "; outputs " + tally);
            assertEquals("", String.join("\n\n", failures));
            assertTrue(tally.getOrDefault(Grade.SEEN, 0) >= count / 2);
        }
    }

    /** Listing all outputs would take too long, so the search is guided by the one. */
    private static Grade seek(Loopspec program, Sighting seen) {
        LogVerdict verdict = program.explain(seen.stdout(), false);
        if (verdict instanceof LogVerdict.Possible possible) {
            return Sighting.of(possible.outcome().output()).equals(seen) ? Grade.SEEN : Grade.UNDECIDED;
        }
        return verdict instanceof LogVerdict.Impossible ? Grade.FORBIDDEN : Grade.UNDECIDED;
    }
}

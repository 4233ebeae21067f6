package org.loopspec.properties.real;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.conformance.real.Noise;
import org.loopspec.conformance.real.Patience;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.conformance.real.Sighting;

@Tag("hosts")
class HungProgramTest {
    private static final String ENDLESS = "(function again() { Promise.resolve().then(again); })();";
    private static final String PRINTED = "{ a: [ 1 ] } null\n";

    static Stream<String> hosts() {
        return Stream.concat(Settings.nodes().stream().limit(1), Settings.browsers().stream());
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void isStoppedAndTheHostRunsTheNext(String command) {
        long before = ProcessHandle.current().descendants().count();
        try (RealHost host = RealHost.find(command)) {
            Refusal refusal = assertThrows(Refusal.class, () -> run(host, ENDLESS, 2));
            assertEquals(Refusal.Kind.LIMIT, refusal.kind());
            assertEquals(before, ProcessHandle.current().descendants().count());
            assertEquals(
                    PRINTED, run(host, "console.log({ a: [1] }, null);", 60).stdout());
        }
    }

    private static Sighting run(RealHost host, String program, int seconds) {
        return host.run(
                Loopspec.of("main.js", program).on(host.model().orElseThrow()),
                Noise.NONE,
                new Patience(Duration.ofSeconds(seconds), Duration.ZERO, List.of(Set.of(PRINTED))));
    }
}

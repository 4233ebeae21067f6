package org.loopspec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The race that is named for a failure. */
class CauseTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/causes");

    private static Cause causeOf(Loopspec program) {
        return program.cause(program.check().failure().orElseThrow().outcome().schedule());
    }

    private static String told(Race.Access access) {
        return (access.writes() ? "write " : "read ") + access.place().line();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            last-write-wins.js     | MEMORY | shown            | write 6 | write 5
            used-before-set.js     | MEMORY | client.socket    | read 6  | write 5
            fails-as-a-rule.js     | MEMORY | ready            | read 4  | write 5
            read-after-all.js      | MEMORY | hits             | write 4 | write 4
            checked-then-made.js   | FILE   | /tmp/out         | read 4  | write 5
            timeout-fires.js       | TIMER  | the 50 ms timer  | write 2 | write 3
            expires-in-between.js  | CLOCK  | the clock        | read 3  | read 4
            first-to-settle.js     | ORDER  | the order of two callbacks | write 3 | write 2
            """)
    void theFirstRaceIsTheCause(String file, Race.Resource resource, String what, String first, String second) {
        Loopspec program = Loopspec.of(PROGRAMS.resolve(file));
        Cause cause = causeOf(program);
        Race race = cause.races().get(0);
        assertEquals(
                List.of(resource, what, first, second),
                List.of(race.resource(), race.what(), told(race.first()), told(race.second())));
        assertEquals(
                1, program.run(cause.failing(), event -> {}).output().ending().status());
        assertEquals(
                0,
                program.run(cause.passing().orElseThrow(), event -> {})
                        .output()
                        .ending()
                        .status());
    }

    @Test
    void twoCallsOfOneHelperAreToldApartByTheirCallers() {
        Race race =
                causeOf(Loopspec.of(PROGRAMS.resolve("one-helper.js"))).races().get(0);
        assertEquals(race.first().place(), race.second().place());
        assertEquals(8, race.first().callers().get(0).line());
        assertEquals(7, race.second().callers().get(0).line());
    }

    @Test
    void aFailureOfEveryRunHasNoRace() {
        Cause cause = causeOf(Loopspec.of("main.js", "setImmediate(() => {}); setTimeout(() => process.exit(1));"));
        assertEquals(Cause.unknown(cause.failing()), cause);
    }

    @ParameterizedTest
    @CsvSource({"6", "2"})
    void aRunThatFourThreadsAllowIsPreferred(int overtaken) {
        Loopspec program = Loopspec.of("main.js", """
                const done = new Set();
                for (let n = 0; n < 8; n++) require('fs').stat('.', () => done.add(n).has(%d) || n < 7 || process.exit(1));
                """.formatted(overtaken));
        Schedule failing = causeOf(program).failing();
        assertEquals(1, program.run(failing, event -> {}).output().ending().status());
        assertFalse(program.needs(failing).toString().contains("UV_THREADPOOL_SIZE"));
    }

    @Test
    void aRunThatNeedsAFifthThreadSaysSo() {
        Loopspec program = Loopspec.of("main.js", """
                let first;
                for (const n of [1, 2, 3, 4, 5]) require('fs').stat('.', () => (process.exitCode = +((first ??= n) === 5)));
                """);
        List<String> needs = program.needs(causeOf(program).failing());
        assertTrue(needs.get(0).endsWith("UV_THREADPOOL_SIZE=5"), needs::toString);
    }
}

package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.cli.Invocation.expect;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Schedules that a release has given out replay in every later one. Add to the stored files, and never edit them. */
class StoredSchedulesTest {
    private static final String STORED = "src/test/resources/org/loopspec/cli/stored/";

    @ParameterizedTest
    @CsvFileSource(files = STORED + "format-1.txt", delimiter = '|')
    void aStoredScheduleGivesItsStoredOutput(String program, String schedule, String end, @Nullable String lines) {
        String stdout = lines == null ? "" : lines.replace(", ", "\\n") + "\\n";
        String output = "\"stdout\":\"" + stdout + "\",\"stderr\":\"\",\"end\":\"" + end + "\"";
        expect(
                end.equals("exited") ? 0 : 3,
                Invocation.of("run", STORED + program, "--schedule", schedule, "--format", "json"),
                output);
        expect(0, Invocation.of("explain", STORED + program, "--schedule", schedule, "--format", "json"), output);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            random.js  | 1.node24.47a7ff13.2@1000_10@1001..end              | made for another text of the program
            timers.js  | 1.node24.47a7ff13.2@1000_10@1001.io0.end           | the schedule has choices left
            timers.js  | 1.node24.47a7ff13.2@1000_10@5..end                 | its clock goes back at 10@5
            starved.js | 1.node24.1f188707.2@2_3@5..starved99999999999999   | no run is followed that far
            """)
    void aScheduleThatDoesNotFitIsRefusedBeforeAnyOutput(String program, String schedule, String message) {
        Invocation result = Invocation.of("run", STORED + program, "--schedule", schedule);
        expect(2, result, message);
        assertEquals("", result.out());
    }
}

package org.loopspec.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Refusal;

class ReproductionTest {
    /** What a pause is longer by than it has to be, if the outcome allows. */
    private static final int MARGIN = 16;

    private static Reproduction printing(Loopspec program, String stdout) {
        Outcome outcome = program.outcomes().all().stream()
                .filter(candidate -> candidate.stdout().equals(stdout))
                .findFirst()
                .orElseThrow();
        return Reproduction.of(program, outcome);
    }

    private static Timetable timetable(String program, String stdout) {
        return printing(Loopspec.of("main.js", program), stdout).timetable();
    }

    @Test
    void aStallBetweenTwoTimersIsAPauseBeforeTheSecond() {
        Timetable.Stop stop = timetable(
                        "setTimeout(() => console.log('a'), 100);\nsetTimeout(() => console.log('b'));", "a\nb\n")
                .stops()
                .get(1);
        assertEquals(new Timetable.Stop("timer 2", 99 + MARGIN, 99 + MARGIN, "before setTimeout (line 2)"), stop);
    }

    @Test
    void aPauseWaitsForTheLastPointBeforeTheTimersPhase() {
        String program = """
                setTimeout(() => console.log('timer'), 20);
                setImmediate(() => {
                  console.log('first');
                  setImmediate(() => console.log('second'));
                });
                """;
        assertEquals(
                List.of("timer 1 at 0", "print 1 at " + (20 + MARGIN)),
                timetable(program, "first\ntimer\nsecond\n").stops().stream()
                        .map(stop -> stop.point() + " at " + stop.millis())
                        .toList());
    }

    @Test
    void randomValuesAreKeptAndAreNoObstacle() {
        Timetable timetable = timetable("console.log(Math.random() < 0.01);", "true\n");
        assertEquals(
                List.of(true),
                timetable.randoms().stream()
                        .map(value -> Double.parseDouble(value) < 0.01)
                        .toList());
        assertEquals(List.of(), timetable.obstacles());
    }

    @Test
    void fileOperationsAreEndedInTheOrderOfTheRun() {
        String program = "for (const name of 'ab') require('fs').stat('.', () => console.log(name));";
        Timetable swapped = timetable(program, "b\na\n");
        assertEquals(List.of(), swapped.obstacles());
        assertEquals(
                List.of("end stat 2", "end stat 1"),
                swapped.diskSteps().stream()
                        .filter(step -> step.startsWith("end"))
                        .toList());
    }

    @Test
    void anOrderOfThePoolsOtherWorkIsAnObstacle() {
        String program =
                "for (const name of 'ab') require('crypto').pbkdf2('', '', 1, 1, 'sha1', () => console.log(name));";
        assertEquals(List.of(), timetable(program, "a\nb\n").obstacles());
        assertFalse(timetable(program, "b\na\n").obstacles().isEmpty());
    }

    @Test
    void theCopyHasTheFilesThatWereReadAndNoOthers(@TempDir Path folder) throws IOException {
        Path project = Files.createDirectory(folder.resolve("project"));
        Files.writeString(project.resolve("used.js"), "module.exports = 'x';");
        Files.writeString(project.resolve("secret.txt"), "");
        Path main = Files.writeString(project.resolve("main.js"), "console.log(require('./used'));");
        Reproduction reproduction = printing(Loopspec.of(main), "x\n");
        Path out = folder.resolve("out");
        reproduction.write(out);
        reproduction.write(out);
        assertEquals(-1, Files.mismatch(main, out.resolve("program/main.js")));
        assertTrue(Files.exists(out.resolve("program/used.js")));
        assertFalse(Files.exists(out.resolve("program/secret.txt")));
        assertEquals("x\n", Files.readString(out.resolve("expected.txt")));
    }

    @Test
    void otherPeoplesFilesAreNeverOverwritten(@TempDir Path folder) throws IOException {
        Path main = Files.writeString(folder.resolve("index.js"), "console.log(1);");
        Path other =
                Files.writeString(Files.createDirectory(folder.resolve("other")).resolve("index.js"), "mine");
        Reproduction reproduction = printing(Loopspec.of(main), "1\n");
        assertThrows(Refusal.class, () -> reproduction.write(folder));
        assertThrows(Refusal.class, () -> reproduction.write(folder.resolve("other")));
        assertEquals("console.log(1);", Files.readString(main));
        assertEquals("mine", Files.readString(other));
    }
}

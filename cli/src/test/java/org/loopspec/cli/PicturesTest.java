package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.cli.Invocation.expect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@code explain}, {@code graph}, {@code compare} and {@code check -o}. */
class PicturesTest extends InFolder {
    private static final String QUIZ = "../docs/examples/quiz.js";
    private static final String START = "start\nend\ntick\npromise\n";

    @Test
    void colourIsForATerminalThatHasNotRefusedIt() {
        List<String> explain = List.of("explain", QUIZ);
        assertTrue(Invocation.of(explain, true, Map.of()).out().contains("\033["));
        assertFalse(Invocation.of(explain, true, Map.of("NO_COLOR", "1")).out().contains("\033"));
        assertFalse(Invocation.of(explain, false, Map.of()).out().contains("\033"));
    }

    @Test
    void theAnswerFitsTheTerminal() {
        Invocation result = Invocation.of(List.of("explain", QUIZ, "--outcome", "2"), false, Map.of("COLUMNS", "60"));
        assertTrue(result.out().lines().allMatch(line -> line.length() <= 60), result.out());
    }

    @Test
    void theScheduleInTheJsonPicksTheSameRun() {
        String json = Invocation.of("explain", QUIZ, "--outcome", "2", "--format", "json")
                .out();
        String schedule = json.replaceAll("(?s).*\"schedule\":\"([^\"]*)\".*", "$1");
        assertTrue(json.contains("immediate\\ntimeout\\n") && json.contains("\"kind\":\"choice\""), json);
        assertEquals(
                json,
                Invocation.of("explain", QUIZ, "--schedule", schedule, "--format", "json")
                        .out());
    }

    @Test
    void callsThatCannotBeMeantAreRefused() throws IOException {
        String page = file("page.html", "<p>mine</p>");
        expect(2, Invocation.of("explain", QUIZ, "--outcome", "3"), "there is no outcome 3");
        expect(2, Invocation.of("explain", QUIZ, "--outcome", "1", "--output", "log"), "only one of");
        expect(2, Invocation.of("explain", QUIZ, "--prefix"), "--prefix goes with");
        expect(2, Invocation.of("explain", QUIZ, "--output", folder + "/none.log"), "no such file");
        expect(2, Invocation.of("explain", QUIZ, "-o", folder + "/run.pdf"), ".svg or .png");
        expect(2, Invocation.of("explain", QUIZ, "-o", folder + "/none/run.dot"), "there is no such folder");
        expect(2, Invocation.of("explain", page, "-o", page), "the program itself");
        expect(2, Invocation.of("check", QUIZ, QUIZ, "-o", folder + "/run.dot"), "one program only");
        expect(2, Invocation.of("compare", QUIZ, "--host", "node24"), "two different hosts");
        assertEquals("<p>mine</p>", Files.readString(Path.of(page)));
    }

    @Test
    void aLogIsTakenAsPeopleSaveIt() throws IOException {
        String log = file("ci.log", "\uFEFF" + (START + "immediate\ntimeout").replace("\n", "\r\n"));
        expect(0, Invocation.of("explain", QUIZ, "--output", log), "the log is possible", "is not yet due");
    }

    @Test
    void aLogThatStopsEarlyNeedsPrefix() throws IOException {
        String log = file("ci.log", START);
        expect(
                1,
                Invocation.of("explain", QUIZ, "--output", log),
                "cannot end after 4 lines",
                "rule timer:",
                "rule immediate:");
        expect(0, Invocation.of("explain", QUIZ, "--output", log, "--prefix"), "exits with status 0");
        expect(
                0,
                Invocation.of("explain", QUIZ, "--output", file("cut.log", START + "imm"), "--prefix"),
                "is not yet due");
    }

    @Test
    void anImpossibleLineIsBlamedOnTheRightRule() throws IOException {
        expect(
                1,
                Invocation.of("explain", QUIZ, "--output", file("a.log", "start\ntick\n")),
                "Line 2",
                "| end",
                "rule run:");
        expect(
                1,
                Invocation.of("explain", QUIZ, "--output", file("b.log", START + "timeout\nimmediate\nmore\n")),
                "Line 7",
                "no more output");
        expect(
                1,
                Invocation.of("explain", QUIZ, "--format", "json", "--output", file("c.log", "start\nend\npromise\n")),
                "\"verdict\":\"impossible\",\"line\":3,\"text\":\"promise\"",
                "\"rule\":\"tick\"");
    }

    @Test
    void aLogIsFollowedAmongFarTooManyOutputsToList() throws IOException {
        String program = file("many.js", "for (let i = 0; i < 14; i++) require('fs').stat('.', () => console.log(i));");
        String log = IntStream.range(0, 14).mapToObj(i -> i * 5 % 14 + "\n").collect(Collectors.joining());
        expect(0, Invocation.of("explain", program, "--output", file("good.log", log)), "the log is possible");
        expect(
                1,
                Invocation.of("explain", program, "--output", file("bad.log", log.replace("\n9\n", "\n5\n"))),
                "Line 14",
                "| 9");
    }

    @Test
    void aLogIsNotCalledImpossibleWhenValuesWereSampled() throws IOException {
        String program = file("dice.js", "console.log(Math.random());");
        expect(3, Invocation.of("explain", program, "--output", file("ci.log", "0.123\n")), "inconclusive");
    }

    @Test
    void checkMarksTheStepThatFails() throws IOException {
        Path picture = folder.resolve("run.dot");
        expect(0, Invocation.of("check", QUIZ, "-o", picture.toString()));
        assertFalse(Files.exists(picture));
        expect(1, Invocation.of("check", QUIZ, "--before", "timeout", "immediate", "-o", picture.toString()));
        String marked = Files.readAllLines(picture).stream()
                .filter(line -> line.contains("with no"))
                .findFirst()
                .orElseThrow();
        assertTrue(marked.contains("rule immediate"), marked);
    }

    @Test
    void aPageThatStarvesAfterAPaintIsExplained() throws IOException {
        String page = file(
                "spin.html",
                "<button id=b>b</button><script>b.onclick = function spin() { queueMicrotask(spin); };</script>");
        expect(1, Invocation.of("check", page, "--click", "#b", "-o", folder + "/run.html"), "starves", "Wrote");
    }

    @Test
    void aGraphThatIsCutIsInconclusive() {
        expect(0, Invocation.of("graph", QUIZ), "digraph", "Outcome 2");
        expect(3, Invocation.of("graph", QUIZ, "--max-nodes", "1"), "the graph is cut");
    }

    @Test
    void compareSaysOnlyJustWhenTheOtherSearchIsComplete() throws IOException {
        String program = file(
                "hosts.js",
                "console.log(typeof window); if (typeof window === 'object') console.log(Math.random() < 2);");
        Invocation result = Invocation.of("compare", program, "--host", "node24", "--host", "browser");
        expect(3, result, "the hosts differ", "Only on browser", "On node24, and not found on browser");
        assertFalse(result.out().contains("Only on node24"));
        expect(
                0,
                Invocation.of("compare", QUIZ, "--host", "node20", "--host", "node26", "--format", "json"),
                "\"verdict\":\"same\",\"shared\":2");
    }
}

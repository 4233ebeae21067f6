package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.cli.Invocation.expect;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that would never end, or would fill any memory, end with a message that names the cause. */
class LimitsTest extends InFolder {
    private static final List<String> COMMANDS = List.of("run", "outcomes", "check", "explain", "graph");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            let s = 'x'; while (true) s += s                   | a string is too long
            'x'.repeat(2 ** 26 + 1)                            | a string is too long
            new Array(1e9).fill(0)                             | an array or collection is too large
            7n ** 100000000n                                   | a BigInt is too large
            3n ** 700000n                                      | a BigInt is too large
            BigInt('9'.repeat(1e6))                            | a BigInt is too large
            JSON.parse('['.repeat(5001) + ']'.repeat(5001))    | data is nested too deeply
            """)
    void aValuePastItsLimitIsInconclusiveAndCannotBeCaught(String program, String message) throws IOException {
        String file = file("big.js", "\ntry { " + program + " } catch {}");
        for (String command : List.of("run", "outcomes", "check", "explain")) {
            expect(3, Invocation.of(command, file), message + ", at ", "big.js:2");
        }
        expect(3, Invocation.of("outcomes", file, "--format", "json"), "\"stoppedBy\":\"memory\"");
        expect(3, Invocation.of("graph", file), "outgrows a limit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'x'.repeat(2 ** 26).length                                 | 67108864
            (1n << 1048575n) > 0n                                      | true
            JSON.parse('['.repeat(5000) + ']'.repeat(5000)).length     | 1
            (function f(n) { return n && 1 + f(n - 1) })(10000)        | 10000
            """)
    void aValueWithinItsLimitIsComputed(String expression, String value) {
        assertEquals(
                new Invocation(0, value + "\n", ""), Invocation.reading("console.log(" + expression + ")", "run", "-"));
    }

    @Test
    void runawayRecursionIsARangeError() {
        String program = "function f() { f() }";
        expect(1, Invocation.reading(program + "f()", "check", "-"), "RangeError: Maximum call stack size exceeded");
        assertEquals(
                new Invocation(0, "RangeError\n", ""),
                Invocation.reading(program + "try { f() } catch (e) { console.log(e.name) }", "run", "-"));
    }

    @ParameterizedTest
    @CsvSource({"run, 3", "outcomes, 0", "check, 1", "explain, 0", "graph, 0"})
    void anEmptyLoopIsKnownToStarve(String command, int status) {
        expect(status, Invocation.reading("while (true) {}", command, "-"), "starve");
    }

    @Test
    void aPatternTooLargeForTheMatcherIsRefused() {
        expect(2, Invocation.reading("new RegExp('(a)'.repeat(70000)).test('')", "run", "-"), "not modelled");
    }

    @Test
    void anIntervalThatIsNeverClearedHasNoEnd() {
        assertEquals(
                new Invocation(3, "", "loopspec: from here on the program never ends\n"),
                Invocation.reading("setInterval(() => {}, 10)", "run", "-"));
        String counting = "let n = 0; setInterval(() => console.log(n++), 10)";
        expect(3, Invocation.reading(counting, "graph", "-"), "a run goes on too long");
        expect(3, Invocation.reading(counting, "run", "-", "--until", "35"), "0\n1\n2\n");
    }

    @Test
    void endlessPrintingStopsAndKeepsWhatWasPrinted() {
        Invocation result =
                Invocation.reading("const line = 'x'.repeat(2 ** 20 - 1); while (true) console.log(line)", "run", "-");
        assertEquals(3, result.status());
        assertEquals(64, result.out().lines().count());
        assertTrue(result.err().contains("the program prints too much"), result.err());
    }

    @Test
    void fortyRacingCallbacksGiveAsManyOutputsAsAreAskedFor() {
        String program = "for (let i = 0; i < 40; i++) require('fs').readFile(__filename, () => console.log(i))";
        expect(
                3,
                Invocation.reading(program, "outcomes", "-", "--max-outcomes", "5"),
                "5 outputs found",
                "--max-outcomes");
    }

    private static void expectRefusal(String file, String message) {
        for (String command : COMMANDS) {
            expect(2, Invocation.of(command, file), message);
        }
    }

    @Test
    void sourceThatIsTooDeepIsRefused() throws IOException {
        expectRefusal(
                file("deep.js", "[".repeat(100_000) + "]".repeat(100_000)),
                "deep.js:1: the source is nested too deeply");
        expectRefusal(file("deep.html", "<div>".repeat(600)), "nested more than 500 elements deep");
        expect(0, Invocation.of("run", file("fine.js", "[".repeat(1000) + "]".repeat(1000))));
        expect(0, Invocation.of("run", file("fine.html", "<div>".repeat(498))));
    }

    @Test
    void aFileThatIsTooLargeOrIsBinaryIsRefused() throws IOException {
        expectRefusal(file("large.js", " ".repeat((16 << 20) + 1)), "large.js: the file is larger than 16 MB");
        expectRefusal(file("reader.js", "require('fs').readFileSync('large.js')"), "large.js: the file is larger");
        byte[] noise = new byte[5000];
        new Random(1).nextBytes(noise);
        expectRefusal(Files.write(folder.resolve("noise.js"), noise).toString(), "the file is binary");
    }

    @Test
    void aSearchThatFillsTheHeapKeepsWhatItFound() throws IOException, InterruptedException {
        String program = file("hoard.js", """
                let late = false;
                setImmediate(() => { if (late) for (let list = null; ; ) list = { list }; console.log('fine') });
                setTimeout(() => { late = true }, 1000);
                """);
        Invocation result = OwnProcess.start(folder, List.of("-Xmx192m"), "outcomes", program, "--format", "json")
                .result();
        expect(3, result, "\"stoppedBy\":\"memory\"", "\"stdout\":\"fine\\n\"");
    }

    @ParameterizedTest
    @Tag("hosts")
    @CsvSource({"run", "outcomes", "check"})
    void aZipThatExpandsPastTheHeapNamesItsSize(String command) throws IOException, InterruptedException {
        String program = file("zip.js", """
                const zlib = require('zlib');
                zlib.gunzipSync(Buffer.concat(Array(1000).fill(zlib.gzipSync(Buffer.alloc(1 << 23)))));
                """);
        Invocation result =
                OwnProcess.start(folder, List.of("-Xmx192m"), command, program).result();
        expect(3, result, "memory ran out at about 18");
    }

    @Test
    void aLongStallIsPointedOut() {
        String program = "const limit = setTimeout(() => { throw 1 }, 60000); setImmediate(() => clearTimeout(limit))";
        expect(1, Invocation.reading(program, "check", "-"), "To leave such long stalls out");
        expect(0, Invocation.reading(program, "check", "-", "--lag", "100"), "holds");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a process is ended there with no signal")
    void anInterruptGivesThePartialAnswer() throws IOException, InterruptedException {
        String program = file("long.js", "console.log('begun'); for (let i = 0; ; i++) Math.hypot(i, `${i}`)");
        List<String> watched = List.of("-Dloopspec.terminal=true");
        OwnProcess search = OwnProcess.start(folder, watched, "check", program);
        Invocation checked = search.interruptOnce(search.err(), "Ctrl-C gives the partial answer");
        assertTrue(
                checked.out().contains("inconclusive") && checked.out().contains("it was interrupted"),
                checked::toString);
        OwnProcess run = OwnProcess.start(folder, watched, "run", program);
        Invocation ran = run.interruptOnce(run.out(), "begun");
        assertEquals("begun\nloopspec: the run was stopped: it was interrupted\n", ran.out() + ran.err());
    }
}

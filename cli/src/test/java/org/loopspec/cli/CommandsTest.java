package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.cli.Invocation.expect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** The contract of the command line: JSON, exit statuses, messages and help. */
class CommandsTest extends InFolder {
    private static final String RACE =
            "setTimeout(() => console.log('a'), 1000); setTimeout(() => console.log('b'), 0);";

    /** JSON with single quotes for double ones, and without the values that depend on how the search is done. */
    private static String shape(Invocation result) {
        return result.out()
                .replaceAll("\"schedule\":\"1\\.[^\"]+\"", "'schedule':S")
                .replaceAll("\"states\":\\d+", "'states':N")
                .replace('"', '\'');
    }

    @Test
    void outcomesHasEveryKey() {
        Invocation result = Invocation.reading(RACE, "outcomes", "-", "--format", "json");
        assertEquals(0, result.status());
        assertEquals("""
                {'format':1,'file':'-','host':'node24','complete':true,'sampled':[],'stoppedBy':null,\
                'completeUpToLagMs':null,'completeUpToDepartures':null,'randomRuns':0,'states':N,'outcomes':[\
                {'stdout':'b\\na\\n','stderr':'','end':'exited','exit':0,'lagMs':0,'lagIsLeast':true,'usual':true,'schedule':S},\
                {'stdout':'a\\nb\\n','stderr':'','end':'exited','exit':0,'lagMs':999,'lagIsLeast':true,'usual':false,'schedule':S}]}
                """, shape(result));
    }

    @Test
    void checkListsOnlyAFailingOutcome() {
        Invocation holds = Invocation.reading(RACE, "check", "-", "--format", "json");
        expect(0, holds, "\"verdict\":\"holds\"", "\"complete\":true", "\"outcomes\":[]");
        Invocation fails = Invocation.reading(RACE, "check", "-", "--before", "b", "a", "--format", "json");
        expect(1, fails, "\"verdict\":\"fails\"", "\"lagMs\":999");
        assertFalse(fails.out().contains("b\\na\\n"));
        expect(1, Invocation.reading(RACE, "check", "-", "--deterministic"), "it gives another output");
        expect(0, Invocation.reading(RACE, "check", "-", "--deterministic", "--lag", "100"), "holds");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            process.exitCode = 7                    | 7  | 1 | 'end':'exited','exit':7
            throw new Error('no')                   | 1  | 1 | 'end':'crashed','exit':1
            Promise.reject(new Error('no'))         | 1  | 1 | 'end':'crashed','exit':1
            await new Promise(() => {})             | 13 | 1 | 'end':'exited','exit':13
            (function f() { queueMicrotask(f) })()  | 3  | 1 | 'end':'starved','exit':null
            setInterval(() => {}, 5)                | 3  | 0 | 'end':'endless','exit':null
            console.log((Math.random() * 1e9 ^ 5) < 0) | 0  | 3 | 'complete':false,'sampled':['Math.random()']
            """)
    void eachEndHasItsStatuses(String program, int run, int check, String json) {
        expect(run, Invocation.reading(program, "run", "-"));
        expect(check, Invocation.reading(program, "check", "-"));
        String found = shape(Invocation.reading(program, "outcomes", "-", "--format", "json"));
        assertTrue(found.contains(json), found);
    }

    @Test
    void aPageThatReportsAnErrorIsFollowedToItsEndWithinTheLag() {
        String page = """
                let ticks = 0;
                const id = setInterval(() => { if (++ticks === 2) clearInterval(id) }, 20);
                const end = performance.now() + 28;
                while (performance.now() < end);
                throw new Error('late');
                """;
        expect(1, Invocation.reading(page, "check", "-", "--host", "browser"), "the page reports an uncaught error");
    }

    @Test
    void scryptMayBeAllowedMoreThanTwoGigabytes() {
        String program = "console.log(require('crypto').scryptSync('a', 'b', 4, { N: 2, maxmem: 2 ** 40 }).length)";
        assertEquals(new Invocation(0, "4\n", ""), Invocation.reading(program, "run", "-"));
    }

    @Test
    void runKeepsTheTwoStreamsApart() {
        assertEquals(
                new Invocation(0, "é\n", "b\n"),
                Invocation.reading("console.log('é'); console.error('b')", "run", "-"));
    }

    @ParameterizedTest
    @CsvSource({"holds, 0", "holds sampled, 3", "sampled fails holds, 1", "fails broken sampled, 2", "absent fails, 2"})
    void severalFilesAreAllAnsweredAndTheMostUrgentStatusWins(String names, int status) throws IOException {
        file("holds.js", "");
        file("sampled.js", "console.log(Math.random() * 1e9 ^ 5)");
        file("fails.js", "throw 1");
        file("broken.js", "(");
        List<String> files = Stream.of(names.split(" "))
                .map(name -> folder.resolve(name + ".js").toString())
                .toList();
        List<String> arguments = new ArrayList<>(List.of("check", "--format", "json"));
        arguments.addAll(files);
        Invocation result = Invocation.of(arguments, false, Map.of());
        assertEquals(status, result.status());
        assertEquals(
                names,
                result.out()
                        .replaceAll("(?m)^\\{\"format\":1,\"file\":\"[^\"]*?(\\w+)\\.js\".*\n", "$1 ")
                        .strip());
    }

    @Test
    void aBugOutranksEveryOtherStatus() {
        Status bug = Fault.of(new IllegalStateException()).status();
        for (Status other : Status.values()) {
            assertEquals(70, other.worst(bug).code());
        }
    }

    /** Unless the Node on the PATH is the default host, the question is asked a second time. */
    @Test
    @Tag("hosts")
    void aPipedProgramIsAskedAgainOnTheInstalledNode() throws IOException {
        String program = "console.log(typeof require('stream').Readable, require('fs').readFileSync(0).length)";
        expect(0, Invocation.reading(program, "run", "-", "--node", "node"), "function 0\n");
        String reader = "require('stream'); console.log(require('fs').readFileSync(0, 'utf8'))";
        expect(
                0,
                Invocation.reading("piped", "run", file("reader.js", reader), "--stdin", "-", "--node", "node"),
                "piped\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            let x = ;                              | syntax      | bad.js:2: syntax error: Expected an operand
            try { WebAssembly.compile() } catch { } finally {} | unsupported | bad.js:2: WebAssembly
            require('fs').writeSync(1, () => {})   | unsupported | bad.js:2: this use of file descriptor 1
            require('child_process')               | unsupported | bad.js:2: the module node:child_process is not modelled without Node's own library. Install Node 24
            """)
    void aRefusalNamesItsFileAndLine(String line, String kind, String message) throws IOException {
        String bad = file("bad.js", "// first\n" + line);
        for (String command : List.of("run", "outcomes", "check", "explain", "graph")) {
            Invocation result = Invocation.of(command, bad, "--node", "none");
            expect(2, result, message);
            assertEquals("", result.out());
            expect(
                    2,
                    Invocation.of(command, bad, "--node", "none", "--format", "json"),
                    "{\"kind\":\"" + kind + "\"",
                    "\"line\":2}");
        }
    }

    @Test
    void aRefusalInAnImportNamesThatFile() throws IOException {
        file("part.js", "\n\n)");
        expect(2, Invocation.of("outcomes", file("main.js", "require('./part')")), "part.js:3: syntax error");
    }

    @Test
    void aFileThatCannotBeReadSaysWhy() {
        expect(2, Invocation.of("run", "absent.js"), "absent.js: cannot be read: there is no such file");
        expect(2, Invocation.of("check", folder.toString()), "cannot be read");
        expect(2, Invocation.of("outcomes", "absent.js", "--format", "json"), "\"kind\":\"io\"", "\"line\":null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            outcoms -                  | Did you mean outcomes?
            quiz.js                    | a command comes first, as in 'loopspec outcomes quiz.js'
            run - --hots node20        | Did you mean --host?
            outcomes - --max-state 5   | Did you mean --max-states
            run - --host node-22       | Did you mean node22?
            run - --host Browser       | Did you mean browser?
            run - --host chrome        | There are: node10, node20, node22, node24, node26, browser, html.
            run                        | Missing required parameter: 'FILE'
            outcomes - --lag soon      | --lag takes a whole number
            outcomes - --max-states 0  | --max-states takes a whole number from 1
            outcomes - --format xml    | --format takes text or json
            run - --hidden             | need the host browser or html
            run - --schedule 2.x       | this version reads format 1
            compare - --host node20    | two different hosts
            """)
    void aMistakeInTheCallIsExplained(String line, String message) {
        Invocation result = Invocation.of(line.split(" "));
        expect(2, result, message);
        assertEquals("", result.out());
    }

    @ParameterizedTest
    @FieldSource("org.loopspec.cli.Main#COMMANDS")
    void helpAndCompletionKnowEveryOption(String command) {
        Invocation help = Invocation.of(command, "--help");
        expect(0, help, "Usage: loopspec " + command, "FILE");
        assertEquals(help, Invocation.of("help", command));
        expect(0, Invocation.of("--help"), "  " + command + " ");
        String script = Invocation.of("completion").out();
        String function = script.substring(script.indexOf("function _picocli_loopspec_" + command + "()"));
        Main.specOf(command, Main.command(command)).options().forEach(option -> {
            assertFalse(option.description()[0].isBlank());
            expect(0, help, option.longestName());
            assertTrue(function.substring(0, function.indexOf("\n}")).contains("'" + option.longestName() + "'"));
        });
    }

    @Test
    void completionOffersTheHostsAndSaysHowToUseIt() {
        expect(0, Invocation.of("completion"), "\"node10\" \"node20\"", "\"text\" \"json\"");
        expect(0, Invocation.of("completion", "--help"), "Usage: source <(loopspec completion)");
    }

    @Test
    void noCommandGivesTheOverviewAsAnError() {
        assertEquals(new Invocation(2, "", Invocation.of("--help").out()), Invocation.of());
    }
}

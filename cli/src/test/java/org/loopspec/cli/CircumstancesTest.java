package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.loopspec.cli.Invocation.expect;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The environment, the arguments and the project folder that a program gets. */
class CircumstancesTest extends InFolder {
    private static final Map<String, String> CALLER = Map.of("LIMIT", "secret-2", "NODE_ENV", "test");

    private static Invocation called(String... arguments) {
        return Invocation.of(List.of(arguments), false, CALLER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "process.env.LIMIT",
                "const { LIMIT } = process.env",
                "'LIMIT' in process.env",
                "Object.hasOwn(process.env, 'LIMIT')",
                "if (!process.env.LIMIT) throw new Error('not configured')"
            })
    void readingAVariableThatWasNotPassedIsInconclusive(String text) throws IOException {
        for (String command : List.of("run", "outcomes", "check")) {
            Invocation result = called(command, file("main.js", text));
            expect(3, result, "add --env LIMIT");
            assertFalse((result.out() + result.err()).contains("secret"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "process.env.UNSET",
                "process.env.NODE_ENV",
                "process.env.LIMIT = 1; process.env.LIMIT",
                "delete process.env.LIMIT; process.env.LIMIT",
                "require('probe')"
            })
    void otherReadsDoNotDependOnTheCaller(String text) throws IOException {
        file("node_modules/probe/index.js", "process.env.LIMIT");
        expect(0, called("check", file("main.js", text)), "holds");
    }

    @Test
    void aCopyOfTheEnvironmentIsANamedAssumption() throws IOException {
        expect(
                0,
                called("check", file("main.js", "const all = { ...process.env }")),
                "It assumes that a copy of process.env");
    }

    @Test
    void holdsNamesWhatNeverResumed() throws IOException {
        String program = file("main.js", "setTimeout(async () => { await new Promise(() => {}); });");
        expect(0, called("check", program), "holds", "Never resumed: the await at");
    }

    @Test
    void variablesAndArgumentsArePassed() throws IOException {
        String program = file("main.js", "console.log(JSON.stringify([process.env, process.argv.slice(2)]))");
        assertEquals(
                new Invocation(
                        0, "[{\"A\":\"b=c\",\"LIMIT\":\"secret-2\",\"NODE_ENV\":\"test\"},[\"--lag\",\"x y\"]]\n", ""),
                called("run", program, "--env", "LIMIT", "--env", "A=b=c", "--env", "UNSET", "--", "--lag", "x y"));
    }

    @Test
    void aReplayCommandRepeatsThem() throws IOException {
        String program = file("main.js", "if (process.env.LIMIT && process.argv[2]) throw new Error('no')");
        expect(1, called("check", program, "--env", "LIMIT", "--", "x y"), "--env LIMIT --schedule", " -- 'x y'");
    }

    /** The expected texts are Node 24's. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            America/New_York    | String(new Date(0))                            | Wed Dec 31 1969 19:00:00 GMT-0500 (Eastern Standard Time)
            America/New_York    | new Date(2024, 2, 10, 2, 30).toISOString()     | 2024-03-10T07:30:00.000Z
            America/New_York    | new Date(2024, 10, 3, 1, 30).toISOString()     | 2024-11-03T05:30:00.000Z
            Asia/Kolkata        | new Date('2024-07-01').getHours()              | 5
            Asia/Kolkata        | new Date('2024-07-01T10:00').getUTCHours()     | 4
            :Europe/Paris       | new Date('July 4, 2021').getTimezoneOffset()   | -120
            Australia/Lord_Howe | new Date(1800, 0).toTimeString()               | 00:00:00 GMT+1036 (Lord Howe Daylight Time)
            ""                  | new Date(0).toTimeString()                     | 00:00:00 GMT+0000 (GMT+00:00)
            Asia/Kolkata        | (process.env.TZ = 'Etc/GMT+3', new Date(0).getHours()) | 21
            """)
    void datesHonourTheTimeZone(String zone, String expression, String text) throws IOException {
        String program = file("main.js", "console.log(" + expression + ")");
        assertEquals(
                new Invocation(0, text + "\n", ""), Invocation.of(List.of("run", program), false, Map.of("TZ", zone)));
    }

    @Test
    void aZoneThatIsNotKnownIsRefusedOnlyWhereItIsNeeded() throws IOException {
        expect(0, called("run", file("a.js", "new Date(0).toISOString()"), "--env", "TZ=GMT+3"));
        expect(2, called("run", file("b.js", "new Date(0).getHours()"), "--env", "TZ=GMT+3"), "TZ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            package.json        | {"workspaces": ["packages/*"]}                    | 0
            package.json        | {"workspaces": {"packages": ["./packages/**/"]}}  | 0
            pnpm-workspace.yaml | packages: [packages/*]                            | 0
            package.json        | {"workspaces": ["packages/*", "!packages/app"]}   | 2
            package.json        | {"workspaces": ["tools/*"]}                       | 2
            package.json        | {"workspaces": [                                  | 2
            """)
    void aPackageReadsItsWholeWorkspace(String manifest, String text, int status) throws IOException {
        file(manifest, text);
        file("node_modules/hoisted/index.js", "console.log('found')");
        file("packages/app/package.json", "{}");
        String program = file("packages/app/main.js", "require('hoisted')");
        expect(status, called("run", program), status == 0 ? "found" : "--root");
        expect(0, called("run", program, "--root", folder.toString()), "found");
        expect(2, called("run", program, "--root", folder + "/node_modules"), "holds the program");
    }

    @Test
    void aClaimAboutALineThatNoRunPrintsIsRefused() throws IOException {
        String program = file("main.js", "console.log('saved 1'); setTimeout(() => console.log('done'))");
        expect(0, called("check", program, "--before", "saved 1", "done"), "holds");
        expect(1, called("check", program, "--before", "done", "saved 1"), "fails");
        expect(2, called("check", program, "--before", "saved 1", "Done"), "no run prints the line \"Done\"");
        expect(2, called("check", program, "--before", "saved", "done"), "no run prints the line \"saved\"");
    }

    @Test
    void anAnswerThatCannotBeWrittenIsAnError() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        StringWriter err = new StringWriter();
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), new PrintWriter(closed), new PrintWriter(err), false);
        assertEquals(2, Main.run(List.of("check", file("main.js", "")), terminal));
        assertEquals("loopspec: the answer could not be written to standard output\n", err.toString());
    }
}

package org.loopspec.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.loopspec.cli.Invocation.expect;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs as people have them. */
class SavedLogTest extends InFolder {
    private static final String PROGRAM = "console.log('one'); setTimeout(() => console.log('二'));";

    private Invocation explain(String program, String log) throws IOException {
        return Invocation.of("explain", file("main.js", program), "--output", file("ci.log", log));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "one\n二\n\n\n",
                "one  \r\n二\t\r\n \r\n",
                "\033[32mone\033[39m\n\033[0K二\033[0m\n",
                "2025-01-02T03:04:05.1234567Z one\n2025-01-02T03:04:05.2234567Z 二\n2025-01-02T03:04:06.0Z \n",
                "[2025-01-02T03:04:05.123Z] one\n[2025-01-02T03:04:05.223Z] 二",
                "build\tRun tests\t2025-01-02T03:04:05.1Z one\nbuild\tRun tests\t2025-01-02T03:04:05.2Z 二\n",
                "03:04:05  one\n03:04:06  二\n",
                "\033]0;title\007one\n\033]8;;file:///a\033\\二\033]8;;\033\\\n",
                "03:04:05 one\n03:04:06 二\n"
            })
    void whatSavingAddsIsIgnored(String log) throws IOException {
        expect(0, explain(PROGRAM, log), "the log is possible");
        expect(1, explain(PROGRAM, log.replace("二", "three")), "Line 2 cannot come", "| three\n", "| 二\n");
    }

    @Test
    void whatTheProgramPrintsItselfMayBeKeptOrLost() throws IOException {
        String program = "console.log('\\x1b[1m12:00:00 up\\x1b[0m '); console.log()";
        expect(0, explain(program, "12:00:00 up\n"), "the log is possible");
        expect(0, explain(program, "\033[1m12:00:00 up\033[0m \n\n"), "the log is possible");
        expect(1, explain(program, "12:00:00 u p\n"), "Line 1 cannot come");
    }

    @Test
    void aBlankLineWithinTheLogCounts() throws IOException {
        expect(1, explain(PROGRAM, "one\n\n二\n"), "Line 2 cannot come");
    }

    @Test
    void powerShellsEncodingIsRead() throws IOException {
        String log = Files.writeString(folder.resolve("wide.log"), "\uFEFFone\r\n二\r\n", UTF_16LE)
                .toString();
        expect(0, Invocation.of("explain", file("main.js", PROGRAM), "--output", log), "the log is possible");
    }
}

package org.loopspec.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Output;
import org.loopspec.Refusal;
import org.loopspec.Schedule;
import org.loopspec.node.library.Installation;
import org.loopspec.node.library.NodeLibrary;

/** Programs that run on Node's own library. Each {@code .out} file is what real Node prints. */
@Tag("hosts")
class NodeLibraryTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/library");

    @ParameterizedTest
    @ValueSource(strings = {"context", "context-of-errors", "files", "process", "streams"})
    void theUsualRunPrintsWhatNodePrints(String name) throws IOException {
        for (Host host : List.of(Host.NODE20, Host.NODE22, Host.NODE24, Host.NODE26)) {
            Output output =
                    Loopspec.of(PROGRAMS.resolve(name + ".js")).on(host).run().output();
            assertEquals(Files.readString(PROGRAMS.resolve(name + ".out")), output.stdout(), host + output.stderr());
        }
    }

    @Test
    void aScheduleNamesItsLibraryAndNothingIsPrintedTwice() {
        Loopspec program = Loopspec.of("main.js", "console.log('a'); require('stream'); console.log('b')");
        Schedule schedule = program.usualSchedule();
        assertTrue(schedule.program().contains("-library24_"), schedule::toString);
        assertEquals("a\nb\n", program.run(schedule, event -> {}).output().stdout());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Buffer.allocUnsafe(4).writeUInt32BE(7)                                   | true
            Buffer.from('a').byteOffset                                              | false
            new Uint8Array(Buffer.from('a').buffer)[0]                               | false
            (b => new Uint8Array(b.buffer, b.byteOffset, 1)[0])(Buffer.from('a'))    | true
            Buffer.alloc(9).subarray(3).byteOffset                                   | true
            Buffer.allocUnsafe(4)[0]                                                 | false
            Buffer.concat([Buffer.allocUnsafeSlow(99)]).toString()                   | false
            Buffer.concat([Buffer.allocUnsafe(99).fill('a', 0, 9)]).latin1Slice(0, 9) | true
            """)
    void onlyUnwrittenMemoryAndThePoolsLayoutAreSampled(String expression, boolean complete) {
        assertEquals(
                complete,
                Loopspec.of("main.js", "require('stream'); console.log(" + expression + ")")
                        .outcomes()
                        .complete());
    }

    @Test
    void standardInputArrivesInAnyChunks() {
        Loopspec program = Loopspec.of("main.js", "process.stdin.on('data', (chunk) => console.log(`${chunk}`))");
        Outcomes outcomes = program.under(program.circumstances().withInput("abc".getBytes(UTF_8)))
                .outcomes();
        assertEquals(Set.of("abc\n", "a\nbc\n", "ab\nc\n", "a\nb\nc\n"), Set.copyOf(outcomes.stdouts()));
    }

    @Test
    void aWriteToStandardOutputInFlightRacesWithTheConsole() {
        Outcomes outcomes = Loopspec.of("main.js", "require('fs').write(1, 'a\\n', () => {}); console.log('b')")
                .outcomes();
        assertEquals(Set.of("a\nb\n", "b\na\n"), Set.copyOf(outcomes.stdouts()));
    }

    @Test
    void onlyReadingTheTimeOfAFileIsSampled() {
        String made =
                "require('stream'); const fs = require('fs'); fs.writeFileSync('/tmp/a', ''); fs.statSync('/tmp/a')";
        assertTrue(Loopspec.of("main.js", made + ".size").outcomes().complete());
        assertFalse(Loopspec.of("main.js", made + ".mtimeMs").outcomes().complete());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            file.mtime.toUTCString() + file.mtime.getTime().toString(16) + !file.ctime | true
            console.log(file.mtime.toISOString())                                      | false
            file.mtimeMs > 1e12                                                        | false
            file.atime.toUTCString().startsWith('Mon')                                 | false
            fs.statSync(__dirname).mtime.toUTCString().startsWith('Mon')               | false
            fs.appendFileSync(__filename, ' '); fs.statSync(__filename).mtime.toJSON() | false
            """)
    void anUnchangedFilesTimeIsAStandInOnlyAsText(String use, boolean isComplete, @TempDir Path folder)
            throws IOException {
        Path main = Files.writeString(
                folder.resolve("main.js"),
                "require('stream'); const fs = require('fs'); const file = fs.statSync(__filename); " + use);
        for (Host host : List.of(Host.NODE20, Host.NODE24)) {
            assertEquals(isComplete, Loopspec.of(main).on(host).outcomes().complete(), host.id());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            require('child_process').spawnSync('true')                 | spawn_sync.spawn
            require('async_hooks').createHook({ init() {} }).enable()  | createHook
            process.kill(4242)                                         | another process
            const fs = require('fs'); fs.symlinkSync('/etc', '/tmp/l'); fs.readdirSync('/tmp/l') | outside the project
            """)
    void whatIsNotModelledIsRefusedAtTheProgramsLine(String line, String reason) {
        Refusal refusal = assertThrows(Refusal.class, Loopspec.of("main.js", "\n" + line)::run);
        assertTrue(String.valueOf(refusal.getMessage()).contains(reason), refusal.getMessage());
        assertEquals(2, refusal.place().line());
    }

    @Test
    void aDamagedCacheIsFilledAgain(@TempDir Path caches) throws IOException {
        Path command = Installation.candidates(System.getenv()).get(0);
        Map<String, String> environment = Map.of("XDG_CACHE_HOME", caches.toString());
        Installation node = Installation.at(command, environment).orElseThrow();
        String events = NodeLibrary.of(node, environment).text("lib/events.js");
        Path damaged = Files.createDirectories(caches.resolve("damaged/loopspec/node"));
        try (Stream<Path> files = Files.list(caches.resolve("loopspec/node"))) {
            for (Path file : files.toList()) {
                byte[] bytes = Files.readAllBytes(file);
                Arrays.fill(bytes, 0, bytes.length * 9 / 10, (byte) 7);
                Files.write(damaged.resolve(file.getFileName()), bytes);
            }
        }
        Map<String, String> other =
                Map.of("XDG_CACHE_HOME", caches.resolve("damaged").toString());
        assertEquals(Optional.of(node), Installation.at(command, other));
        assertTrue(String.valueOf(events).contains("function EventEmitter"));
        assertEquals(events, NodeLibrary.of(node, other).text("lib/events.js"));
    }
}

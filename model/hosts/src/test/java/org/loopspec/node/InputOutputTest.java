package org.loopspec.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Refusal;

/** Files, sockets, crypto and modules. Each {@code .out} file is what real Node prints. */
class InputOutputTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/io");
    private static final List<Host> CURRENT = List.of(Host.NODE20, Host.NODE22, Host.NODE24, Host.NODE26);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "files-sync.js",
                "files-async.mjs",
                "crypto.js",
                "modules/require.js",
                "modules/import.mjs",
                "modules/import-jobs.js",
                "sockets/echo.js",
                "sockets/half-open.js",
                "sockets/idle-timeout.js",
                "sockets/reset.js"
            })
    void printsWhatNodePrintsAndNothingElse(String name) throws IOException {
        String stem = name.substring(0, name.lastIndexOf('.'));
        for (Host host : CURRENT) {
            Path own = PROGRAMS.resolve(stem + "." + host.id() + ".out");
            String expected = Files.readString(Files.exists(own) ? own : PROGRAMS.resolve(stem + ".out"));
            assertEquals(Set.of(expected), stdouts(name, host), host.id());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two-writes.js             | long text; tiny; tiny text
            effect-before-callback.js | true,removed false; false,removed false
            any-trip-first.js         | 1; 2; 3; 4; 5
            buffer-in-flight.js       | ab; Xb; XY
            buffer-filled-early.js    | 0,97; 97,97
            stale-descriptor.js       | EBADF,ok; closed,EBADF
            writes-may-merge.js       | ab; a,b
            """)
    void aRaceHasExactlyTheseOutputs(String name, String outputs) {
        Set<String> expected = Stream.of(outputs.split("; "))
                .map(output -> output.replace(',', '\n') + "\n")
                .collect(Collectors.toSet());
        for (Host host : List.of(Host.NODE10, Host.NODE24, Host.NODE26)) {
            assertEquals(expected, stdouts("races/" + name, host), host.id());
        }
    }

    private static Set<String> stdouts(String name, Host host) {
        Outcomes outcomes = Loopspec.of(PROGRAMS.resolve(name)).on(host).outcomes();
        assertTrue(outcomes.complete(), host.id());
        return outcomes.stdouts();
    }

    @Test
    void writesNeverReachTheDisk(@TempDir Path project) throws IOException {
        Path data = Files.writeString(project.resolve("data"), "old");
        Path main = Files.writeString(project.resolve("main.js"), """
                const fs = require('fs');
                fs.appendFileSync('data', ' new');
                fs.renameSync('data', 'moved');
                console.log(fs.readdirSync('.').join(), fs.readFileSync('moved', 'utf8'));
                """);
        assertEquals("main.js,moved old new\n", Loopspec.of(main).run().output().stdout());
        assertEquals("old", Files.readString(data));
        assertFalse(Files.exists(project.resolve("moved")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            require('fs').readFileSync('../outside')          | outside the project
            require('fs').writeFile('../outside', '', () => {}) | outside the project
            require('../outside')                             | outside the project
            require('stream')                                 | node:stream
            require('fs').realpath.native                     | realpath.native
            require('net').createServer().noDelay             | noDelay
            require('fs').statSync('.').mtime                 | mtime
            require('net').connect(80, 'example.invalid')     | beyond loopback
            """)
    void whatIsNotModelledCannotBeCaught(String statement, String reason, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("outside"), "");
        Path main = Files.createDirectory(folder.resolve("project")).resolve("main.js");
        Files.writeString(main, "\ntry { " + statement + "; } catch (error) {}");
        Loopspec program = Loopspec.of(main);
        Refusal refusal = assertThrows(
                Refusal.class, program.under(program.circumstances().withNode("none"))::run);
        assertEquals(Refusal.Kind.UNSUPPORTED, refusal.kind());
        assertTrue(String.valueOf(refusal.getMessage()).contains(reason), refusal.getMessage());
        assertEquals(2, refusal.place().line());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            console.log(require('fs').openSync(__filename))                   | false
            require('fs').openSync('.'); console.log(-17, 170)                | true
            console.log(require('fs').mkdtempSync('/tmp/v2-'))                | false
            const ref = new WeakRef({}); ref.deref()                          | true
            const ref = new WeakRef({}); setImmediate(() => ref.deref())      | false
            """)
    void whatDiffersBetweenRealRunsIsSampledOnlyWhereItIsUsed(String text, boolean isComplete, @TempDir Path folder)
            throws IOException {
        Path main = Files.writeString(folder.resolve("main.js"), text);
        assertEquals(isComplete, Loopspec.of(main).outcomes().complete());
    }

    @Test
    void printingAFreePortIsSampled() {
        String listen = "const server = require('net').createServer().listen(0).unref();";
        assertTrue(Loopspec.of("main.js", listen).outcomes().complete());
        assertFalse(Loopspec.of("main.js", listen + "console.log(server.address());")
                .outcomes()
                .complete());
    }
}

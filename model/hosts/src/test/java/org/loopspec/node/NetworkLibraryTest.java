package org.loopspec.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.Claim;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Refusal;
import org.loopspec.Verdict;

/** Sockets, HTTP, zlib, crypto and workers on Node's own library. Each {@code .out} file is what real Node prints. */
@Tag("hosts")
class NetworkLibraryTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/network");

    @ParameterizedTest
    @ValueSource(strings = {"back-pressure", "crypto", "fetch", "http", "parser", "unix-sockets", "workers", "zlib"})
    void theUsualRunPrintsWhatNodePrints(String name) throws IOException {
        for (Host host : List.of(Host.NODE20, Host.NODE22, Host.NODE24, Host.NODE26)) {
            assertEquals(
                    Files.readString(PROGRAMS.resolve(name + ".out")),
                    Loopspec.of(PROGRAMS.resolve(name + ".js"))
                            .on(host)
                            .run()
                            .output()
                            .stdout(),
                    host.id());
        }
    }

    @Test
    void theSearchOverAnExchangeFinishes() {
        Outcomes outcomes = Loopspec.of("main.js", """
                const http = require('http');
                const server = http.createServer((request, response) => response.end('pong')).listen(0, () =>
                  http.get({ port: server.address().port }, (response) =>
                    response.on('data', (data) => console.log(`${data}`)).on('end', () => server.close())));
                """).withLag(100).outcomes();
        assertTrue(outcomes.complete());
        assertEquals(Set.of("pong\n"), Set.copyOf(outcomes.stdouts()));
    }

    /** Node answers 408 after a stall of a minute. The race needs eight calls to be late and prompt by turns. */
    @ParameterizedTest
    @CsvSource({"8, true", "0, false"})
    void aRaceIsNotHiddenByHttpsTimeLimit(int calls, boolean hasRace) {
        Verdict verdict = Loopspec.of("main.js", """
                const assert = require('assert'), fs = require('fs'), http = require('http');
                const isLate = () => new Promise((end) => (fs.stat('/tmp', () => end(0)), setTimeout(end, 300, 1)));
                (async () => {
                  for (let i = 0, matches = 0; i < %d; i++) {
                    matches += await isLate() === i %% 2;
                    assert.ok(matches < 8, 'the race');
                  }
                  const server = http.createServer((request, response) => response.end()).listen(0, () =>
                    http.get({ port: server.address().port }, (response) => {
                      assert.equal(response.resume().statusCode, 200);
                      server.close();
                    }));
                })();
                """.formatted(calls)).check(new Claim.Safe());
        String error = verdict.failure().orElseThrow().outcome().output().stderr();
        assertTrue(error.contains(hasRace ? "the race" : "408"), error);
        assertEquals(
                hasRace ? OptionalLong.empty() : OptionalLong.of(900),
                verdict.coverage().completeUpToLagMs());
    }

    @Test
    void twoFetchesAreProvedAtLeastForABusyMachine() {
        Verdict verdict = Loopspec.of("main.js", """
                const server = require('http').createServer((request, response) => response.end()).listen(0, async () => {
                  const get = () => fetch(`http://localhost:${server.address().port}`).then((response) => response.text());
                  await Promise.all([get(), get()]);
                  server.close();
                });
                """).check(new Claim.Safe());
        assertEquals(OptionalLong.of(100), verdict.coverage().completeUpToLagMs());
    }

    @Test
    void connectingToASocketRacesWithRemovingItsName() {
        Outcomes outcomes = Loopspec.of("main.js", """
                const net = require('net'), server = net.createServer((socket) => socket.end()).listen('/tmp/s');
                require('fs').unlink('/tmp/s', () => {});
                net.connect('/tmp/s', () => console.log('connected'))
                  .on('error', (error) => console.log(error.code)).on('close', () => server.close()).resume();
                """).outcomes();
        assertTrue(outcomes.complete());
        assertEquals(Set.of("connected\n", "ENOENT\n"), Set.copyOf(outcomes.stdouts()));
    }

    @ParameterizedTest
    @CsvSource({"100, true", "200, false"})
    void manySmallWritesMayFillAUnixSocket(int writes, boolean isComplete) {
        Outcomes outcomes = Loopspec.of("main.js", """
                const net = require('net'), server = net.createServer((socket) => socket.resume()).listen('/tmp/s');
                const client = net.connect('/tmp/s', () => {
                  for (let i = 0; i < %d; i++) client.write('x');
                  client.end().on('close', () => server.close()).resume();
                });
                """.formatted(writes)).outcomes();
        assertEquals(isComplete, outcomes.complete());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            typeof fs.statfsSync('/tmp')                        | object | true
            typeof fs.statfsSync('/tmp', { bigint: true }).bavail | bigint | false
            await fs.promises.statfs('/tmp/none').catch((e) => e.code) | ENOENT | true
            """)
    void onlyReadingTheSpaceOnADiskIsSampled(String expression, String printed, boolean isComplete) {
        Outcomes outcomes = Loopspec.of("main.mjs", "import fs from 'fs'; console.log(" + expression + ")")
                .outcomes();
        assertEquals(Set.of(printed + "\n"), Set.copyOf(outcomes.stdouts()));
        assertEquals(isComplete, outcomes.complete());
    }

    @Test
    void inflatingALargeBufferCostsNoMoreThanItsSize() {
        String program = """
                const zlib = require('zlib'), stored = zlib.gzipSync(Buffer.alloc(12e6), { level: 0 });
                console.log(zlib.gunzipSync(stored).length);
                """;
        assertEquals(
                "12000000\n", Loopspec.of("main.js", program).run().output().stdout());
    }

    @Test
    void aZlibStreamGoesOnAlikeInEveryBranchOfASearch() {
        Outcomes outcomes = Loopspec.of("main.js", """
                const zlib = require('zlib');
                for (const text of ['a', 'b']) {
                  zlib.gzip(text.repeat(40000), (error, small) =>
                    zlib.gunzip(small, (error, large) => console.log(text, `${large}` === text.repeat(40000))));
                }
                """).outcomes();
        assertEquals(Set.of("a true\nb true\n", "b true\na true\n"), Set.copyOf(outcomes.stdouts()));
    }

    @ParameterizedTest
    @CsvSource({"input.fill('z'), false", "Buffer.from('b').fill('z'), true"})
    void changingWhatZlibIsReadingIsSampled(String change, boolean isComplete) {
        String program = "const input = Buffer.from('aaaa'); require('zlib').deflate(input, () => {}); " + change;
        assertEquals(isComplete, Loopspec.of("main.js", program).outcomes().complete());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            fs.writeFileSync('count', '1')                          | true
            fs.chmodSync('count', 0o600)                            | true
            fs.unlinkSync('count')                                  | true
            fs.readSync(workerData, Buffer.alloc(1))                        | true
            fs.readFileSync('count'); fs.readFileSync('input')    | false
            """)
    void onlyAWorkerThatMayRaceOnTheDiskIsSampled(String work, boolean isSampled, @TempDir Path folder)
            throws IOException {
        Files.writeString(folder.resolve("input"), "");
        Path program = Files.writeString(folder.resolve("main.js"), """
                const fs = require('fs'), { Worker, isMainThread, workerData } = require('worker_threads');
                if (isMainThread) {
                  process.chdir(__dirname);
                  fs.writeFileSync('count', '0');
                  new Worker(__filename, { workerData: fs.openSync('count') });
                } else { %s }
                """.formatted(work));
        List<String> sampled = Loopspec.of(program).outcomes().coverage().sampled();
        assertEquals(isSampled ? List.of("the order of file operations in different threads") : List.of(), sampled);
    }

    @Test
    void printingCompressedBytesIsSampled() {
        assertFalse(Loopspec.of("main.js", "console.log(require('zlib').gzipSync('a').toString('hex'))")
                .outcomes()
                .complete());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            require('http').get('http://example.invalid/')   | beyond loopback
            require('http'); fetch('https://example.invalid') | loopspec-responses.json
            require('zlib').brotliCompressSync('a')           | Brotli
            new (require('worker_threads').Worker)('', { eval: true, workerData: new SharedArrayBuffer(1) }) | Shared
            """)
    void whatIsNotModelledIsRefused(String program, String reason) {
        Refusal refusal = assertThrows(Refusal.class, Loopspec.of("main.js", program)::run);
        assertTrue(String.valueOf(refusal.getMessage()).contains(reason), refusal.getMessage());
    }
}

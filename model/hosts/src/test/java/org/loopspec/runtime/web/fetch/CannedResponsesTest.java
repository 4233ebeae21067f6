package org.loopspec.runtime.web.fetch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;

class CannedResponsesTest {
    private static final String RACE = """
            fetch('https://a.test/slow').then(() => console.log('slow'));
            fetch('https://a.test/fast').then(() => console.log('fast'));
            """;

    private final Path folder;

    CannedResponsesTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private Loopspec program(String responses, String text) throws IOException {
        Files.writeString(folder.resolve(CannedResponses.FILE), responses);
        return Loopspec.of(Files.writeString(folder.resolve("main.js"), text));
    }

    @Test
    void aListIsGivenOutInTurnAndItsLastResponseRepeats() throws IOException {
        Loopspec program = program("""
                {"GET https://a.test/*": {"status": 404},
                 "POST /orders": [{"error": true}, {"status": 503}, {"json": {"id": 1}}]}
                """, """
                (async () => {
                  for (const method of ['POST', 'POST', 'GET', 'POST', 'POST']) {
                    await fetch('https://a.test/orders', { method })
                      .then(async response => console.log(response.status, await response.text()))
                      .catch(error => console.log(error.name));
                  }
                })();
                """);
        Set<String> expected = Set.of("TypeError\n503 \n404 \n200 {\"id\":1}\n200 {\"id\":1}\n");
        assertEquals(expected, program.outcomes().stdouts());
        assertEquals(expected, program.on(Host.BROWSER).outcomes().stdouts());
    }

    @Test
    void theUsualTimeOrdersTheUsualRunOnly() throws IOException {
        Loopspec program = program("{\"/slow\": {\"ms\": 50}, \"/fast\": {\"ms\": 1}}", RACE);
        for (Host host : List.of(Host.NODE24, Host.BROWSER)) {
            assertEquals("fast\nslow\n", program.on(host).run().output().stdout());
            assertEquals(
                    Set.of("fast\nslow\n", "slow\nfast\n"),
                    program.on(host).outcomes().stdouts());
        }
    }

    @Test
    void underNodeABodyComesWithItsHeadersOrLater() throws IOException {
        Loopspec program = program("{\"/\": {\"body\": \"body\"}}", """
                fetch('https://a.test').then(response => {
                  setImmediate(() => console.log('immediate'));
                  response.text().then(console.log);
                });
                """);
        assertEquals(
                Set.of("body\nimmediate\n", "immediate\nbody\n"),
                program.outcomes().stdouts());
    }

    @Test
    void anAbortRacesWithTheResponse() throws IOException {
        Loopspec program = program("{\"/\": {}}", """
                const controller = new AbortController();
                fetch('https://a.test', { signal: controller.signal })
                  .then(response => console.log(response.ok), error => console.log(error.name));
                setTimeout(() => controller.abort(), 10);
                """);
        assertEquals(Set.of("true\n", "AbortError\n"), program.outcomes().stdouts());
    }

    @Test
    void aPageFetchesTheFilesOfItsFolder() throws IOException {
        Files.writeString(folder.resolve("data.json"), "\uFEFF[1]\r\n");
        Loopspec program = program("{}", """
                fetch('data.json').then(response => response.json()).then(data => console.log(data[0]))
                  .then(() => fetch('../missing')).then(response => console.log(response.status));
                """);
        assertEquals(Set.of("1\n404\n"), program.on(Host.BROWSER).outcomes().stdouts());
    }

    @Test
    void aUrlWithoutAResponseIsRefusedByName() throws IOException {
        Refusal refusal = assertThrows(Refusal.class, program("{\"/slow\": {}}", RACE)::run);
        assertEquals(Refusal.Kind.UNSUPPORTED, refusal.kind());
        assertTrue(refusal.getMessage().contains("GET https://a.test/fast"), refusal.getMessage());
    }

    @Test
    void aMalformedFileIsRefusedAndNotThrownIntoTheProgram() throws IOException {
        for (String responses : List.of(
                "{",
                "[]",
                "{\"*\": 1}",
                "{\"*\": []}",
                "{\"*\": {\"staus\": 1}}",
                "{\"*\": {\"status\": 1}}",
                "{\"*\": {\"body\": {}}}")) {
            assertEquals(
                    Refusal.Kind.SYNTAX,
                    assertThrows(Refusal.class, program(responses, RACE)::run).kind(),
                    responses);
        }
    }
}

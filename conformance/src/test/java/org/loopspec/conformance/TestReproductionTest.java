package org.loopspec.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.Loopspec;

/** A reproduction of one test fails on real Node, with no runner installed. */
@Tag("hosts")
class TestReproductionTest {
    private static final String TESTS = """
            import { anyTime, oneOf } from 'loopspec';
            let base;
            it('comes first', async () => { base = await anyTime('>'); });
            it('races', async () => {
              let log = base + oneOf('', '!');
              await Promise.all(['a', 'b', 'c'].map(async (name) => { await anyTime(); log += name; }));
              if (log === '>!cab') throw new Error('got ' + log);
            });
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"node:test", "mocha", "vitest"})
    void itsFakesAnswerInTheFailingOrder(String runner) throws Exception {
        Path file = Files.createDirectory(folder.resolve("project")).resolve("a.test.mjs");
        Files.writeString(file, "import { it } from '" + runner + "';\n" + TESTS);
        Loopspec test = Loopspec.of(file).test("races");
        Reproduction reproduction =
                Reproduction.of(test, test.check().failure().orElseThrow().outcome());
        assertEquals(List.of(), reproduction.timetable().obstacles());
        reproduction.write(folder.resolve("out"));
        Process node = new ProcessBuilder("node", folder.resolve("out").toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(node.getInputStream().readAllBytes(), java.nio.charset.StandardCharsets.UTF_8);
        assertEquals(1, node.waitFor(), printed);
        assertTrue(printed.contains("got >!cab"), printed);
    }
}

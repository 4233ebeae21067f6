package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.loopspec.Host;
import org.loopspec.TestResult;
import org.loopspec.TestSuite;

/** What {@code node --test} does with a file as a whole. Each expectation is what Node 20 and 24 report. */
class NodeTestFileTest extends InFolder {
    private static final String PRELUDE = """
            const { test, describe, before } = require('node:test');
            const { oneOf } = require('loopspec');
            const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
            const boom = () => { throw new Error('boom'); };
            """;

    private List<TestResult> run(Host host, String flag, String tests) throws IOException {
        file("package.json", "{\"scripts\": {\"test\": \"node --test " + flag + "\"}}");
        file("a.test.js", PRELUDE + tests);
        return TestSuite.of(folder)
                .with(test -> test.on(host).under(test.circumstances().withNode("none")))
                .run();
    }

    private static String names(List<TestResult> results, TestResult.Verdict verdict) {
        return results.stream()
                .filter(result -> result.verdict() == verdict)
                .map(TestResult::name)
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            test('a', () => void setTimeout(boom, 50)); test('b', () => sleep(10)); test('c', () => sleep(99)) | a, b, c | 'a' left behind
            test('a', () => void sleep(500).then(boom))                              | a    | 'a' left behind
            test('a', () => void Promise.reject(new Error()))                        | a    | 'a' left behind
            before(() => void setTimeout(boom, 5)); test('a', () => sleep(50))       | a    | no test started
            setTimeout(boom, 5); test('a', () => sleep(50))                          | a    | no test started
            test('a', () => void require('fs').readFile(__filename, boom))           | a    | 'a' left behind
            test('a', () => void process.on('exit', boom))                           | a    | boom
            test('a', () => void (process.exitCode = 3)); test('b', () => {})        | a, b | is 3 after 'a'
            test('a', () => void setTimeout(process.exit, 500, 4))                   | a    | exits with 4
            """)
    void theFileFailsAndItsTestsHold(String tests, String holding, String reason) throws IOException {
        List<TestResult> results = run(Host.NODE24, "", tests);
        assertEquals(holding, names(results, TestResult.Verdict.HOLDS));
        assertEquals("(end of the file)", names(results, TestResult.Verdict.FAILS));
        String given = results.get(results.size() - 1).reason();
        assertTrue(given.contains(reason), given);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            test('a', () => void (process.exitCode = oneOf(0, 1)))                     | a
            test('a', () => void (oneOf(0, 1) && Promise.reject(new Error())))         | a
            test('a', () => void setTimeout(() => oneOf(0, 1) && boom(), 5000))        | (end of the file)
            """)
    void whatFailsTheFileOnSomeSchedulesIsFlaky(String tests, String flaky) throws IOException {
        assertEquals(flaky, names(run(Host.NODE24, "", tests), TestResult.Verdict.FLAKY));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                | test('a', () => void (process.exitCode = 3)); test('b', () => void (process.exitCode = 0))
            --test-force-exit | test('a', () => void setTimeout(boom, 5000)); test('b', () => {})
            """)
    void theFilePasses(String flag, String tests) throws IOException {
        assertEquals(
                List.of(TestResult.Verdict.HOLDS, TestResult.Verdict.HOLDS),
                run(Host.NODE24, flag, tests).stream().map(TestResult::verdict).toList());
    }

    @Test
    void onlyNeedsItsFlag() throws IOException {
        String tests = """
                test('plain', () => {});
                test.only('t', async (t) => {
                  await t.test('1');
                  t.runOnly(true);
                  await t.test('2');
                  await t.test('3', { only: true });
                });
                describe.only('d', () => test('1'));
                describe('e', () => { test('1'); test.only('2'); });
                """;
        TestResult.Verdict skipped = TestResult.Verdict.SKIPPED;
        assertEquals("", names(run(Host.NODE24, "", tests), skipped));
        assertEquals("plain, t > 2, e > 1", names(run(Host.NODE24, "--test-only", tests), skipped));
        assertEquals("t > 1, t > 3, t", names(run(Host.NODE20, "--test-only", tests), TestResult.Verdict.HOLDS));
    }
}

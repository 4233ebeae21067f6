package org.loopspec.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.TestResult;
import org.loopspec.TestSuite;

/** A small project for each runner, in which the title of each test begins with its verdict. */
class HarnessTest {
    private static final Path SUITES = Path.of("src/test/resources/org/loopspec/cli/suites");

    private static Loopspec withoutNode(Loopspec program) {
        return program.under(program.circumstances().withNode("none"));
    }

    @ParameterizedTest
    @CsvSource({"node, 42", "mocha, 18", "jest, 9", "vitest, 6"})
    void eachTestGetsTheVerdictInItsTitle(String project, int count) {
        List<TestResult> results = TestSuite.of(SUITES.resolve(project))
                .with(HarnessTest::withoutNode)
                .run();
        for (TestResult result : results) {
            assertEquals(
                    result.name().replaceAll(".* > |:[^>]*$", ""),
                    result.verdict().id(),
                    () -> result.name() + ": " + result.reason());
            result.failure().ifPresent(failure -> assertReplays(result, failure.outcome()));
        }
        assertEquals(count, results.size());
    }

    /** From a fresh program, as the command that is printed does. */
    private static void assertReplays(TestResult result, Outcome outcome) {
        Loopspec test = withoutNode(Loopspec.of(result.file())).test(result.name());
        assertEquals(
                outcome.ending(),
                test.run(outcome.schedule(), event -> {}).output().ending(),
                result.name());
    }
}

package org.loopspec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.loopspec.explorer.Shortage;

/** Programs with far too many schedules to list. */
class LargeProgramsTest {
    /** The order in which these finish is read, so no reduction applies to them. */
    private static final String BUSY =
            "await Promise.all(times(12, id => io().then(() => order.push(id)))); order.join();";

    private static Loopspec program(String body) {
        Loopspec program = Loopspec.of("main.mjs", """
                import assert from 'node:assert';
                import fs from 'node:fs/promises';
                const io = () => fs.stat('.'), times = (length, f) => Array.from({ length }, (_, i) => f(i)), order = [];
                """ + body);
        return program.with(
                program.options().withBudgets(program.options().budgets().withWork(12_000_000)));
    }

    private static void assertVerdict(Verdict.Result expected, Loopspec program) {
        assertEquals(expected, program.check().result());
    }

    @Test
    void anEarlySwapIsFoundWhateverFollowsIt() {
        assertVerdict(
                Verdict.Result.FAILS,
                program("let x; await Promise.all([io().then(() => x = 1), io().then(() => x = 2)]);" + BUSY
                        + "assert(x === 2);"));
    }

    @Test
    void anAnswerThatIsNotCompleteSaysWhatItCovers() {
        Coverage coverage = program(BUSY).check().coverage();
        assertEquals(Optional.of(Shortage.STEPS), coverage.stoppedBy());
        assertEquals(OptionalInt.of(1), coverage.completeUpToDepartures());
        assertTrue(coverage.randomRuns() > 0);
    }

    @Test
    void aTimeoutEndsASearch() {
        assertEquals(
                Optional.of(Shortage.TIMEOUT),
                program(BUSY).timeout(Duration.ofNanos(1)).check().coverage().stoppedBy());
    }

    @Test
    void aCountDownIsProvedWithEachCallbackAsTheLast() {
        String countDown = "let left = 30; times(30, id => io().then(() => { if (!--left) assert(id !== %d); }));";
        assertVerdict(Verdict.Result.HOLDS, program(countDown.formatted(30)));
        assertVerdict(Verdict.Result.FAILS, program(countDown.formatted(17)));
    }

    @Test
    void boundsOnARacyNumberAreProvedByIntervals() {
        String workers = """
                let count = 0;
                await Promise.all(times(16, async () => { await io(); const seen = count; await io(); count = seen + 1; }));
                """;
        assertVerdict(Verdict.Result.HOLDS, program(workers + "assert(count >= 1 && count <= 16);"));
        assertVerdict(Verdict.Result.FAILS, program(workers + "assert(count > 1);"));
    }

    @Test
    void aTimeLimitHoldsOnlyIfLatencyKeepsTheWorkWithinIt() {
        Loopspec limited = program("""
                const limit = setTimeout(() => assert.fail('late'), 2000);
                await Promise.all(times(20, async id => { await io(); await io(); return id; }));
                clearTimeout(limit);
                """).withLag(10);
        assertVerdict(Verdict.Result.HOLDS, limited.withLatency(400));
        assertVerdict(Verdict.Result.FAILS, limited.withLatency(1500));
    }

    @Test
    void theOneOutputOfManyOrdersIsProvedToBeTheOnlyOne() {
        Outcomes outcomes = program("console.log((await Promise.all(times(30, id => io().then(() => id))))[7]);")
                .outcomes();
        assertTrue(outcomes.complete());
        assertEquals(Set.of("7\n"), outcomes.stdouts());
    }
}

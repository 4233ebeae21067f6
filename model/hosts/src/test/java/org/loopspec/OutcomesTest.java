package org.loopspec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.explorer.Shortage;
import org.loopspec.loop.Ending;

class OutcomesTest {
    private static Loopspec script(String text) {
        return Loopspec.of("main.cjs", "const say = (word) => () => console.log(word);\n" + text);
    }

    private static List<String> words(Loopspec program) {
        return program.outcomes().all().stream()
                .map(outcome -> String.join(" ", outcome.lines()) + " @" + outcome.lagMs())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 1_000_000})
    void aLongTimerOvertakesAShortOneOnlyAfterAStallOfItsLength(int delay) {
        Loopspec program = script("setTimeout(say('a'), " + delay + "); setTimeout(say('b'), 0);");
        assertEquals(List.of("b a @0", "a b @" + (delay - 1)), words(program));
        assertEquals(6, program.outcomes().coverage().states());
        assertEquals(List.of("b a @0"), words(program.withLag(delay - 2)));
    }

    @Test
    void aZoneIsNotMergedIntoALargerOneThatWasReachedWithOtherOutput() {
        Set<String> outputs = script("""
                setTimeout(say('X'), 20); setTimeout(say('A'), 10); setTimeout(say('B'), 5); setTimeout(say('Y'), 16);
                """).outcomes().stdouts();
        assertTrue(outputs.containsAll(Set.of("A\nB\nX\nY\n", "B\nA\nY\nX\n")));
        assertFalse(outputs.contains("A\nB\nY\nX\n"));
    }

    @Test
    void aModulesPromiseGoesBeforeItsTicks() {
        String text =
                "process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('promise'));";
        assertEquals(
                Set.of("tick\npromise\n"),
                Loopspec.of("main.cjs", text).outcomes().stdouts());
        assertEquals(
                Set.of("promise\ntick\n"),
                Loopspec.of("main.mjs", text).outcomes().stdouts());
    }

    @Test
    void anEndlessRunIsOneOutputOfOneRound() {
        assertEquals(
                Optional.of(Set.of(new Output("a\nx\n", "", Ending.ENDLESS))),
                script("say('a')(); setInterval(say('x'), 10);").outputs());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(function again() { process.nextTick(again); })();",
                "(async () => { for (;;) await 0; })();",
                "while (!done) {}"
            })
    void aStarvedLoopKeepsWhatWasPrinted(String starver) {
        Loopspec program = script("let done = false; setTimeout(() => { done = true; }); say('a')(); " + starver);
        assertEquals(Optional.of(Set.of(new Output("a\n", "", Ending.STARVED))), program.outputs());
        Outcome failing = program.check().failure().orElseThrow().outcome();
        assertEquals(Ending.STARVED, program.trace(failing.schedule()).output().ending());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let done = false; setTimeout(() => { done = true; }, 5); while (!done) await new Promise(setImmediate);",
                "const start = Date.now(); while (Date.now() - start < 5) await null;",
                "const start = Date.now(); while (Date.now() - start < 5) await require('fs').promises.access(__dirname);",
                "const end = performance.now() + 5; while (performance.now() < end);"
            })
    void aCycleThatNeedsTimeToStandStillIsNoRun(String wait) {
        Outcomes outcomes =
                script("(async () => { " + wait + " console.log('over'); })();").outcomes();
        assertTrue(outcomes.complete());
        assertEquals(
                List.of(new Output("over\n", "", Ending.exited(0))),
                outcomes.all().stream().map(Outcome::output).toList());
    }

    @Test
    void aTimerCanLookOneMillisecondEarlyOnTheWallClockAndNoMore() {
        String text = "const start = Date.now(); setTimeout(() => console.log(Date.now() - start >= %d), 10);";
        assertEquals(
                Set.of("true\n", "false\n"),
                script(text.formatted(10)).outcomes().stdouts());
        assertEquals(Set.of("true\n"), script(text.formatted(9)).outcomes().stdouts());
    }

    @Test
    void sampledValuesAreNamedAndLeaveTheAnswerIncomplete() {
        Outcomes outcomes = script("console.log(Math.floor(Math.random() * 10), Date.now());")
                .outcomes();
        assertEquals(
                List.of("Math.random()", "a clock reading"), outcomes.coverage().sampled());
        assertFalse(outcomes.complete());
        assertTrue(outcomes.stdouts().containsAll(Set.of("0 1704067200000\n", "9 1704067200000\n")));
    }

    @Test
    void endlesslyManyOutputsStopAtTheBudgetWithTheShortestListed() {
        Outcomes outcomes = script("""
                let done = false; setTimeout(() => { done = true; }, 1);
                (function again() { if (!done) { console.log('.'); setImmediate(again); } })();
                """).maxOutcomes(5).outcomes();
        assertEquals(Optional.of(Shortage.OUTCOMES), outcomes.coverage().stoppedBy());
        assertEquals(
                Set.of(".\n", ".\n".repeat(2), ".\n".repeat(3), ".\n".repeat(4), ".\n".repeat(5)), outcomes.stdouts());
    }

    @Test
    void aSearchThatRunsOutFallsBackOnLowLag() {
        Outcomes outcomes = script("for (let i = 9; i > 0; i--) setTimeout(say(i), i * 100);")
                .maxStates(200)
                .outcomes();
        assertEquals(Optional.of(Shortage.STATES), outcomes.coverage().stoppedBy());
        assertTrue(outcomes.coverage().completeUpToLagMs().orElseThrow() >= 20);
    }

    @Test
    void timersPastTheHorizonNeverFire() {
        assertEquals(
                Optional.of(Set.of(new Output("x\nx\n", "", Ending.ENDLESS))),
                script("setInterval(say('x'), 10);").until(25).withLag(1).outputs());
    }

    @Test
    void callbacksThatCommuteAreTriedInOneOrder() {
        Verdict verdict = script("""
                const seen = Array(30).fill(false);
                seen.forEach((_, i) => require('fs').stat(__dirname, () => { seen[i] = true; }));
                process.on('exit', () => require('assert')(seen.every(Boolean)));
                """).check();
        assertEquals(Verdict.Result.HOLDS, verdict.result());
        assertTrue(verdict.coverage().states() < 50);
    }

    @Test
    void callbacksThatShareOnlyACountAreTriedWithEachPairLast() {
        Outcomes outcomes = script("""
                const reads = Array.from({ length: 16 }, () => require('fs').promises.readFile('pom.xml'));
                Promise.all(reads).then((all) => console.log(all.length));
                """).outcomes();
        assertTrue(outcomes.complete());
        assertEquals(Set.of("16\n"), outcomes.stdouts());
        assertTrue(outcomes.coverage().states() < 1000);
    }

    @Test
    void theLeastLagIsExactThoughListingAllOutputsAtEachBoundWouldCostTooMuch() {
        Outcome late = Loopspec.of("main.cjs", """
        const fs = require('fs'), file = require('os').tmpdir() + '/f';
        fs.writeFileSync(file, 'text');
        const read = Promise.all([1, 2, 3].map(() => fs.promises.readFile(file, 'utf8')));
        Promise.race([read, new Promise(resolve => setTimeout(resolve, 100, 'late'))]).then(console.log);
        """).outcomes().all().get(1);

        assertEquals("late\n", late.stdout());
        assertEquals(10, late.lagMs());
        assertTrue(late.lagIsLeast());
    }

    @Test
    void theAnswerDoesNotDependOnTheNumberOfThreads() {
        Loopspec program = script(
                        "for (let i = 0; i < 7; i++) { setTimeout(say(i), 7 - i); require('fs').stat(__dirname, () => {}); }")
                .maxStates(3000)
                .maxOutcomes(50);
        Options options = program.options();
        assertEquals(
                program.with(options.withBudgets(options.budgets().withThreads(1)))
                        .outcomes(),
                program.with(options.withBudgets(options.budgets().withThreads(4)))
                        .outcomes());
    }
}

package org.loopspec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    void aPrintedStackTraceAndARoundedPowerAreSampled() {
        assertEquals(
                List.of("the frames of a stack trace"),
                script("console.log(new Error('x').stack)")
                        .outcomes()
                        .coverage()
                        .sampled());
        assertEquals(
                List.of("the last digit of a power"),
                script("console.log(1.1 ** 7)").outcomes().coverage().sampled());
        assertTrue(script("console.log((1.1 ** 7).toFixed(2))").outcomes().complete());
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

    @Test
    void randomIdsDoNotCollide() {
        Outcomes outcomes = script("""
                const id = () => Math.random().toString(36).slice(2, 8);
                console.log(new Set([id(), id(), id(), id()]).size);
                """).outcomes();
        assertEquals(Set.of("4\n"), outcomes.stdouts());
    }

    @Test
    void randomValuesReachBothEnds() {
        Set<String> draws = script("console.log(Math.floor(Math.random() * 1000));")
                .outcomes()
                .stdouts();
        assertTrue(draws.containsAll(Set.of("0\n", "999\n")), draws.toString());
    }

    @Test
    void theMessageOfAnAssertionFixesAClockReadingOnlyOnFailure() {
        String timed = """
                const assert = require('assert'), start = Date.now();
                setTimeout(() => { const ms = Date.now() - start; %s; }, 100);
                """;
        for (String holds : List.of("assert(ms >= 99, `took ${ms} ms`)", "assert.equal(ms >= 99, true, `${ms}`)")) {
            assertEquals(
                    Verdict.Result.HOLDS, script(timed.formatted(holds)).check().result(), holds);
        }
        assertTrue(script(timed.formatted("assert(ms < 150, `took ${ms} ms`)")).outcomes().all().stream()
                .anyMatch(outcome -> outcome.output().stderr().contains("took 150 ms")));
        assertEquals(
                Verdict.Result.INCONCLUSIVE,
                script(timed.formatted("assert.notEqual('x', `${ms}`)")).check().result());
    }

    @Test
    void theNumberOfCoresIsSampled() {
        Outcomes outcomes = script(
                        "const os = require('os'); console.log(os.cpus().length, os.availableParallelism());")
                .outcomes();
        assertEquals(Set.of("4 4\n"), outcomes.stdouts());
        assertFalse(outcomes.complete());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            assert.strictEqual(Date.now(), Date.now())                   | FAILS
            assert.deepStrictEqual({ at: new Date() }, { at: new Date() }) | FAILS
            assert(Object.is(Date.now(), Date.now()))                    | FAILS
            assert.notStrictEqual(Date.now(), start)                     | HOLDS
            assert.notDeepEqual([Date.now()], [start])                   | HOLDS
            assert.equal(Math.min(Date.now(), start, Date.now()), start) | HOLDS
            """)
    void equalityOfClockReadingsIsSearched(String assertion, Verdict.Result result) {
        String program =
                "const assert = require('assert'), start = Date.now(); setTimeout(() => " + assertion + ", 5);";
        assertEquals(result, script(program).check().result());
    }

    @Test
    void node10NamesTheOriginOfAThrowAndEscapesInItsOwnWay() {
        Loopspec program =
                script("process.on('uncaughtException', (e, origin) => console.log([e, origin])); throw '\\x1b';");
        assertEquals(
                "[ '\\u001b', 'uncaughtException' ]\n",
                program.on(Host.NODE10).run().output().stdout());
    }

    @Test
    void checkAlsoTriesLateValuesOfAClockReadingThatIsPrinted() {
        Loopspec program = script("""
                const start = Date.now();
                setTimeout(() => {
                  const ms = Date.now() - start;
                  console.log(`took ${ms} ms`);
                  require('assert')(ms < 100);
                }, 50);
                """);
        Outcome failing = program.check().failure().orElseThrow().outcome();
        assertEquals(25, failing.lagMs());
        assertFalse(failing.lagIsLeast());
        assertEquals(Verdict.Result.INCONCLUSIVE, program.withLag(24).check().result());
    }

    @Test
    void readsStayCheapAfterAWriteThatHasFinished() {
        Outcomes outcomes = script("""
                const fs = require('fs/promises'), file = require('os').tmpdir() + '/f';
                fs.writeFile(file, 'x')
                  .then(() => Promise.all(Array.from({ length: 12 }, () => fs.readFile(file, 'utf8'))))
                  .then((all) => console.log(all.join('')));
                """).maxStates(1000).outcomes();
        assertTrue(outcomes.complete());
        assertEquals(Set.of("x".repeat(12) + "\n"), outcomes.stdouts());
    }
}

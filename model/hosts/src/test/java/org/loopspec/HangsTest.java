package org.loopspec;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What counts as a hang, in every host. */
class HangsTest {
    private static final String HELPERS = """
            const never = () => new Promise(() => {});
            const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
            async function stuck() { await never(); console.log('on'); }
            async function consume() { for (;;) console.log(await never()); }
            """;

    private static Loopspec program(String text) {
        return Loopspec.of("main.js", HELPERS + text);
    }

    private static void expect(Optional<Verdict.Reason> reason, String text) {
        for (Host host : List.of(Host.NODE10, Host.NODE24, Host.BROWSER)) {
            assertEquals(reason, program(text).on(host).check().failure().map(Verdict.Failure::reason), host.id());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stuck();",
                "stuck().catch(console.error);",
                "let done; new Promise((r) => (done = r)); stuck().then(done);",
                "[1, 2].forEach(async () => await never());",
                "(function start() { stuck(); })();",
                "sleep(1).then(never).then(() => {});",
                "sleep(1).then(() => stuck());",
                "Promise.all([sleep(1), stuck()]);",
                "Promise.race([stuck(), stuck()]);",
                "Promise.all([consume(), consume()]).then(() => console.log('done'));",
                "Promise.all([(async () => { for (;;) { await sleep(1); await never(); } })()]);",
                "(async function next(n) { await sleep(1); if (n) await never(); return next(n + 1); })(0);",
                "(async function next(n) { await sleep(1); if (n) await never(); next(n + 1); })(0);",
                "(async function retry(n) { if (n) { await never(); return retry(n - 1); } })(2);",
                "consume().then(() => console.log('done'));",
                "(async () => { for (const n of [1, 2]) await never(); })();",
                "(async () => { const jobs = [1]; while (jobs.length) await never(); })();",
                "(async () => { for (;;) { await sleep(1); await never(); } })();",
                "(async () => { let ready; while (!ready) await never(); console.log('on'); })();",
                "const a = (async () => { await 0; await b; })(), b = (async () => await a)();",
                "let wake; sleep(5).then(() => wake && wake()); sleep(1).then(() => sleep(1)).then(() => new Promise((r) => (wake = r)));"
            })
    void unfinishedWorkOfTheTopLevelHangs(String text) {
        expect(Optional.of(Verdict.Reason.HANG), text);
        assertEquals(
                Verdict.Result.HOLDS, program(text).allowingPending().check().result());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "never();",
                "never().catch(() => {});",
                "consume();",
                "consume().catch(console.error);",
                "Promise.all([consume(), consume()]).catch(console.error);",
                "(async function next() { await never(); next(); })();",
                "(async function next(n) { await (n < 2 ? sleep(1) : never()); return next(n + 1); })(0);",
                "({ async pump(n) { await (n ? never() : sleep(1)); await this.pump(1); } }).pump(0);",
                "(async () => { let open = true; while (open) { await never(); await sleep(1); } })();",
                "(async () => { for await (const n of { [Symbol.asyncIterator]: () => ({ next: never }) }) if (n) break; })();",
                "Promise.race([stuck(), sleep(1)]).then(() => {});",
                "Promise.race([Promise.all([stuck().then(() => {})]), sleep(1)]);",
                "const loser = stuck(); (async () => { await 0; await Promise.race([loser, sleep(1)]); })();",
                "const loser = stuck(); new Promise((r) => { loser.then((v) => r(v)); setTimeout(r, 1); }).then(() => {});",
                "let done; new Promise((r) => (done = r)).then(() => {}); stuck().then(done); setTimeout(done, 1);",
                "(async () => { stuck(); })();",
                "setTimeout(stuck, 1);"
            })
    void consumersLosersAndBackgroundWorkDoNot(String text) {
        expect(Optional.empty(), text);
    }

    @Test
    void aPagesModuleThatNeverResumesHangs() {
        Loopspec page = Loopspec.of("page.html", "<script type=module>await new Promise(() => {})</script>");
        assertEquals(Optional.of(Verdict.Reason.HANG), page.check().failure().map(Verdict.Failure::reason));
        assertEquals(Verdict.Result.HOLDS, page.allowingPending().check().result());
    }

    @Test
    @Tag("hosts")
    void workThatTheTopLevelStartsThroughNodesLibraryHangs() {
        Verdict verdict = program("new (require('async_hooks').AsyncLocalStorage)().run(1, stuck);")
                .check();
        assertEquals(Optional.of(Verdict.Reason.HANG), verdict.failure().map(Verdict.Failure::reason));
    }

    @Test
    void exitingOnPurposeIsNoHang() {
        assertEquals(
                Verdict.Result.HOLDS,
                program("stuck(); setTimeout(() => process.exit(0));").check().result());
    }

    @Test
    void theWaitsLeadFromTheWorkToWhatNothingSettles() {
        Loopspec program = program("async function main() { await Promise.all([stuck(), stuck()]); }\nmain();");
        assertEquals(
                List.of("main 5 x1", "Promise.all 5 x1", "stuck 3 x2", "new Promise 1 x1"),
                program.waits(program.usualSchedule()).stream()
                        .flatMap(Wait::all)
                        .map(wait -> wait.what() + " " + wait.place().line() + " x" + wait.count())
                        .toList());
    }
}

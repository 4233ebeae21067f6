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
            const handle = (item) => console.log(item), queue = { take: never };
            const items = { [Symbol.asyncIterator]: () => ({ next: never }) };
            const once = (item) => { let left = 1; return { take: () => (left-- > 0 ? Promise.resolve(item) : never()) }; };
            class Mutex {
              constructor() { this.held = false; this.line = []; }
              async acquire() { if (this.held) await new Promise((r) => this.line.push(r)); this.held = true; return () => this.release(); }
              release() { if (this.line.length) this.line.shift()(); else this.held = false; }
              async run(job) { const release = await this.acquire(); try { return await job(); } finally { release(); } }
            }
            const A = new Mutex(), B = new Mutex();
            async function both(x, y) { await x.acquire(); await y.acquire(); y.release(); x.release(); }
            let timer;
            const debounced = (text) => new Promise((r) => { clearTimeout(timer); timer = setTimeout(() => r(text), 5); });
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
                "let wake; sleep(5).then(() => wake && wake()); sleep(1).then(() => sleep(1)).then(() => new Promise((r) => (wake = r)));",
                "(async () => { stuck(); })();",
                "(async () => { await sleep(1); both(A, B); both(B, A); })();",
                "(async () => { await sleep(1); [1, 2].forEach(async () => { await never(); handle(); }); })();",
                "(async () => { await (async () => { await sleep(1); stuck(); })(); handle(); })();",
                "sleep(1).then(() => { both(A, B); both(B, A); });",
                "new (class { start() { this.job(); } async job() { await never(); } })().start();",
                "stuck().finally(handle);",
                "never().finally(handle);",
                "const all = []; (async () => { for await (const n of items) handle(n); handle(all.length); })();",
                "(async () => { let at = 0; do { const page = await never(at); handle(page); at = page.next; } while (at); handle('all'); })();",
                "(async () => { for (;;) try { await never(); break; } catch (e) { handle(e); } })();",
                "(async (jobs) => { for (;;) { await A.acquire(); if (jobs.shift()) continue; A.release(); } })([1]);",
                "const a = sleep(1).then(() => b), b = a.then(handle);",
                "const a = (async () => { await 0; await b; })(), b = (async () => await Promise.all([a, sleep(1)]))();",
                "const a = (async () => { await 0; await b; })(), b = Promise.race([a, never()]);",
                "const a = (async () => { await 0; await b; })(), b = new Promise((r) => a.then((v) => r(v)));",
                "sleep(1).finally(() => stuck());",
                "(async () => { await consume(); handle('done'); })();",
                "async function main() { await sleep(1); await consume(); } main().then(handle);",
                "A.acquire(); (async () => { for (;;) { await A.acquire(); await sleep(1); A.release(); } })();",
                "A.acquire(); (async () => { while (true) { const done = await A.acquire(); try { await sleep(1); } finally { done(); } } })();",
                "const dine = async (l, r) => { for (;;) { await l.acquire(); await r.acquire(); handle(l); r.release(); l.release(); } }; dine(A, B); dine(B, A);",
                "const dine = async (l, r) => { for (;;) await both(l, r); }; dine(A, B); dine(B, A);",
                "(async () => { for (;;) await A.run(() => A.run(handle)); })();",
                "(async (jobs) => { for (;;) { if (!jobs.length) await never(); await stuck(jobs.shift()); } })([1]);",
                "(async (q) => { for (;;) { const job = await q.take(); await never(); handle(job); } })(once(1));",
                "(async (q) => { for (;;) { const job = await q.take(); handle(await never(job)); } })(once(1));",
                "(async () => { const all = []; for await (const n of items) all.push(n); handle(all.length); })();",
                "(async () => { let sum = 0; for await (const n of items) sum += Number(n); handle(`${sum}`); })();",
                "(async () => { const q = Object.create(items); handle(q); for await (const n of q) handle(n); handle('done'); })();",
                "(async () => { for (;;) if ((await never()) === 'ready') break; handle('on'); })();",
                "let i = 0; (function next() { if (i++ < 3) return never().then(next); })();",
                "(async () => { await Promise.all([debounced('a'), debounced('b')]); handle(); })();",
                "debounced('a').then(handle); debounced('b');",
                "sleep(1).then(handle); new Promise((r, fail) => clearTimeout(setTimeout(() => fail(), 9))).then(handle);",
                "sleep(1).then(handle); (async () => { debounced('a'); await debounced('b'); await never(); handle(); })();",
                "(async function connect() { if (!(await never())) return connect(); handle('up'); })();",
                "(async function all(at, got) { const page = await never(at); got.push(page); if (page.next) return all(page.next, got); handle(got); })(0, []);",
                "(async function pay(busy) { if (busy) { await never(); return pay(false); } await sleep(1); handle('paid'); })(true);",
                "(async () => { let i = 0; do handle(await never()); while (++i < 3); })();",
                "(async () => { for (let i = 0; i !== 3; i++) handle(await never()); })();",
                "(async (todo) => { while (todo.size) todo.delete(await never()); })(new Set([1]));",
                "(async (jobs) => { let job; while ((job = jobs.shift())) { await never(); handle(job); } })([1]);",
                "(async (jobs) => { while (!jobs.every(handle)) handle(await never(jobs.pop())); })([1]);",
                "async function take() { for (;;) handle(await sleep(1).then(() => { throw 1; })); } (async () => { try { await take(); } catch (e) { await stuck(); handle(); } })();",
                "(async () => { (async () => {})(); handle(await new Promise((r) => clearTimeout(setTimeout(r, 9)))); })();",
                "new Promise((r) => { stuck(); setTimeout(r, 1); });",
                "(async () => { for await (const n of [sleep(1), never()]) handle(n); handle('done'); })();",
                "async function* pages() { for (let i = 0; i < 3; i++) yield await never(); } (async () => { for await (const n of pages()) handle(n); })();",
                "(async () => { await Promise.all([consume(), stuck()]); })();",
                "async function main() { await consume(); } (async () => { await main(); handle('done'); })();"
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
                "setTimeout(stuck, 1);",
                "setTimeout(async () => { stuck(); }, 1);",
                "(async () => { await sleep(1); consume(); })();",
                "(async () => { await sleep(1); await consume(); })().catch(handle);",
                "(async () => { await sleep(1); return consume(); })();",
                "consume().finally(handle);",
                "(async (name) => { for await (const [n] of Object.create(items)) handle(n); handle(`${name} stops`); })('a');",
                "const loser = stuck(); new Promise(async (r) => { setTimeout(r, 1); r(await loser); }).then(handle);",
                "(function next() { return queue.take().then((item) => { handle(item); return next(); }); })();",
                "const q = once(1); function next() { q.take().then(handle).then(next); } next();",
                "const q = once(1); function next() { return q.take().then((item) => { if (item === null) return; handle(item); return next(); }); } next().catch(handle);",
                "(async function next(q) { const item = await q.take(); if (item === null) return; handle(item); next(q); })(once(1));",
                "(async () => { for (;;) { await sleep(1); handle(await queue.take()); } })();",
                "(async () => { for (;;) { await A.acquire(); const job = await queue.take(); await handle(job); A.release(); } })();",
                "(async (jobs) => { for (;;) { await sleep(1); while (jobs.length) await handle(jobs.shift()); await never(); } })([1]);",
                "(async (q) => { for (;;) { const job = await q.take(); if (job) handle(job); else await never(); } })(once(0));",
                "(async (q) => { for (;;) { const job = await q.take(); await handle(job); job.ack(); } })(once({ ack() {} }));",
                "(async () => { for (;;) { const job = await queue.take(); await job(); } })();",
                "(async () => { for (;;) handle(await queue.take().catch(handle)); })();",
                "const step = async () => { const job = await queue.take(); await A.run(() => job); }; (async () => { for (;;) await step(); })();",
                "(async () => { for await (const n of items) handle(n); console.log('closed'); })();",
                "(async (name) => { console.log(name); while (true) { const job = await queue.take(); if (!job) break; console.log(name, job); } console.log(name, 'stops'); })('a');",
                "const loser = stuck(); loser.finally(handle); Promise.race([loser, sleep(1)]);",
                "const loser = never(); Promise.race([loser, sleep(1)]); loser.finally(handle);",
                "const loser = never(); loser.then(handle, handle); Promise.race([loser, sleep(1)]);",
                "Promise.race([stuck().catch(handle).finally(handle), sleep(1)]);",
                "Promise.race([(async () => { await sleep(1); await stuck(); handle(); })(), sleep(5)]);",
                "(async () => { const loser = stuck(); loser.finally(handle); await Promise.race([loser, sleep(1)]); })();",
                "debounced('a').then(handle); debounced('b').then(handle);",
                "const type = async (text) => handle(await debounced(text)); (async () => { type('a'); await sleep(1); type('b'); })();",
                "const search = async (text) => debounced(text); search('a').then(handle); sleep(1).then(() => search('b')).then(handle);",
                "(async (queues) => { for (;;) { const q = queues.get('mail'); handle(await q.take()); } })(new Map([['mail', queue]]));",
                "(async () => { for (;;) handle(await Promise.resolve(queue.take())); })();",
                "(async () => { await Promise.all([consume(), consume()]); })();",
                "const buf = []; let closed; (async function pump() { if (closed) return; if (!buf.length) await never(); handle(buf.shift()); return pump(); })();",
                "(async function next(name) { const job = await queue.take(); if (!job) return handle(`${name} stops`); handle(job); next(name); })('a');",
                "(async () => { let n = 0; for (;;) { const job = await queue.take(); if (job.rank > 5) break; handle(++n); } })();",
                "async function* jobs() { for (;;) yield await queue.take(); } (async () => { for await (const n of jobs()) handle(n); })();",
                "async function* jobs() { yield* items; } (async () => { for await (const n of jobs()) handle(n); })();",
                "new Promise((r) => { (async () => r(await never()))(); setTimeout(r, 1); }).then(handle);"
            })
    void consumersLosersAndBackgroundWorkDoNot(String text) {
        expect(Optional.empty(), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(async () => { await require('events').once(process, 'SIGINT'); handle('bye'); })();",
                "new Promise((r) => process.once('SIGTERM', r)).then(handle);",
                "Promise.race(['SIGINT', 'SIGTERM'].map((name) => require('events').once(process, name))).then(handle);",
                "new Promise((r) => setTimeout(r, 9000).unref()).then(handle);",
                "(async () => { await require('timers/promises').setTimeout(9000, 0, { ref: false }); handle('late'); })();"
            })
    void aWaitThatKeepsNothingAliveHangsOnlyAsTheMainLine(String text) {
        assertEquals(
                Optional.of(Verdict.Reason.HANG),
                program(text).check().failure().map(Verdict.Failure::reason));
        assertEquals(
                Verdict.Result.HOLDS,
                program(text + "sleep(1).then(handle);").check().result());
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
                List.of("main 18 x1", "Promise.all 18 x1", "stuck 3 x2", "new Promise 1 x1"),
                program.waits(program.usualSchedule()).stream()
                        .flatMap(Wait::all)
                        .map(wait -> wait.what() + " " + wait.place().line() + " x" + wait.count())
                        .toList());
    }
}

package org.loopspec.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcome;
import org.loopspec.Outcomes;
import org.loopspec.Refusal;
import org.loopspec.Verdict;
import org.loopspec.loop.Ending;

/** What recordings of real browsers cannot show: exact sets of outputs, lags, endings and refusals. */
class BrowserHostTest {
    private static Loopspec script(String text) {
        return Loopspec.of("main.js", text).on(Host.BROWSER);
    }

    private static String worker(String text) {
        return "const worker = new Worker(URL.createObjectURL(new Blob([`" + text + "`])));";
    }

    private static String line(Outcome outcome) {
        return String.join(" ", outcome.lines());
    }

    /** The first is the usual one. */
    private static void prints(Loopspec program, String... outputs) {
        Outcomes outcomes = program.outcomes();
        assertTrue(outcomes.complete());
        assertEquals(
                Set.of(outputs),
                outcomes.all().stream().map(BrowserHostTest::line).collect(Collectors.toSet()));
        assertEquals(outputs[0], line(outcomes.usual().orElseThrow()));
    }

    private static void ends(Ending ending, Loopspec program) {
        assertEquals(
                List.of(ending),
                program.outcomes().all().stream().map(Outcome::ending).toList());
    }

    private static void refuses(String name, String text) {
        Refusal refusal = assertThrows(Refusal.class, () -> script(text).run());
        assertEquals(Refusal.Kind.UNSUPPORTED, refusal.kind());
        assertTrue(String.valueOf(refusal.getMessage()).contains(name), refusal.getMessage());
    }

    @Test
    void aLongTimerPassesAShortOneOnlyWithThatMuchLag() {
        Outcomes outcomes = script("setTimeout(() => alert('a'), 1000); setTimeout(() => alert('b'))")
                .outcomes();
        assertEquals(
                List.of("b a 0", "a b 1000"),
                outcomes.all().stream()
                        .map(each -> line(each) + " " + each.lagMs())
                        .toList());
    }

    @Test
    void twoEqualIntervalsTakeTurns() {
        String text = "let n = 0; const ids = ['a', 'b'].map(name => setInterval(() => {"
                + " alert(name); if (++n === 6) ids.forEach(id => clearInterval(id)); }, 10));";
        prints(script(text), "a b a b a b");
    }

    @Test
    void setImmediateIsAReferenceError() {
        assertEquals(
                "Uncaught ReferenceError: setImmediate is not defined\n",
                script("setImmediate(alert)").run().output().stderr());
    }

    @Test
    void whatOnlyARealBrowserHasIsRefusedByName() {
        refuses("WebSocket", "try { new WebSocket('ws://localhost'); } catch {}");
        refuses("matchMedia", "typeof matchMedia === 'function' && matchMedia('print')");
        refuses("ononline", "ononline = alert");
        refuses("performance.memory", "performance.memory");
        refuses("navigation", "location.href = 'other.html'");
        refuses("requestAnimationFrame", worker("requestAnimationFrame(close)"));
        refuses("another window's Array", "document.body.append(document.createElement('iframe')); frames[0].Array");
        refuses("crypto.subtle", "crypto.subtle");
    }

    @Test
    void anErrorFailsTheCheckUnlessItIsCanceled() {
        String late = "const p = Promise.reject(1); setTimeout(() => p.catch(() => {}));";
        assertEquals(Verdict.Result.FAILS, script(late).check().result());
        assertEquals(
                Verdict.Result.HOLDS,
                script(late + "onunhandledrejection = e => e.preventDefault()")
                        .check()
                        .result());
    }

    @Test
    void microtasksBetweenTwoListenersCanStarveTheLoop() {
        String page = "<button></button><script>const again = () => queueMicrotask(again);"
                + "addEventListener('click', again); addEventListener('click', alert)</script>";
        ends(Ending.STARVED, Loopspec.of("page.html", page).clicking("button"));
    }

    @Test
    void callbacksThatSetThemselvesAgainAreEndlessAndLetOthersIn() {
        for (String again :
                List.of("setTimeout", "requestAnimationFrame", "requestIdleCallback", "scheduler.postTask")) {
            Loopspec program = script("(function f() { " + again + "(f); })(); setTimeout(alert, 100, 'done')");
            ends(Ending.ENDLESS, program);
            assertEquals(Set.of("done\n"), program.outcomes().stdouts(), again);
        }
    }

    @Test
    void aStreamOfMessagesCannotPutOffATimerForEver() {
        ends(
                Ending.exited(0),
                script("onmessage = () => postMessage(0); postMessage(0); setTimeout(() => onmessage = null, 5)"));
    }

    @Test
    void aHorizonStopsTimersAndFrames() {
        String text =
                "(function f(n) { alert(n); requestAnimationFrame(() => f(n + 1)); })(0); setTimeout(alert, 99, 'late')";
        assertEquals("0\n1\n2\n", script(text).until(40).run().output().stdout());
        ends(Ending.ENDLESS, script("setTimeout(alert, 99)").until(40));
    }

    @Test
    void aBackgroundTabHasFramesOnlyByDeviation() {
        Loopspec program = script("requestAnimationFrame(() => alert('frame'))").hidden();
        prints(program.on(Host.HTML), "");
        prints(program, "", "frame");
    }

    @Test
    void aWorkerMayPrintInTheMiddleOfThePagesTask() {
        prints(script(worker("console.log('w')") + "alert('a'); alert('b')"), "a b w", "a w b", "w a b");
    }

    @Test
    void aWorkersBusyWaitPassesOnItsOwnClock() {
        String busy =
                "const end = Date.now() + 200; postMessage('busy'); while (Date.now() < end); postMessage('done')";
        String page = "const start = Date.now(); worker.onmessage = e => {"
                + " alert(e.data + ' ' + (Date.now() - start >= 200)); };";
        prints(script(worker(busy) + page).withLag(5), "busy false done true");
    }

    @Test
    void onlyTheStandardLetsAMessageFollowTerminate() {
        Loopspec program = script(worker("postMessage(1); postMessage(2)")
                + "worker.onmessage = e => { alert(e.data); worker.terminate(); }");
        prints(program, "1");
        prints(program.on(Host.HTML), "1", "1 2");
    }

    @Test
    void aWorkerThatIsClosingCannotBroadcast() {
        String page = "new BroadcastChannel('c').onmessage = e => alert(e.data);";
        prints(
                script(page
                        + worker("const c = new BroadcastChannel('c'); c.postMessage(1); close(); c.postMessage(2)")),
                "1");
    }

    @Test
    void neighbouringFilesServeAsScriptsModulesFramesAndWorkers(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("my lib"));
        Map<String, String> files = Map.of(
                "page.html",
                        "\uFEFF<script type=module src='my lib/main.js'></script>\r\n<script type=module src='my lib/main.js'></script>",
                "my lib/main.js",
                        "import { name } from './name.js'; alert(name); onmessage = e => alert(e.data);"
                                + "document.body.appendChild(document.createElement('iframe')).src = 'frame.html';",
                "my lib/name.js", "export const name = import.meta.url;",
                "frame.html",
                        "<script>new Worker('my lib/worker.js').onmessage = e => parent.postMessage(e.data)</script>",
                "my lib/worker.js", "importScripts('answer.js'); postMessage(answer);",
                "my lib/answer.js", "var answer = 42;");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        prints(Loopspec.of(folder.resolve("page.html")), "http://localhost/my%20lib/name.js 42");
    }

    @Test
    void anErrorNamesItsLineInThePage() {
        String page =
                "<script>onerror = (message, file, line) => alert(file + ':' + line)</script>\n<p>\n<script>\nthrow 1</script>";
        prints(Loopspec.of("page.html", page), "http://localhost/page.html:4");
    }

    @Test
    void aRequestRacesWithItsTimeout() {
        String text = "const x = new XMLHttpRequest(); x.open('GET', 'data:,hi'); x.timeout = 50;"
                + "x.onload = x.ontimeout = e => alert(e.type + ' ' + x.status); x.send();";
        prints(script(text), "load 200", "timeout 0");
    }
}

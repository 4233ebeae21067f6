package org.loopspec.properties.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.properties.pages.Pages.assertAlwaysPrints;
import static org.loopspec.properties.pages.Pages.outputs;
import static org.loopspec.properties.pages.Pages.page;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.loopspec.Coverage;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Outcomes;
import org.loopspec.Refusal;
import org.loopspec.counterexamples.story.Story;

/** Where a real browser can do more than the model, the answer says so; and it never depends on how a page is spelled. */
class CaveatsTest {
    private static Loopspec script(String text) {
        return Loopspec.of("page.js", text).on(Host.BROWSER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            requestAnimationFrame(a => requestAnimationFrame(b => console.log(b - a < 10)))        | between two frames
            const t = performance.now(); requestAnimationFrame(a => console.log(t - a > 30))       | how early
            document.body.append(document.createElement('iframe')); [] instanceof Array            | instanceof
            const f = document.body.appendChild(document.createElement('iframe')); new frames[0].MessageChannel(); f.remove() | removed window
            for (const n of [0, 1]) document.body.prepend(document.createElement('iframe')); frames[0].requestAnimationFrame(() => {}) | order of the frame callbacks
            new Worker(URL.createObjectURL(new Blob([''])));  (function f() { queueMicrotask(f) })() | other agents
            new Response('x'.repeat(2000)).body                                                    | chunks
            document.body.innerHTML = '<link rel=stylesheet href=//a.test/a><input id=q>'; q.focus() | cannot be read
            open(); document.hidden                                                                | hides its opener
            history.pushState(0, ''); history.back(); history.pushState(1, '')                     | cancels a traversal
            new MouseEvent('click', { clientX: 1.5 })                                              | clientX
            console.log(innerWidth)                                                                | innerWidth
            """)
    void anAnswerThatDependsOnAGapIsSampled(String text, String what) {
        List<String> sampled = script(text).outcomes().coverage().sampled();
        assertTrue(sampled.toString().contains(what), sampled::toString);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'userAgentData' in navigator                                   | Navigator.userAgentData
            typeof showOpenFilePicker                                      | showOpenFilePicker
            typeof InstallTrigger                                          | InstallTrigger
            try { document.append('a') } catch (e) { console.log(e.message) } | wording
            """)
    void chromiumsSideOfADifferenceIsNamedInACompleteAnswer(String text, String what) {
        Coverage coverage = script(text).outcomes().coverage();
        assertTrue(coverage.complete() && coverage.assumed().toString().contains(what), coverage::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(function f() { queueMicrotask(f) })()", "for (;;) {}"})
    void aWorkerThatStarvesItsLoopIsRefusedSinceThePageWouldGoOn(String stuck) {
        Loopspec page = script("new Worker(URL.createObjectURL(new Blob(['" + stuck + "'])));"
                + " setTimeout(() => console.log('page'), 100)");
        for (Executable question : List.<Executable>of(page::run, page::outcomes, page::check)) {
            String message =
                    String.valueOf(assertThrows(Refusal.class, question).getMessage());
            assertTrue(message.contains("never end"), message);
        }
    }

    @Test
    void wordsInACommentChangeNothing() {
        String text =
                "requestAnimationFrame(() => console.log(1)); setTimeout(() => { document.body.id = 'a'; console.log(2) })";
        String words = "// performance timeStamp clearTimeout event transition focus load import location\n";
        assertEquals(
                script(text).outcomes().coverage().states(),
                script(words + text).outcomes().coverage().states());
    }

    @Test
    void aComputedNameIsARealUse() {
        assertAlwaysPrints(script("self['on' + 'lo' + 'ad'] = () => console.log(self['ev' + 'ent'].type)"), "load");
        assertEquals(
                Set.of(List.of("1"), List.of("2")),
                outputs(script("let id; onmessage = () => setTimeout(() => {}); postMessage(0);"
                        + " new Blob([]).text().then(() => console.log(setTimeout(() => {})))")));
    }

    @Test
    void aTimerThatIsSetAgainAndAgainHasFewStatesThoughItCanBeCanceled() {
        Outcomes outcomes = script(
                        "let id; (function again() { clearTimeout(id); id = setTimeout(again, 10); if (!id) console.log('never') })()")
                .outcomes();
        assertTrue(outcomes.complete());
        assertEquals(List.of(""), List.copyOf(outcomes.stdouts()));
    }

    @Test
    void aPopUpThatNoClickAskedForMayBeBlocked() {
        assertEquals(Set.of(List.of("true"), List.of("false")), outputs(script("console.log(open() === null)")));
        assertAlwaysPrints(
                page("<button id=b></button>", "b.onclick = () => console.log(open() === null)")
                        .clicking("#b"),
                "false");
    }

    @Test
    void anIdlePeriodMayBeShortWithoutLag() {
        Loopspec idle = script("requestIdleCallback((deadline) => console.log(deadline.timeRemaining() > 10))");
        assertEquals(Set.of(List.of("true"), List.of("false")), outputs(idle.withLag(0)));
    }

    @Test
    void aLinkedSheetOfTheProjectApplies(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.css"), "input { display: none }");
        Path page = Files.writeString(
                folder.resolve("page.html"),
                "<!doctype html><link rel=stylesheet href=a.css><input id=q><script>q.focus(); console.log(document.activeElement === q)</script>");
        assertAlwaysPrints(Loopspec.of(page), "false");
    }

    @Test
    void aLibrarysSchedulerYieldsOnlyAfterWorkAndItsFramesFold(@TempDir Path folder) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("node_modules/slices")).resolve("index.js"), """
                const key = Math.random().toString(36), { port1, port2 } = new MessageChannel(), queue = [];
                function schedule(job) { queue.push([job, performance.now() + 5000]); port2.postMessage(0); }
                function innermost(job) { job(); }
                port1.onmessage = () => {
                  const start = performance.now();
                  while (queue.length) {
                    if (queue[0][1] > start && performance.now() - start >= 5) return port2.postMessage(0);
                    innermost(queue.shift()[0]);
                  }
                };
                """);
        Loopspec page = Loopspec.of(Files.writeString(folder.resolve("page.html"), """
                <script src=node_modules/slices/index.js></script><script>
                schedule(function first() { console.log('a'); queueMicrotask(() => console.log('microtask')); });
                schedule(() => console.log('b'));
                </script>"""));
        assertEquals(Set.of(List.of("a", "b", "microtask"), List.of("a", "microtask", "b")), outputs(page));
        Set<String> frames = new HashSet<>();
        Story.ofUsualRun(page)
                .beats()
                .forEach(beat -> frames.addAll(beat.frames().toJavaList()));
        assertTrue(frames.containsAll(Set.of("[slices]", "first")) && !frames.contains("innermost"), frames::toString);
    }
}

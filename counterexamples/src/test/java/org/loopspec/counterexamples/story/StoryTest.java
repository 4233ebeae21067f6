package org.loopspec.counterexamples.story;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.counterexamples.Samples;

class StoryTest {
    private static List<Beat> beats(Story story, Beat.Kind kind) {
        return story.beats().stream().filter(beat -> beat.kind() == kind).toList();
    }

    private static String queues(Beat beat) {
        return beat.queues().stream()
                .map(queue -> queue.lane()
                        + queue.first().stream()
                                .map(name -> name.replaceAll(".* (\\w+) \\(line.*", "$1"))
                                .toList())
                .collect(Collectors.joining(" "));
    }

    @Test
    void aFunctionWithNoNameIsCalledByItsFirstLineEvenWhenItResumes() {
        Story story =
                Samples.usual(Samples.program("(async () => {\nconsole.log(1);\nawait 0;\nconsole.log(2);\n})();"));
        assertEquals(
                List.of("anonymous:1", "anonymous:1"),
                story.beats().stream()
                        .filter(Beat::prints)
                        .map(beat -> beat.frames().head())
                        .toList());
    }

    /** The order of events and the queues after each are those of the well-known walk through this kind of quiz. */
    @Test
    void theQuizFillsAndEmptiesItsQueuesAsItIsTaught() {
        String told = Samples.usual(Samples.program(Samples.QUIZ)).beats().stream()
                .filter(beat -> beat.prints() || beat.kind() == Beat.Kind.QUEUE)
                .map(beat -> (beat.place().line() + " "
                                        + (beat.prints() ? beat.text().strip() : "+") + ": " + queues(beat))
                                .strip()
                        + "\n")
                .collect(Collectors.joining());
        assertEquals("""
                1 open:
                2 +: nextTick[early]
                3 +: timers[timer] nextTick[early]
                5 executor: timers[timer] nextTick[early]
                7 +: timers[timer] nextTick[early] microtasks[settled]
                8 body: timers[timer] nextTick[early] microtasks[settled]
                9 +: timers[timer] check[soon] nextTick[early] microtasks[settled]
                10 +: timers[timer] check[soon] nextTick[early, late] microtasks[settled]
                11 shut: timers[timer] check[soon] nextTick[early, late] microtasks[settled]
                2 early: timers[timer] check[soon] nextTick[late] microtasks[settled]
                10 late: timers[timer] check[soon] microtasks[settled]
                7 settled: timers[timer] check[soon]
                3 timer: check[soon]
                9 soon:
                """, told);
    }

    @Test
    void anIntervalIsNotWaitingWhileItRunsAndIsGoneOnceCleared() {
        Story story = Samples.usual(
                Samples.program(
                        "let n = 0; const id = setInterval(function beat() { console.log(n); if (n++) clearInterval(id); }, 5);"));
        assertEquals(
                List.of("", ""),
                beats(story, Beat.Kind.STDOUT).stream().map(StoryTest::queues).toList());
        assertEquals(2, beats(story, Beat.Kind.QUEUE).size());
        assertEquals("", queues(beats(story, Beat.Kind.END).get(0)));
    }

    @Test
    void jobsThatNoLineAsksForAreExplainedAndOthersAreNot() {
        Story story = Samples.usual(Samples.program("""
                (async () => Promise.resolve())().catch(() => {}).then(function mine() {});
                """));
        List<String> purposes = beats(story, Beat.Kind.CALL).stream()
                .filter(beat -> beat.lane().equals("microtasks"))
                .map(beat -> beat.aside().replaceAll(";.*", ""))
                .toList();
        assertEquals(
                List.of(
                        "a promise was resolved with another promise or thenable",
                        "the engine's own handler",
                        "no handler was given for this result",
                        ""),
                purposes);
    }

    @Test
    void aHandlerIsNotCalledHiddenForBeingNativeOrForAPlainTrace() {
        Loopspec program = Samples.program("Promise.resolve(1).then(console.log).then(() => {});");
        List<Story> stories = new ArrayList<>(List.of(Samples.usual(program)));
        program.forEachTrace(1, trace -> stories.add(Story.of(trace, program.source())));
        assertEquals(2, stories.size());
        stories.forEach(story -> assertEquals(
                List.of(""),
                beats(story, Beat.Kind.CALL).stream()
                        .map(Beat::aside)
                        .distinct()
                        .toList()));
    }

    @Test
    void theStackAndLineAreRightAfterALongComputation() {
        Story story = Samples.usual(Samples.program("""
                const twice = x => 2 * x;
                function work() {
                  for (let i = 0; i < 50000; i++) twice(i);
                  setImmediate(() => {});
                }
                work();
                """));
        Beat queued = beats(story, Beat.Kind.QUEUE).get(0);
        assertEquals(List.of("work", "top level"), queued.frames().toJavaList());
        assertEquals(4, queued.place().line());
        assertTrue(story.trace().events().size() < 1000);
    }

    @Test
    void aVeryLongRunIsCutAndNotSaidToBeEndless() {
        Story story = Samples.usual(
                Samples.program("let n = 0; (function again() { if (n++ < 20000) queueMicrotask(again); })();"));
        assertFalse(story.whole());
        assertEquals(List.of("The run goes on, but was followed no further."), story.epilogue());
    }

    @Test
    void anAwaitThatNeverResumesIsNamed() {
        Story story = Samples.usual(Samples.program("(async () => {\n await new Promise(() => {});\n})();"));
        assertEquals(List.of("The await at line 2 never resumed."), story.epilogue());
    }

    @Test
    void aRunPartsFromTheUsualOneAtTheChoiceThatLeadsToItsFirstDifference() {
        Loopspec program = Samples.program(Samples.QUIZ);
        Story usual = Samples.usual(program);
        Story other = Story.of(program, program.outcomes().all().get(1).schedule());
        Parting parting = Parting.of(other, usual).orElseThrow();
        assertEquals(Beat.Kind.CHOICE, other.beats().get(parting.beat()).kind());
        assertEquals("calls 1 ms timer timer (line 3) from timers", parting.usually());
        assertEquals(Optional.empty(), Parting.of(usual, usual));
    }

    @Test
    void aTimerDrivenAnimationIsPaintedAtEachFrameAndNotOnlyAtItsEnd() {
        Story story = Samples.usual(Loopspec.of("page.html", """
                <p id="p">0</p>
                <script>
                const id = setInterval(() => { if (++p.textContent === 20) clearInterval(id); }, 5);
                </script>
                """));
        List<Beat> paints = beats(story, Beat.Kind.PAINT);
        assertTrue(paints.size() >= 6 && paints.size() <= 8, paints::toString);
        assertTrue(paints.get(2).text().contains("changes in one paint"), paints.get(2)::text);
    }

    @Test
    void aPageThatPaintsForEverIsToldUpToItsCycle() {
        Story story = Samples.usual(Loopspec.of("page.html", """
                <p id="p">a</p>
                <script>
                setInterval(() => { p.hidden = !p.hidden; }, 5);
                setInterval(() => { p.title = 'x'; }, 7);
                </script>
                """));
        assertEquals(List.of("From here on it never ends."), story.epilogue());
    }

    @Test
    void aPagesEventsWithNoListenerAreIdle() {
        Story story = Samples.usual(Samples.program("console.log(1);").on(Host.BROWSER));
        assertEquals(
                List.of(Beat.Kind.CALL, Beat.Kind.STDOUT, Beat.Kind.END),
                story.scenes().stream()
                        .filter(scene -> !scene.idle())
                        .flatMap(scene -> scene.beats().stream())
                        .filter(Beat::matters)
                        .map(Beat::kind)
                        .toList());
    }
}

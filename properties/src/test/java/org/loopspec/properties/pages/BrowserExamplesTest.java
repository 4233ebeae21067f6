package org.loopspec.properties.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.loopspec.properties.pages.Pages.assertAlwaysPrints;
import static org.loopspec.properties.pages.Pages.outputs;
import static org.loopspec.properties.pages.Pages.repaints;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.Output;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;

/** Holds the programs in docs/examples/browser to what docs/pages.md says of them. */
class BrowserExamplesTest {
    private static Loopspec example(String name) {
        return Loopspec.of(Path.of("../docs/examples/browser", name)).on(Host.BROWSER);
    }

    @Test
    void callsStackUpAndATimerStartsOnAnEmptyStack() {
        Loopspec page = example("call-stack.js");
        Deque<String> stack = new ArrayDeque<>();
        List<List<String>> stacks = new ArrayList<>();
        for (Event event : page.trace(page.usualSchedule()).events()) {
            if (event instanceof Event.FramePushed frame) {
                stack.addLast(frame.function());
            } else if (event instanceof Event.FramePopped) {
                stack.removeLast();
            } else if (event instanceof Event.Printed) {
                stacks.add(List.copyOf(stack));
            }
        }
        assertEquals(List.of("dinner", "cook", "plate"), stacks.get(2).subList(1, 4));
        assertEquals(List.of("wash"), stacks.get(3));
        assertAlwaysPrints(page, "dinner", "cook", "plate", "wash");
    }

    @Test
    void theLoopSurvivesAStackOverflow() {
        assertAlwaysPrints(example("stack-overflow.js"), "RangeError", "the loop goes on");
    }

    @Test
    void theScriptComesFirstThenMicrotasksThenOneTaskAtATime() {
        assertAlwaysPrints(
                example("quiz.js"),
                "script starts",
                "executor",
                "script ends",
                "reaction",
                "first timer",
                "microtask of the first timer",
                "second timer");
    }

    @Test
    void aCheckpointRunsTheMicrotasksQueuedDuringIt() {
        assertAlwaysPrints(
                example("microtasks-drain.js"),
                "script",
                "outer microtask",
                "sibling microtask",
                "inner microtask",
                "timer",
                "microtask of the timer");
    }

    @Test
    void aMutationObserverIsAMicrotask() {
        assertAlwaysPrints(
                example("observer-is-a-microtask.js"),
                "earlier microtask",
                "observer, records: 2",
                "later microtask",
                "timer");
    }

    @Test
    void microtasksRunBetweenTheListenersOfAUsersClick() {
        assertAlwaysPrints(
                example("two-listeners.html").clicking("#bell"),
                "ring in the hall",
                "echo in the hall",
                "ring in the attic",
                "echo in the attic");
    }

    @Test
    void microtasksWaitForAllTheListenersOfAScriptsClick() {
        assertAlwaysPrints(
                example("two-listeners.html").clicking("#remote"),
                "ring in the hall",
                "ring in the attic",
                "echo in the hall",
                "echo in the attic");
    }

    @Test
    void twoCallsShareACheckpointAndTwoTimersDoNot() {
        assertAlwaysPrints(
                example("two-calls-two-timers.js"),
                "ring in the hall",
                "ring in the attic",
                "echo in the hall",
                "echo in the attic",
                "ring in the cellar",
                "echo in the cellar",
                "ring in the garden",
                "echo in the garden");
    }

    @Test
    void tasksOfDifferentSourcesComeInAnyOrderAfterTheMicrotask() {
        Set<List<String>> outputs = outputs(example("task-sources.js"));
        assertEquals(6, outputs.size());
        assertTrue(outputs.stream()
                .allMatch(lines -> lines.size() == 4 && lines.get(0).equals("microtask")));
    }

    @Test
    void browsersLackSetImmediateAndObjectObserve() {
        assertAlwaysPrints(example("missing-apis.js"), "undefined undefined undefined", "ReferenceError");
    }

    @Test
    void aLongTaskHoldsUpTimersAndFrames() {
        Loopspec page = example("long-task.html").clicking("#start");
        assertAlwaysPrints(page, "the 10 ms timer waited 200 ms: true");
        assertEquals(List.of("p#progress: text \"idle\" → \"done\" (2 changes in one paint)"), repaints(page));
    }

    @Test
    void framesComeBetweenTheSlicesOfATask() {
        assertTrue(repaints(example("sliced-task.html").clicking("#start")).stream()
                .anyMatch(paint -> paint.contains(" to go")));
    }

    @Test
    void endlessMicrotasksBlockTasksAndFrames() {
        Loopspec page = example("microtask-loop.html").clicking("#start");
        assertEquals(Set.of(new Output("", "", Ending.STARVED)), page.outputs().orElseThrow());
        assertEquals(List.of(), repaints(page));
    }

    @Test
    void dialogsAndSynchronousRequestsBlock() {
        assertAlwaysPrints(example("blocking-calls.js"), "dialog", "response", "microtask");
    }

    @Test
    void aMessageArrivesLaterAndOnlyAtItsTargetOrigin() {
        assertAlwaysPrints(example("iframe-message.html"), "posted", "ping and pong true true");
    }

    @Test
    void cloningKeepsErrorsButNotPrototypesFunctionsOrNodes() {
        assertAlwaysPrints(
                example("structured-clone.js"),
                "bytes kept: 0",
                "function DataCloneError",
                "symbol DataCloneError",
                "object DataCloneError",
                "error: true",
                "prototype: false",
                "lastIndex: 0",
                "frozen: false",
                "bytes received: 8");
    }

    @Test
    void aWorkerHasItsOwnHeapAndLoop() {
        assertEquals(
                Set.of(
                        List.of("page timer", "worker sees undefined", "page got 42"),
                        List.of("worker sees undefined", "page timer", "page got 42"),
                        List.of("worker sees undefined", "page got 42", "page timer")),
                outputs(example("worker.js")));
    }

    @Test
    void anElementAddedAndHiddenNeverShows() {
        assertEquals(
                List.of("nothing new shows (2 changes never seen)"),
                repaints(example("add-then-hide.html").clicking("#add")));
    }

    @Test
    void tenWritesPaintOnce() {
        assertEquals(
                List.of("p#lamp disappears (10 changes in one paint)"),
                repaints(example("ten-writes.html").clicking("#blink")));
    }

    @Test
    void frameCallbacksPaintEveryStep() {
        List<String> steps = IntStream.range(0, 40)
                .mapToObj(i -> "div#dot: margin-left " + i + "px → " + (i + 1) + "px")
                .toList();
        assertEquals(steps, repaints(example("animation.html").clicking("#byFrame")));
    }

    @Test
    void aZeroTimerWastesMostSteps() {
        List<String> paints = repaints(example("animation.html").clicking("#byZero"));
        assertTrue(paints.size() <= 10, paints::toString);
        assertTrue(paints.get(paints.size() - 1).contains("→ 40px"));
    }

    @Test
    void aSixteenMillisecondTimerDriftsAgainstFrames() {
        List<String> paints = repaints(example("animation.html").clicking("#bySixteen"));
        assertTrue(paints.size() > 30, paints::toString);
        assertTrue(
                paints.stream().skip(1).anyMatch(paint -> paint.endsWith("(2 changes in one paint)")),
                paints::toString);
    }

    @ParameterizedTest
    @CsvSource({"#atOnce, 0", "#oneFrame, 0", "#twoFrames, 300", "#flushed, 300"})
    void aTransitionStartsFromTheLastCalculatedStyle(String button, int start) {
        Loopspec page = example("transition.html").clicking(button);
        assertAlwaysPrints(page, "starts from matrix(1, 0, 0, 1, " + start + ", 0)");
        List<String> paints = repaints(page);
        String last = paints.get(paints.size() - 1);
        assertTrue(last.contains("starts a transition from translateX(" + start + "px) to translateX(120px)"), last);
    }

    @Test
    void aFrameRunsOnlyTheCallbacksThatWereWaiting() {
        assertAlwaysPrints(
                example("three-queues.js"),
                "frame callback a",
                "microtask",
                "microtask of the microtask",
                "frame callback b",
                "frame callback c, in a later frame: true");
    }

    @Test
    void aBackgroundTabUsuallyHasNoFrames() {
        assertEquals(
                List.of("frame", "timer"),
                example("background-tab.js").run().output().lines());
        assertEquals(
                List.of("timer"),
                example("background-tab.js").hidden().run().output().lines());
    }
}

package org.loopspec.properties.myths;

import static org.loopspec.Host.BROWSER;
import static org.loopspec.loop.browser.TaskSource.PORT;
import static org.loopspec.loop.browser.TaskSource.POSTED_MESSAGE;
import static org.loopspec.loop.browser.TaskSource.RENDERING;
import static org.loopspec.properties.myths.Myth.claim;
import static org.loopspec.properties.programs.Construct.ENDLESS_PROMISES;
import static org.loopspec.properties.programs.Construct.FRAME;
import static org.loopspec.properties.programs.Construct.ON_CLICK;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.TIMEOUT;

import java.util.List;
import org.loopspec.browser.BrowserMachine;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.properties.laws.Laws;
import org.loopspec.properties.programs.Families;
import org.loopspec.properties.programs.Programs;
import org.loopspec.properties.runs.Job;
import org.loopspec.properties.runs.Line;
import org.loopspec.properties.runs.Model;
import org.loopspec.properties.runs.Race;

/** Folklore about browsers. */
final class BrowserMyths {
    private static final String BOTH = "both wait together";

    static final List<Myth> MYTHS = List.of(
            Myth.of(
                    claim("one-task-queue", "A browser has one task queue, first in, first out.")
                            .firstWins(BOTH, run -> run.racesAmong(job -> job.isIn(POSTED_MESSAGE, PORT))),
                    BROWSER,
                    Families.TASKS,
                    "messages-keep-order",
                    "There are many task sources. Each keeps its own order, and the browser picks freely among them."),
            Myth.of(
                    claim("zero-timeout-queues-at-once", "`setTimeout(f, 0)` puts `f` in the queue at once.")
                            .firstWins(
                                    BOTH,
                                    run -> run.races(Job::isZeroTimer, job -> job.isIn(PORT))
                                            .filter(Race::isInQueueOrder)),
                    BROWSER,
                    Families.TASKS,
                    "browser-timers-keep-order",
                    "The wait happens in parallel, the browser may pad it, and timers are a task source of their own. A"
                            + " message that is posted later can arrive first."),
            Myth.of(
                    claim("browser-shorter-delay-first", "In a browser, the timer with the shorter delay fires first.")
                            .firstWins(BOTH, run -> TimerMyths.byDelay(run).filter(Race::sharesOrigin)),
                    BROWSER,
                    Families.TASKS,
                    "browser-timers-keep-order",
                    "No rule of the standard compares deadlines. A timer waits only for earlier ones whose delay is no"
                            + " longer, so on a busy page an overdue timer can pass a shorter one."),
            Myth.of(
                    claim("events-are-tasks", "An event with a listener adds a task to the queue.")
                            .whenever("a listener runs", run -> run.linesFrom(ON_CLICK))
                            .require(
                                    (run, line) -> !run.runsCodeOf(
                                            line.call(), line.statement().orElseThrow()),
                                    "%s is printed inside the script that clicked"),
                    BROWSER,
                    Families.EVENTS,
                    "scripted-click-is-synchronous",
                    "Dispatch is an ordinary call. Only events that come from outside, such as a user's click, need a"
                            + " task to start from, and all their listeners share it."),
            Myth.of(
                    claim("microtasks-end-the-task", "Microtasks wait until the end of the task.")
                            .whenever(
                                    "a task has several listeners",
                                    run -> run.linesFrom(ON_CLICK)
                                            .map(Line::call)
                                            .filter(call -> !call.isMacrotask() && !call.isMicrotask())
                                            .flatMap(call -> run.callBefore(call.time(), job -> true).stream()))
                            .require((run, job) -> !job.isMicrotask(), "%s runs between two listeners of one click"),
                    BROWSER,
                    Families.EVENTS,
                    "checkpoint-after-every-callback",
                    "They run whenever the stack empties. When a user clicks, it empties after each listener."),
            Myth.of(
                    claim("timeout-before-frame", "`setTimeout(f, 0)` runs before the next animation frame.")
                            .firstWins(
                                    BOTH,
                                    run -> run.races(Job::isZeroTimer, job -> job.isIn(RENDERING))
                                            .filter(Race::isInQueueOrder)),
                    BROWSER,
                    Families.FRAMES,
                    "frame-callbacks-precede-paint",
                    "A frame is a task like any other, and the display may be ready for one at any moment."),
            Myth.of(
                    claim("javascript-never-blocks", "Asynchronous code never blocks the page.")
                            .whenever("a frame is requested", run -> run.jobs(job -> job.isIn(RENDERING)))
                            .require((run, job) -> job.wasCalled(), "%s is never called"),
                    BROWSER,
                    Programs.of(PROMISE, FRAME, TIMEOUT, ENDLESS_PROMISES),
                    "microtasks-starve-the-loop",
                    "A checkpoint lasts until no microtask is left. Promises that keep queueing more freeze the page as"
                            + " surely as `while (true)` does."),
            new Myth(
                    claim(
                                    "frame-callbacks-always-precede-paint",
                                    "In every browser, frame callbacks run before the paint.")
                            .judgedBy(
                                    "a frame is painted",
                                    Laws.named("frame-callbacks-precede-paint").judge()),
                    Model.of(
                            BROWSER,
                            setup ->
                                    new BrowserMachine(setup, BrowserLoop.real().withFrameCallbacksAfterPaint())),
                    Families.FRAMES,
                    "Old versions of Safari and Edge are reported to paint first, so that what a callback changes shows"
                            + " a frame late. This run uses a variation of the rules that does so. **It has not been"
                            + " checked against a real browser.**",
                    Laws.named("frame-callbacks-precede-paint")));

    private BrowserMyths() {}
}

package org.loopspec.loop.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.browser.ScriptedPage.HTML;
import static org.loopspec.loop.browser.ScriptedPage.REAL;
import static org.loopspec.loop.browser.ScriptedPage.job;
import static org.loopspec.loop.browser.ScriptedPage.page;
import static org.loopspec.loop.browser.ScriptedPage.resize;
import static org.loopspec.loop.browser.ScriptedPage.timer;

import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Played;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.browser.ScriptedPage.Job;

class OperationsTest {
    static final Port PORT = new Port(1, 0, true, false);

    private static void cancels(
            String lane, BiConsumer<BrowserOperations, Job> queue, BiConsumer<BrowserOperations, Job> cancel) {
        Played run = page(HTML, s -> {
                    Job victim = job("victim");
                    queue.accept(s, job("other"));
                    queue.accept(s, victim);
                    cancel.accept(s, victim);
                    cancel.accept(s, victim);
                })
                .anyRun();
        assertEquals("other", run.log());
        assertEquals("joins " + lane + ", leaves " + lane, run.story("victim").replace(" after 5,", ""));
    }

    @Test
    void whatHasNotRunCanBeTakenBackOnce() {
        cancels("timers", (s, job) -> timer(s, 5, job), (s, job) -> s.timers().clear(job));
        cancels(
                "idle callbacks",
                (s, job) -> s.frames().requestIdle(job),
                (s, job) -> s.frames().cancelIdle(job));
        cancels(
                "rendering",
                (s, job) -> s.frames().requestFrame(0, job),
                (s, job) -> s.frames().cancelFrame(0, job));
        cancels("networking", (s, job) -> s.request(job, 1), (s, job) -> s.cancelTask(TaskSource.NETWORKING, job));
        cancels("rejections", BrowserOperations::rejected, BrowserOperations::rejectionHandled);
    }

    @Test
    void onlyARealRejectionEventHasASourceOfItsOwn() {
        Consumer<BrowserOperations> script = s -> {
            s.queueTask(TaskSource.DOM_MANIPULATION, job("dom"));
            s.rejected(job("r"));
        };
        page(HTML, script).allows("dom r");
        page(REAL, script).allows("dom r", "r dom");
        assertEquals(
                "joins rejections, leaves rejections, joins rejections, called from rejections, returns",
                page(REAL, script).anyRun().story("r"));
    }

    @Test
    void aTaskWithANewPriorityKeepsItsAge() {
        page(HTML, s -> {
                    s.queueScheduled(job("old"), 0);
                    s.queueScheduled(job("new"), 2);
                    s.rerank(s.draft().agent.tasks.of(TaskSource.SCHEDULER).last(), 2);
                })
                .allows("old new");
    }

    @Test
    void aFrameFiresEventsThenCallbacksByDocumentThenObservers() {
        Scenario scenario = page(HTML, s -> {
            resize(s);
            s.frames()
                    .requestFrame(
                            1,
                            job(
                                    "child",
                                    t -> t.queueMicrotask(
                                            job("" + t.frames().timestamp().wall()))));
            s.frames().requestFrame(0, job("parent", t -> t.frames().requestFrame(1, job("second"))));
        });
        scenario.allows("event parent child true second observer paint");
        page(HTML, ScriptedPage::resize).allows("event observer paint");
    }

    @Test
    void aMessageIsNotLateForHavingWaitedAtAPortThatWasNotStarted() {
        page(HTML, s -> {
                    s.ports().post(new Port(1, 0, false, false), job("message"));
                    timer(s, 5, job("", t -> {
                        t.ports().update(PORT);
                        t.queueTask(TaskSource.POSTED_MESSAGE, job("task"));
                    }));
                })
                .allows("message task", "task message");
    }

    @Test
    void aTerminatedWorkerLosesItsTasksAndMessages() {
        Port inWorker = new Port(2, 1, true, true);
        Played run = page(REAL, s -> {
                    s.spawn(1, job("start"), 0);
                    s.ports().post(inWorker, job("early"));
                    s.ports().post(PORT, job("own"));
                    s.terminate(1);
                    s.ports().post(inWorker, job("late"));
                    s.queueTask(1, TaskSource.POSTED_MESSAGE, job("late"));
                })
                .anyRun();
        assertEquals("own", run.log());
        assertEquals("joins port messages (agent 1), leaves port messages (agent 1)", run.story("early"));
        assertEquals("", run.story("late"));
    }

    @Test
    void onlyACallbackThatEmptiesTheStackMayPause() {
        Consumer<BrowserOperations> tell = s -> s.queueMicrotask(job("" + s.mayPause()));
        page(REAL, tell.andThen(s -> s.queueMicrotask(job("", tell)))).allows("true false");
    }

    @Test
    void theReportOfAMicrotasksErrorIsNoMoreNestedThanTheMicrotask() {
        Job report = job("", s -> s.queueMicrotask(job("" + s.draft().agent.isInMicrotask())));
        Job thrower = new Job("thrower", s -> new BrowserProgram.Completion(Option.some(report), Option.none()));
        page(REAL, s -> s.queueMicrotask(thrower)).allows("thrower true");
        assertEquals(
                "joins microtasks, called from microtasks, throws",
                page(HTML, s -> s.queueMicrotask(thrower)).anyRun().story("thrower"));
    }
}

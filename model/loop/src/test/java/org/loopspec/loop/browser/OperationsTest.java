package org.loopspec.loop.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.browser.ScriptedPage.HTML;
import static org.loopspec.loop.browser.ScriptedPage.REAL;
import static org.loopspec.loop.browser.ScriptedPage.job;
import static org.loopspec.loop.browser.ScriptedPage.page;
import static org.loopspec.loop.browser.ScriptedPage.resize;
import static org.loopspec.loop.browser.ScriptedPage.timer;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Played;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.browser.ScriptedPage.Job;

class OperationsTest {
    private static final Port PORT = new Port(1, 0, true, false);

    private static void cancels(
            String lane, BiConsumer<BrowserOperations, Job> queue, BiConsumer<BrowserOperations, Job> cancel) {
        Played run = page(HTML, s -> {
                    Job victim = job("victim");
                    queue.accept(s, job("other"));
                    queue.accept(s, victim);
                    cancel.accept(s, victim);
                    cancel.accept(s, victim);
                })
                .usual();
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
        cancels("networking", (s, job) -> s.request(job, 1), (s, job) -> s.cancelTask(Source.NETWORKING, job));
        cancels("rejections", BrowserOperations::rejected, BrowserOperations::rejectionHandled);
    }

    @Test
    void onlyARealRejectionEventHasASourceOfItsOwn() {
        Consumer<BrowserOperations> script = s -> {
            s.queueTask(Source.DOM_MANIPULATION, job("dom"));
            s.rejected(job("r"));
        };
        page(HTML, script).allows("dom r");
        page(REAL, script).allows("dom r", "r dom");
        assertEquals(
                "joins rejections, leaves rejections, joins rejections, called from rejections, returns",
                page(REAL, script).usual().story("r"));
    }

    @Test
    void aTaskWithANewPriorityKeepsItsAge() {
        page(HTML, s -> {
                    s.queueScheduled(job("old"), 0);
                    s.queueScheduled(job("new"), 2);
                    s.rerank(s.draft().agent.tasks.of(Source.SCHEDULER).last(), 2);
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
    void eachClickComesOnceAllEarlierWorkIsDone() {
        Scenario scenario =
                page(HTML, s -> timer(s, 5, job("a")), job("click1", s -> timer(s, 5, job("b"))), job("click2"));
        scenario.allows("a click1 b click2");
        assertEquals("a@5002 click1@5023 b@10024 click2@10045", scenario.usual().timeline());
    }

    @Test
    void onlyARealBrowserMayDropTheMessagesOfAClosedPort() {
        Consumer<BrowserOperations> script = s -> {
            s.ports().post(PORT, job("message"));
            s.ports().closePort(PORT);
        };
        page(HTML, script).allows("message");
        page(REAL, script).allows("message", "");
        page(REAL, script).offers("close", "closing a port drops its messages", "closing a port keeps its messages");
        assertEquals(TreeSet.of("message"), page(REAL, script).logsWhen("close", "closing a port keeps its messages"));
        page(REAL, s -> s.ports().closePort(PORT)).offers("close");
        assertEquals(
                "joins port messages, leaves port messages",
                page(REAL, script).usual().story("message"));
    }

    @Test
    void aShippedPortIsATaskSourceOfItsOwn() {
        Scenario scenario = page(REAL, s -> {
            s.ports().post(PORT, job("a"));
            List.of("b1", "b2", "b3").forEach(name -> s.ports().post(new Port(2, 0, true, true), job(name)));
        });
        scenario.allows("a b1 b2 b3", "b1 a b2 b3", "b1 b2 a b3", "b1 b2 b3 a");
        scenario.offers("policy");
    }

    @Test
    void aMessageIsNotLateForHavingWaitedAtAPortThatWasNotStarted() {
        page(HTML, s -> {
                    s.ports().post(new Port(1, 0, false, false), job("message"));
                    timer(s, 5, job("", t -> {
                        t.ports().update(PORT);
                        t.queueTask(Source.POSTED_MESSAGE, job("task"));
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
                    s.queueTask(1, Source.POSTED_MESSAGE, job("late"));
                })
                .usual();
        assertEquals("own", run.log());
        assertEquals("joins port messages (agent 1), leaves port messages (agent 1)", run.story("early"));
        assertEquals("", run.story("late"));
    }

    @Test
    void anAgentIsAloneOnlyWithNoOtherAndNothingToSend() {
        Consumer<BrowserOperations> tell = s -> s.queueMicrotask(job("" + s.isAlone()));
        Scenario scenario = page(REAL, tell.andThen(s -> s.send(job("effect"))).andThen(tell));
        scenario.allows("effect true false");
        assertEquals(
                "joins outgoing, called from outgoing, returns",
                scenario.usual().story("effect"));
        Scenario worker = page(REAL, s -> {
            s.spawn(1, job("worker", tell), 0);
            timer(s, 1, job("timer"));
        });
        assertEquals("worker false timer", worker.usual().log());
        worker.offers("task", "job timer comes next", "job worker in agent 1 comes next");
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
                page(HTML, s -> s.queueMicrotask(thrower)).usual().story("thrower"));
    }

    @Test
    void aPortLinesUpOnceOrOnceForEachMessageThatWaits() {
        Port other = new Port(2, 0, true, false);
        Scenario scenario = page(REAL, s -> {
            List.of("a1", "a2", "a3").forEach(name -> s.ports().post(PORT, job(name)));
            s.ports().post(other, job("b1", t -> t.ports().post(other, job("b2"))));
        });
        String linesUp = "a port that has had its turn lines up once";
        assertEquals(TreeSet.of("a1 b1 a2 b2 a3"), scenario.logsWhen("policy", linesUp));
        assertEquals(TreeSet.of("a1 b1 a2 a3 b2"), scenario.logsWhen("policy", linesUp + " for each message"));
        page(REAL, s -> List.of("a1", "a2").forEach(name -> s.ports().post(PORT, job(name))))
                .offers("policy");
    }
}

package org.loopspec.loop.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.UsualPolicies.USUAL;
import static org.loopspec.loop.browser.OperationsTest.PORT;
import static org.loopspec.loop.browser.ScriptedPage.HERE;
import static org.loopspec.loop.browser.ScriptedPage.HTML;
import static org.loopspec.loop.browser.ScriptedPage.REAL;
import static org.loopspec.loop.browser.ScriptedPage.busyWait;
import static org.loopspec.loop.browser.ScriptedPage.changeScreen;
import static org.loopspec.loop.browser.ScriptedPage.hiddenPage;
import static org.loopspec.loop.browser.ScriptedPage.job;
import static org.loopspec.loop.browser.ScriptedPage.page;
import static org.loopspec.loop.browser.ScriptedPage.timer;
import static org.loopspec.loop.browser.TimingTest.interval;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Scenario;
import org.loopspec.runtime.wording.ChoiceWording;

/** The usual run and the wording of choices, over a browser's rules. */
class UsualBrowserTest {
    @Test
    void eachClickComesOnceAllEarlierWorkIsDone() {
        Scenario scenario =
                page(HTML, s -> timer(s, 5, job("a")), job("click1", s -> timer(s, 5, job("b"))), job("click2"));
        scenario.allows("a click1 b click2");
        assertEquals(
                "a@5002 click1@5023 b@10024 click2@10045", scenario.under(USUAL).timeline());
    }

    @Test
    void onlyARealBrowserMayDropTheMessagesOfAClosedPort() {
        Consumer<BrowserOperations> script = s -> {
            s.ports().post(PORT, job("message"));
            s.ports().closePort(PORT);
        };
        page(HTML, script).allows("message");
        page(REAL, script).allows("message", "");
        page(REAL, script)
                .offers(USUAL, "close", "closing a port drops its messages", "closing a port keeps its messages");
        assertEquals(
                TreeSet.of("message"),
                page(REAL, script).logsWhen(USUAL, "close", "closing a port keeps its messages"));
        page(REAL, s -> s.ports().closePort(PORT)).offers(USUAL, "close");
        assertEquals(
                "joins port messages, leaves port messages",
                page(REAL, script).under(USUAL).story("message"));
    }

    @Test
    void aShippedPortIsATaskSourceOfItsOwn() {
        Scenario scenario = page(REAL, s -> {
            s.ports().post(PORT, job("a"));
            List.of("b1", "b2", "b3").forEach(name -> s.ports().post(new Port(2, 0, true, true), job(name)));
        });
        scenario.allows("a b1 b2 b3", "b1 a b2 b3", "b1 b2 a b3", "b1 b2 b3 a");
        scenario.offers(USUAL, "policy");
    }

    @Test
    void anAgentIsAloneOnlyWithNoOtherAndNothingToSend() {
        Consumer<BrowserOperations> tell = s -> s.queueMicrotask(job("" + s.isAlone()));
        Scenario scenario = page(REAL, tell.andThen(s -> s.send(job("effect"))).andThen(tell));
        scenario.allows("effect true false");
        assertEquals(
                "joins outgoing, called from outgoing, returns",
                scenario.under(USUAL).story("effect"));
        Scenario worker = page(REAL, s -> {
            s.spawn(1, job("worker", tell), 0);
            timer(s, 1, job("timer"));
        });
        assertEquals("worker false timer", worker.under(USUAL).log());
        worker.offers(USUAL, "task", "job timer comes next", "job worker in agent 1 comes next");
    }

    @Test
    void aPortLinesUpOnceOrOnceForEachMessageThatWaits() {
        Port other = new Port(2, 0, true, false);
        Scenario scenario = page(REAL, s -> {
            List.of("a1", "a2", "a3").forEach(name -> s.ports().post(PORT, job(name)));
            s.ports().post(other, job("b1", t -> t.ports().post(other, job("b2"))));
        });
        String linesUp = "a port that has had its turn lines up once";
        assertEquals(TreeSet.of("a1 b1 a2 b2 a3"), scenario.logsWhen(USUAL, "policy", linesUp));
        assertEquals(TreeSet.of("a1 b1 a2 a3 b2"), scenario.logsWhen(USUAL, "policy", linesUp + " for each message"));
        page(REAL, s -> List.of("a1", "a2").forEach(name -> s.ports().post(PORT, job(name))))
                .offers(USUAL, "policy");
    }

    @Test
    void workInParallelThatALaterTimerPassesIsLag() {
        Scenario scenario = page(REAL, s -> {
            s.request(job("response"), 3000);
            timer(s, 10, job("timer"));
        });
        scenario.allows("response timer", "timer response (10)");
        scenario.offers(USUAL, "task", "job response comes next", "job timer comes next");
        assertEquals("response@3001 timer@10002", scenario.under(USUAL).timeline());
        assertEquals(
                TreeSet.of("job response has to be waited for"),
                scenario.choices(ClockChoice.KIND, 20)
                        .map(choice -> ChoiceWording.of(choice, 1))
                        .filter(text -> text.contains("response"))
                        .toSortedSet());
    }

    @Test
    void theUsualRunTakesReadyTasksByKindAndThenByAge() {
        assertEquals(
                "loading high message plain low broadcast",
                page(
                                REAL,
                                s -> timer(s, 1, job("", t -> {
                                    t.queueTask(TaskSource.BROADCAST, job("broadcast"));
                                    t.queueScheduled(job("low"), 1);
                                    t.queueTask(TaskSource.POSTED_MESSAGE, job("message"));
                                    t.queueScheduled(job("plain"), 2);
                                    t.queueLoadingTask(TaskSource.PARSER, job("loading"));
                                    t.queueScheduled(job("high"), 3);
                                })))
                        .under(USUAL)
                        .log());
        assertEquals(
                "message low",
                page(REAL, s -> {
                            s.queueScheduled(job("low"), 1);
                            s.queueTask(TaskSource.POSTED_MESSAGE, job("message"));
                        })
                        .under(USUAL)
                        .log());
        assertEquals(
                "plain@22 message@43",
                page(REAL, s -> {
                            s.queueScheduled(job("plain"), 2);
                            s.queueTask(TaskSource.POSTED_MESSAGE, job("message"));
                        })
                        .under(USUAL)
                        .timeline());
    }

    @Test
    void aRealIntervalDoesNotDriftAndSkipsTheTicksThatItMissed() {
        Consumer<BrowserOperations> script =
                s -> interval(s, 10, t -> busyWait(t, 4), t -> busyWait(t, 25), TimingTest::rest, TimingTest::rest);
        assertEquals(
                "tick@10002 tick@20002 tick@45021 tick@55000",
                page(REAL, script).under(USUAL).timeline());
        assertEquals(
                "tick@10002 tick@24001 tick@59001 tick@69002",
                page(HTML, script).under(USUAL).timeline());
        assertEquals(
                "joins timers, every 0, called from timers, returns, joins timers, every 0, called from timers, returns",
                page(REAL, s -> interval(s, 0, TimingTest::rest, TimingTest::rest))
                        .under(USUAL)
                        .story("tick"));
    }

    @Test
    void aRealIntervalMayPassAShorterTimerButNotOneOfNoDelay() {
        LongFunction<Scenario> setting =
                delay -> page(REAL, s -> interval(s, 10, t -> timer(t, delay, job("timer")), TimingTest::rest));
        setting.apply(0).allows("tick timer tick");
        setting.apply(4).allows("tick timer tick", "tick tick timer (6)");
        setting.apply(11).allows("tick tick timer", "tick timer tick (1)");
        setting.apply(10)
                .offers(USUAL, "interval", "job tick keeps its pace", "job tick is set again after its callback");
        assertEquals("tick tick timer", setting.apply(10).under(USUAL).log());
        assertEquals("tick timer tick", setting.apply(4).under(USUAL).log());
    }

    @Test
    void timersOfOtherRealmsOrPurposesAreNotOrdered() {
        page(HTML, s -> {
                    timer(s, 5, job("a"));
                    s.timers().set(1, job("b"), 8, false, HERE);
                })
                .allows("a b", "b a (3)");
        Scenario signal = page(HTML, s -> {
            timer(s, 5, job("a"));
            s.timers().after(new Timers.Kind(0, Timers.Purpose.ABORT_SIGNAL, 8), job("b"), HERE);
        });
        signal.allows("a b", "b a (3)");
        assertEquals("a@5002 b@8003", signal.under(USUAL).timeline());
        assertEquals(
                "joins timers, after 8, called from timers, returns",
                signal.under(USUAL).story("b"));
    }

    @Test
    void aBackgroundTabWakesOnWholeSecondsAndMayGetNoFrames() {
        Consumer<BrowserOperations> timers = s -> {
            timer(s, 20, job("b"));
            timer(s, 10, job("a", t -> timer(t, 10, job("c"))));
        };
        assertEquals(
                "a@1000010 b@1000032 c@2000010",
                hiddenPage(REAL, timers).under(USUAL).timeline());
        hiddenPage(REAL, timers).allows("a b c", "a c b", "b a c");
        Consumer<BrowserOperations> frame = s -> s.frames().requestFrame(0, job("frame"));
        hiddenPage(HTML, frame.andThen(ScriptedPage::changeScreen)).allows("");
        hiddenPage(REAL, frame).allows("", "frame");
        hiddenPage(REAL, frame).offers(USUAL, "policy", "background tabs get frames", "background tabs get no frames");
        assertEquals("", hiddenPage(REAL, frame).under(USUAL).log());
    }

    @Test
    void framesUsuallyComeWithTheDisplayAndAtLeastAPeriodApart() {
        Consumer<BrowserOperations> script = s -> s.frames().requestFrame(0, job("a", t -> {
            t.frames().requestFrame(0, job("b"));
            timer(t, 5, job("5"));
        }));
        assertEquals("a@16668 5@21669 b@33335", page(REAL, script).under(USUAL).timeline());
        page(REAL, script).allows("a 5 b", "a b 5 (11)");
        page(REAL, s -> {
                    s.frames().requestFrame(0, job("frame"));
                    timer(s, 20, job("20"));
                })
                .allows("frame 20", "20 frame (3)");
    }

    @Test
    void aPaintThatCallsNoCodeComesWhenItUsuallyDoes() {
        Scenario scenario = page(REAL, s -> {
            changeScreen(s);
            timer(s, 10, job("10"));
            timer(s, 20, job("20"));
        });
        assertEquals("10 paint 20", scenario.under(USUAL).log());
        scenario.allows("10 20 paint");
    }

    @Test
    void anIdlePeriodAndItsCallbackMayEachTakeFiftyMillisecondsToCome() {
        page(HTML, s -> {
                    s.frames().requestIdle(job("idle"));
                    timer(s, 110, job("110"));
                })
                .allows("idle 110", "110 idle (5)");
        assertEquals(
                "a@24 b@50026",
                page(HTML, s -> s.frames().requestIdle(job("a", t -> t.frames().requestIdle(job("b")))))
                        .under(USUAL)
                        .timeline());
    }

    @Test
    void aWorkerStartsAfterATripAndWaitsOutItsOwnBusyWait() {
        Scenario scenario = page(REAL, s -> {
            timer(s, 10, job("timer"));
            s.spawn(
                    1,
                    job("", t -> {
                        busyWait(t, 20);
                        busyWait(t, 10);
                        timer(t, 5, job("worker"));
                    }),
                    2000);
        });
        assertEquals("timer@10002 worker@37005", scenario.under(USUAL).timeline());
        scenario.allows("timer worker", "worker timer (25)");
    }

    @Test
    void onlyAnIntervalThatKeepsItsPacePassesATimerOfItsOwnDelay() {
        Scenario scenario = page(REAL, s -> interval(s, 10, t -> timer(t, 10, job("timer")), TimingTest::rest));
        assertEquals(TreeSet.of("tick tick timer"), scenario.logsWhen(USUAL, "interval", "job tick keeps its pace"));
        assertEquals(
                TreeSet.of("tick timer tick"),
                scenario.logsWhen(USUAL, "interval", "job tick is set again after its callback"));
    }

    @Test
    void aTickUsuallyWaitsForATimeoutOfItsOwnDelayThatIsDueSooner() {
        Scenario scenario = page(REAL, s -> {
            interval(s, 10, TimingTest::rest, TimingTest::rest);
            timer(s, 3, job("", t -> timer(t, 10, job("timer"))));
        });
        assertEquals("tick timer tick", scenario.under(USUAL).log());
        assertEquals(
                List.of("job tick is set again after its callback"),
                scenario.under(USUAL).chose(USUAL, "interval"));
    }

    @Test
    void aWorkerThatIsBusyTakesNoOtherTaskUntilItsWaitIsOver() {
        Scenario scenario = page(REAL, s -> {
            timer(s, 10, job("timer"));
            s.spawn(
                    1,
                    job("", t -> {
                        t.queueTask(TaskSource.POSTED_MESSAGE, job("next"));
                        busyWait(t, 20);
                    }),
                    0);
        });
        assertEquals("timer next", scenario.under(USUAL).log());
    }
}

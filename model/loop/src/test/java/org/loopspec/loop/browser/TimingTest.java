package org.loopspec.loop.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.browser.ScriptedPage.HERE;
import static org.loopspec.loop.browser.ScriptedPage.HTML;
import static org.loopspec.loop.browser.ScriptedPage.REAL;
import static org.loopspec.loop.browser.ScriptedPage.busyWait;
import static org.loopspec.loop.browser.ScriptedPage.changeScreen;
import static org.loopspec.loop.browser.ScriptedPage.hiddenPage;
import static org.loopspec.loop.browser.ScriptedPage.job;
import static org.loopspec.loop.browser.ScriptedPage.page;
import static org.loopspec.loop.browser.ScriptedPage.timer;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Scenario;
import org.loopspec.runtime.wording.ChoiceWording;

/** When things usually happen, and what lag the other orders need. */
class TimingTest {
    /** An interval that does something else on each tick, and is cleared by the last. */
    @SafeVarargs
    private static void interval(BrowserOperations s, long period, Consumer<BrowserOperations>... ticks) {
        Iterator<Consumer<BrowserOperations>> rest = List.of(ticks).iterator();
        s.timers()
                .set(
                        0,
                        job("tick", t -> {
                            rest.next().accept(t);
                            if (!rest.hasNext()) {
                                t.timers().clear(t.current().stack().head());
                            }
                        }),
                        period,
                        true,
                        HERE);
    }

    private static void rest(BrowserOperations unused) {}

    @Test
    void workInParallelThatALaterTimerPassesIsLag() {
        Scenario scenario = page(REAL, s -> {
            s.request(job("response"), 3000);
            timer(s, 10, job("timer"));
        });
        scenario.allows("response timer", "timer response (10)");
        scenario.offers("task", "job response comes next", "job timer comes next");
        assertEquals("response@3001 timer@10002", scenario.usual().timeline());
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
                                    t.queueTask(Source.BROADCAST, job("broadcast"));
                                    t.queueScheduled(job("low"), 1);
                                    t.queueTask(Source.POSTED_MESSAGE, job("message"));
                                    t.queueScheduled(job("plain"), 2);
                                    t.queueLoadingTask(Source.PARSER, job("loading"));
                                    t.queueScheduled(job("high"), 3);
                                })))
                        .usual()
                        .log());
        assertEquals(
                "message low",
                page(REAL, s -> {
                            s.queueScheduled(job("low"), 1);
                            s.queueTask(Source.POSTED_MESSAGE, job("message"));
                        })
                        .usual()
                        .log());
        assertEquals(
                "plain@22 message@43",
                page(REAL, s -> {
                            s.queueScheduled(job("plain"), 2);
                            s.queueTask(Source.POSTED_MESSAGE, job("message"));
                        })
                        .usual()
                        .timeline());
    }

    @Test
    void aRealIntervalDoesNotDriftAndSkipsTheTicksThatItMissed() {
        Consumer<BrowserOperations> script =
                s -> interval(s, 10, t -> busyWait(t, 4), t -> busyWait(t, 25), TimingTest::rest, TimingTest::rest);
        assertEquals(
                "tick@10002 tick@20002 tick@45021 tick@55000",
                page(REAL, script).usual().timeline());
        assertEquals(
                "tick@10002 tick@24001 tick@59001 tick@69002",
                page(HTML, script).usual().timeline());
        assertEquals(
                "joins timers, every 0, called from timers, returns, joins timers, every 0, called from timers, returns",
                page(REAL, s -> interval(s, 0, TimingTest::rest, TimingTest::rest))
                        .usual()
                        .story("tick"));
    }

    @Test
    void aRealIntervalMayPassAShorterTimerButNotOneOfNoDelay() {
        LongFunction<Scenario> setting =
                delay -> page(REAL, s -> interval(s, 10, t -> timer(t, delay, job("timer")), TimingTest::rest));
        setting.apply(0).allows("tick timer tick");
        setting.apply(4).allows("tick timer tick", "tick tick timer (6)");
        setting.apply(11).allows("tick tick timer", "tick timer tick (1)");
        setting.apply(10).offers("interval", "job tick keeps its pace", "job tick is set again after its callback");
        assertEquals("tick tick timer", setting.apply(10).usual().log());
        assertEquals("tick timer tick", setting.apply(4).usual().log());
    }

    @Test
    void aLateTickMayCatchUpPastATimeoutThatWasSetLater() {
        Consumer<BrowserOperations> timeout = t -> timer(t, 10, job("timer"));
        Consumer<BrowserOperations> ticks = s -> interval(s, 10, TimingTest::rest, TimingTest::rest);
        page(HTML, ticks.andThen(timeout)).allows("tick timer tick");
        page(REAL, ticks.andThen(timeout)).allows("tick timer tick", "tick tick timer (10)");
        page(REAL, ticks.andThen(s -> s.queueTask(Source.POSTED_MESSAGE, job("", timeout))))
                .allows("tick timer tick", "tick tick timer (5)");
    }

    @Test
    void onlyFirefoxLetsAShortTimerPassTheFifthOfAChain() {
        Consumer<BrowserOperations> fourth = s -> {
            timer(s, 0, job("fifth"));
            s.queueTask(Source.POSTED_MESSAGE, job("", t -> timer(t, 0, job("fresh"))));
        };
        Consumer<BrowserOperations> chain = fourth;
        for (int i = 0; i < 4; i++) {
            Consumer<BrowserOperations> rest = chain;
            chain = s -> timer(s, 0, job("", rest));
        }
        page(HTML, chain).allows("fifth fresh");
        page(REAL, chain).allows("fifth fresh", "fresh fifth");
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
        assertEquals("a@5002 b@8003", signal.usual().timeline());
        assertEquals(
                "joins timers, after 8, called from timers, returns",
                signal.usual().story("b"));
    }

    @Test
    void aTimerThatIsDueAfterTheHorizonNeverFires() {
        page(HTML, s -> timer(s, 10, job("a"))).until(10).allows("a", "endless (1)");
        page(HTML, s -> timer(s, 10, job("a", t -> timer(t, 0, job("b")))))
                .until(10)
                .allows("a b", "endless (1)", "a endless (1)");
        page(HTML, s -> s.frames().requestFrame(0, job("a", t -> t.frames().requestFrame(0, job("b")))))
                .until(10)
                .allows("a endless", "endless (11)");
    }

    @Test
    void aBackgroundTabWakesOnWholeSecondsAndMayGetNoFrames() {
        Consumer<BrowserOperations> timers = s -> {
            timer(s, 20, job("b"));
            timer(s, 10, job("a", t -> timer(t, 10, job("c"))));
        };
        assertEquals(
                "a@1000010 b@1000032 c@2000010",
                hiddenPage(REAL, timers).usual().timeline());
        hiddenPage(REAL, timers).allows("a b c", "a c b", "b a c");
        Consumer<BrowserOperations> frame = s -> s.frames().requestFrame(0, job("frame"));
        hiddenPage(HTML, frame.andThen(ScriptedPage::changeScreen)).allows("");
        hiddenPage(REAL, frame).allows("", "frame");
        hiddenPage(REAL, frame).offers("policy", "background tabs get frames", "background tabs get no frames");
        assertEquals("", hiddenPage(REAL, frame).usual().log());
    }

    @Test
    void framesUsuallyComeWithTheDisplayAndAtLeastAPeriodApart() {
        Consumer<BrowserOperations> script = s -> s.frames().requestFrame(0, job("a", t -> {
            t.frames().requestFrame(0, job("b"));
            timer(t, 5, job("5"));
        }));
        assertEquals("a@16668 5@21669 b@33335", page(REAL, script).usual().timeline());
        page(REAL, script).allows("a 5 b", "a b 5 (11)");
        page(REAL, s -> {
                    s.frames().requestFrame(0, job("frame"));
                    timer(s, 20, job("20"));
                })
                .allows("frame 20", "20 frame (3)");
    }

    @Test
    void aFrameHoldsBackTheNextEvenIfThatIsRequestedLater() {
        page(
                        REAL,
                        s -> s.frames()
                                .requestFrame(
                                        0,
                                        job(
                                                "a",
                                                t -> timer(t, 1, job("", u -> {
                                                    u.frames().requestFrame(0, job("b"));
                                                    timer(u, 4, job("4"));
                                                })))))
                .allows("a 4 b", "a b 4 (6)");
    }

    @Test
    void aPaintThatCallsNoCodeComesWhenItUsuallyDoes() {
        Scenario scenario = page(REAL, s -> {
            changeScreen(s);
            timer(s, 10, job("10"));
            timer(s, 20, job("20"));
        });
        assertEquals("10 paint 20", scenario.usual().log());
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
                        .usual()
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
        assertEquals("timer@10002 worker@37005", scenario.usual().timeline());
        scenario.allows("timer worker", "worker timer (25)");
    }

    @Test
    void onlyAnIntervalThatKeepsItsPacePassesATimerOfItsOwnDelay() {
        Scenario scenario = page(REAL, s -> interval(s, 10, t -> timer(t, 10, job("timer")), TimingTest::rest));
        assertEquals(TreeSet.of("tick tick timer"), scenario.logsWhen("interval", "job tick keeps its pace"));
        assertEquals(
                TreeSet.of("tick timer tick"),
                scenario.logsWhen("interval", "job tick is set again after its callback"));
    }

    @Test
    void aTickUsuallyWaitsForATimeoutOfItsOwnDelayThatIsDueSooner() {
        Scenario scenario = page(REAL, s -> {
            interval(s, 10, TimingTest::rest, TimingTest::rest);
            timer(s, 3, job("", t -> timer(t, 10, job("timer"))));
        });
        assertEquals("tick timer tick", scenario.usual().log());
        assertEquals(
                List.of("job tick is set again after its callback"),
                scenario.usual().chose("interval"));
    }

    @Test
    void aWorkerThatIsBusyTakesNoOtherTaskUntilItsWaitIsOver() {
        Scenario scenario = page(REAL, s -> {
            timer(s, 10, job("timer"));
            s.spawn(
                    1,
                    job("", t -> {
                        t.queueTask(Source.POSTED_MESSAGE, job("next"));
                        busyWait(t, 20);
                    }),
                    0);
        });
        assertEquals("timer next", scenario.usual().log());
    }
}

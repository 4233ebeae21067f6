package org.loopspec.loop.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.browser.ScriptedPage.HERE;
import static org.loopspec.loop.browser.ScriptedPage.HTML;
import static org.loopspec.loop.browser.ScriptedPage.REAL;
import static org.loopspec.loop.browser.ScriptedPage.busyWait;
import static org.loopspec.loop.browser.ScriptedPage.job;
import static org.loopspec.loop.browser.ScriptedPage.page;
import static org.loopspec.loop.browser.ScriptedPage.timer;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Callback;
import org.loopspec.loop.browser.BrowserProgram.Completion;
import org.loopspec.loop.browser.ScriptedPage.Job;
import org.loopspec.loop.time.Zone;

class BrowserRulesTest {

    private static void allows(BrowserLoop loop, Consumer<BrowserOperations> script, String... orders) {
        allowsWithin(Zone.ANY_LAG, loop, script, orders);
    }

    private static void allowsWithin(long lag, BrowserLoop loop, Consumer<BrowserOperations> script, String... orders) {
        assertEquals(TreeSet.of(orders), page(loop, script).logs(lag));
    }

    @Test
    void orderIsFixedOnlyWithinATaskSource() {
        allows(
                HTML,
                s -> {
                    s.queueTask(TaskSource.POSTED_MESSAGE, job("a1"));
                    s.queueTask(TaskSource.POSTED_MESSAGE, job("a2"));
                    s.queueTask(TaskSource.DOM_MANIPULATION, job("b"));
                },
                "a1 a2 b",
                "a1 b a2",
                "b a1 a2");
    }

    @Test
    void aCheckpointDrainsNewMicrotasksBeforeAnyTask() {
        allows(
                HTML,
                s -> {
                    timer(s, 0, job("timer"));
                    s.queueMicrotask(job("outer", t -> t.queueMicrotask(job("inner"))));
                },
                "outer inner timer");
    }

    @Test
    void microtasksButNoTasksRunBetweenTheStepsOfATask() {
        Job first = new Job("first", s -> {
            timer(s, 0, job("timer"));
            s.queueMicrotask(job("microtask"));
            return new Completion(Option.none(), Option.some(job("second")));
        });
        allows(HTML, s -> s.queueTask(TaskSource.USER_INTERACTION, first), "first microtask second timer");
    }

    @Test
    void onlyTheStandardReportsAnErrorAfterTheMicrotasks() {
        Consumer<BrowserOperations> script = s -> timer(s, 0, new Job("", t -> {
            t.queueMicrotask(job("microtask"));
            return new Completion(Option.some(job("error")), Option.none());
        }));
        allows(HTML, script, "microtask error");
        allows(REAL, script, "error microtask");
    }

    @Test
    void aTimerWaitsOnlyForEarlierTimersThatAreNoLonger() {
        allows(
                HTML,
                s -> {
                    timer(s, 10, job("a"));
                    timer(s, 20, job("b"));
                    timer(s, 10, job("c"));
                },
                "a b c",
                "a c b");
    }

    @Test
    void passingAShorterTimerNeedsAsMuchLagAsTheyDiffer() {
        Consumer<BrowserOperations> script = s -> {
            timer(s, 1000, job("long"));
            timer(s, 0, job("short"));
        };
        allowsWithin(999, HTML, script, "short long");
        allowsWithin(1000, HTML, script, "short long", "long short");
    }

    @Test
    void aBusyWaitIsNoLag() {
        allowsWithin(
                0,
                HTML,
                s -> {
                    timer(s, 10, job("overdue"));
                    busyWait(s, 25);
                    timer(s, 0, job("fresh"));
                },
                "fresh overdue",
                "overdue fresh");
    }

    private static void nest(BrowserOperations s, int levels, Consumer<BrowserOperations> innermost) {
        timer(s, 0, job("", levels == 1 ? innermost : t -> nest(t, levels - 1, innermost)));
    }

    private static void threeThenZero(BrowserOperations s) {
        timer(s, 3, job("3"));
        timer(s, 0, job("0"));
    }

    @Test
    void theSeventhTimerOfAChainIsTheFirstToBeClamped() {
        allows(HTML, s -> nest(s, 5, BrowserRulesTest::threeThenZero), "0 3", "3 0");
        allows(HTML, s -> nest(s, 6, BrowserRulesTest::threeThenZero), "3 0");
    }

    @Test
    void onlyRealBrowsersClampTheTimersOfAMicrotask() {
        Consumer<BrowserOperations> script =
                s -> nest(s, 6, t -> t.queueMicrotask(job("", BrowserRulesTest::threeThenZero)));
        allows(HTML, script, "0 3", "3 0");
        allows(REAL, script, "3 0");
    }

    @Test
    void onlyARealIntervalPassesAnEqualTimerThatItSet() {
        Consumer<BrowserOperations> script = s -> s.timers()
                .set(
                        0,
                        job("tick", t -> {
                            Callback self = t.current().stack().head();
                            if (t.current().running().get().nesting() == 1) {
                                timer(t, 10, job("timeout"));
                            } else {
                                t.timers().clear(self);
                            }
                        }),
                        10,
                        true,
                        HERE);
        allows(HTML, script, "tick timeout tick");
        allows(REAL, script, "tick timeout tick", "tick tick timeout");
    }

    @Test
    void oneTaskReportsTheRejectionsThatACheckpointLeavesUnhandled() {
        allows(
                HTML,
                s -> {
                    Job caught = job("caught");
                    List.of(job("a"), caught, job("b")).forEach(s::rejected);
                    s.queueMicrotask(job("", t -> t.rejectionHandled(caught)));
                },
                "a+b");
    }

    @Test
    void unshippedPortsKeepPostingOrderOrTakeTurns() {
        Consumer<BrowserOperations> script = s -> List.of("a1", "a2", "b1")
                .forEach(name -> s.ports().post(new Port(name.charAt(0), 0, true, false), job(name)));
        allows(HTML, script, "a1 a2 b1");
        allows(REAL, script, "a1 b1 a2");
    }

    @Test
    void aPortLinesUpAgainOnceOrOnceForEachMessage() {
        allows(
                REAL,
                s -> List.of("a1", "a2", "a3", "b1", "b2")
                        .forEach(name -> s.ports().post(new Port(name.charAt(0), 0, true, false), job(name))),
                "a1 b1 a2 b2 a3",
                "a1 b1 a2 a3 b2");
    }

    @Test
    void onlyARealBroadcastLetsAnIdlePeriodGoFirst() {
        Consumer<BrowserOperations> script = s -> {
            s.queueTask(TaskSource.BROADCAST, job("broadcast"));
            s.frames().requestIdle(job("idle"));
        };
        allows(HTML, script, "broadcast idle");
        allows(REAL, script, "broadcast idle", "idle broadcast");
    }

    @Test
    void aPortJoinsTheLineWhenItIsStarted() {
        for (BrowserLoop loop : List.of(HTML, REAL)) {
            page(loop, s -> {
                        s.ports().post(new Port(1, 0, false, false), job("a"));
                        s.ports().post(new Port(2, 0, false, false), job("b"));
                        s.ports().update(new Port(2, 0, true, false));
                        s.ports().update(new Port(1, 0, true, false));
                    })
                    .allows("b a");
        }
    }

    @Test
    void aPortDeliversNothingUntilItIsStarted() {
        allows(
                HTML,
                s -> {
                    s.ports().post(new Port(1, 0, false, false), job("message"));
                    timer(s, 5, job("start", t -> t.ports().update(new Port(1, 0, true, false))));
                },
                "start message");
    }

    @Test
    void schedulerTasksRunByRankAndThenByAge() {
        allows(
                HTML,
                s -> {
                    s.queueScheduled(job("low"), 0);
                    s.queueScheduled(job("first"), 2);
                    s.queueScheduled(job("second"), 2);
                    s.queueScheduled(job("high"), 4);
                },
                "high first second low");
    }

    @Test
    void anIdlePeriodWaitsForQueuedTasksButRacesWithTimers() {
        allows(
                HTML,
                s -> {
                    s.frames().requestIdle(job("idle"));
                    s.queueTask(TaskSource.POSTED_MESSAGE, job("message"));
                    timer(s, 0, job("timer"));
                },
                "message idle timer",
                "message timer idle",
                "timer message idle");
    }

    @Test
    void aCallbackRequestedDuringAFrameWaitsForTheNext() {
        allows(
                HTML,
                s -> {
                    s.frames().requestFrame(0, job("a", t -> {
                        t.frames().requestFrame(0, job("nested"));
                        ScriptedPage.changeScreen(t);
                    }));
                    s.frames().requestFrame(0, job("b"));
                },
                "a b paint nested");
    }

    @Test
    void theVariationPaintsBeforeFrameCallbacks() {
        Consumer<BrowserOperations> script = s -> {
            ScriptedPage.changeScreen(s);
            s.frames().requestFrame(0, job("callback"));
        };
        allows(HTML, script, "callback paint");
        allows(HTML.withFrameCallbacksAfterPaint(), script, "paint callback");
    }

    @Test
    void withoutLagAFrameComesWithinOnePeriod() {
        allowsWithin(
                0,
                HTML,
                s -> {
                    s.frames().requestFrame(0, job("frame"));
                    timer(s, 10, job("10"));
                    timer(s, 20, job("20"));
                },
                "frame 10 20",
                "10 frame 20");
    }

    @Test
    void agentsInterleaveWhereTheySend() {
        allows(
                HTML,
                s -> {
                    s.spawn(1, job("", t -> t.send(job("worker"))), 0);
                    s.send(job("a"));
                    s.send(job("b"));
                },
                "a b worker",
                "a worker b",
                "worker a b");
    }

    @Test
    void aWorkersBusyWaitDoesNotHoldUpThePage() {
        allowsWithin(
                0,
                HTML,
                s -> {
                    timer(s, 50, job("timer"));
                    s.spawn(
                            1,
                            job("", t -> {
                                t.send(job("begins"));
                                busyWait(t, 100);
                                t.send(job("ends"));
                            }),
                            0);
                },
                "begins timer ends");
    }

    @Test
    void aClosedWorkerFinishesOnlyItsTask() {
        allows(
                HTML,
                s -> s.spawn(
                        1,
                        job("", t -> {
                            timer(t, 0, job("timer"));
                            t.queueMicrotask(job("microtask"));
                            t.close();
                        }),
                        0),
                "microtask");
    }
}

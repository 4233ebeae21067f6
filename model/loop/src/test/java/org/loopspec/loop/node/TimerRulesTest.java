package org.loopspec.loop.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.node.ScriptedProcess.HERE;
import static org.loopspec.loop.node.ScriptedProcess.busyWait;
import static org.loopspec.loop.node.ScriptedProcess.inTurn;
import static org.loopspec.loop.node.ScriptedProcess.interval;
import static org.loopspec.loop.node.ScriptedProcess.job;
import static org.loopspec.loop.node.ScriptedProcess.node;
import static org.loopspec.loop.node.ScriptedProcess.throwing;
import static org.loopspec.loop.node.ScriptedProcess.ticking;
import static org.loopspec.loop.node.ScriptedProcess.timeout;
import static org.loopspec.loop.node.ScriptedProcess.trip;
import static org.loopspec.loop.node.ScriptedProcess.unref;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Played;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.node.ScriptedProcess.Job;
import org.loopspec.loop.time.Reading;

class TimerRulesTest {
    private static Consumer<NodeOperations> timers(int first, int second) {
        return s -> {
            timeout(s, first, ticking("a"));
            timeout(s, second, job("b"));
        };
    }

    @Test
    void aLaterAndShorterTimerLosesOnlyAfterAStall() {
        node(24, timers(10, 4)).allows("b a a'", "a a' b (6)");
        node(10, timers(10, 4)).allows("b a a'", "a a' b (6)");
        node(24, timers(4, 10)).allows("a a' b");
        assertEquals("b@4102 a@10102 a'@10102", node(24, timers(10, 4)).usual().timeline());
    }

    @Test
    void eachOpenComparisonIsWorded() {
        node(24, timers(10, 4))
                .offers(
                        ClockChoice.KIND,
                        "the job a is due",
                        "the job a is due first",
                        "the job a is not yet due",
                        "the job b is due",
                        "the job b is due first",
                        "the job b is not yet due",
                        "the job b and the job a are not yet due");
    }

    @Test
    void onlyNode10RunsAListWithNoDrainBetweenItsTimers() {
        node(24, timers(5, 5)).allows("a a' b");
        node(10, timers(5, 5)).allows("a b a'", "a a' b (1)");
    }

    @Test
    void aTimerRacesAnImmediateOnlyFromTheScript() {
        Consumer<NodeOperations> both = s -> {
            timeout(s, 1, job("timer"));
            s.setImmediate(job("i"));
        };
        for (int version : List.of(10, 20, 24)) {
            node(version, both).allows("i timer", "timer i (1)");
        }
        node(24, s -> timeout(s, 1, job("", both))).allows("i timer");
        node(20, s -> timeout(s, 1, job("", both))).allows("i timer");
        node(24, s -> trip(s, 1, job("", both))).allows("i timer");
    }

    @Test
    void onlyOlderVersionsRepeatTheTimersPhase() {
        Consumer<NodeOperations> script = s -> {
            timeout(s, 1, job("a", t -> t.setImmediate(job("i", u -> {}))));
            timeout(s, 4, job("b"));
        };
        node(24, script).allows("a i b", "a b i (2)");
        node(10, script).allows("a i b", "a b i (2)");
        Consumer<NodeOperations> slowDrain = s -> timeout(s, 1, job("a", t -> {
            timeout(t, 1, job("b"));
            t.setImmediate(job("i"));
            t.nextTick(job("", u -> timeout(u, 50, job("c"))));
        }));
        node(24, slowDrain).allows("a i b c");
        node(20, slowDrain).allows("a i b c", "a b i c (1)", "a b c i (51)");
    }

    @Test
    void aListThatIsDueRunsAllItsDueTimersBeforeAnEarlierDeadlineOfAnother() {
        node(24, s -> {
                    timeout(s, 10, job("a1"));
                    timeout(s, 12, job("b"));
                    busyWait(s, 5);
                    timeout(s, 10, job("a2"));
                })
                .allows("a1 b a2", "a1 a2 b (4)");
    }

    @Test
    void aClearedTimerNeverRunsEvenIfItWasChosen() {
        Scenario scenario = node(24, s -> {
            Job victim = job("b");
            timeout(s, 5, job("a", t -> t.nextTick(job("", u -> u.timers().clear(victim)))));
            timeout(s, 5, victim);
            timeout(s, 5, job("c"));
        });
        scenario.allows("a c");
        assertEquals("joins timers, after 5, leaves timers", scenario.usual().story("b"));
    }

    @Test
    void aClearedTimerStillWakesTheLoop() {
        Consumer<NodeOperations> script = s -> {
            s.timers().clear(timeout(s, 5, job("cleared")));
            timeout(s, 20, job("timer"));
        };
        assertEquals(2, node(24, script).usual().rules().count("poll-sleeps"::equals));
        assertEquals(1, node(10, script).usual().rules().count("poll-sleeps"::equals));
        assertEquals(1, node(10, script).usual().rules().count("close"::equals) - 1);
        node(24, script).allows("timer");
    }

    @Test
    void aClearedTimerThatIsDueAfterAnotherIsForgotten() {
        Consumer<NodeOperations> plain = s -> timeout(s, 5, job("timer", t -> t.setImmediate(job("i"))));
        Played cleared = node(24, plain.andThen(s -> s.timers().clear(timeout(s, 20, job("cleared")))))
                .usual();
        assertEquals(
                1,
                ((NodeState) cleared.states().get(1))
                        .agent()
                        .timers()
                        .expiries()
                        .inOrderOfEntry()
                        .size());
    }

    @Test
    void anUnreferencedTimerRunsOnlyWhileSomethingElseKeepsTheLoopAlive() {
        for (int version : List.of(10, 24)) {
            node(version, s -> s.timers().start(job("u"), 5, false, false, HERE))
                    .allows("");
            node(version, s -> {
                        unref(s, timeout(s, 5, job("u")));
                        timeout(s, 9, job("r"));
                    })
                    .allows("u r");
            Scenario again = node(version, s -> s.timers().reference(unref(s, timeout(s, 5, job("u"))), true, HERE));
            assertEquals(
                    "joins timers, after 5, unref, ref, called from timers, returns",
                    again.usual().story("u"));
        }
    }

    @Test
    void anUnreferencedTimerHasAHandleOfItsOwnOnNode10() {
        node(10, s -> {
                    unref(s, timeout(s, 5, ticking("a")));
                    unref(s, timeout(s, 5, ticking("b")));
                    timeout(s, 5, job("c"));
                })
                .allows("a a' b b' c");
        assertEquals(
                "i@5103 i@10103 i@15103 end@30102",
                node(10, s -> {
                            unref(
                                    s,
                                    interval(
                                            s,
                                            5,
                                            job(
                                                    "i",
                                                    inTurn(t -> busyWait(t, 2), t -> {}, ScriptedProcess::clearSelf))));
                            timeout(s, 30, job("end"));
                        })
                        .usual()
                        .timeline());
    }

    @Test
    void aRefreshMovesATimerToTheEndOfItsList() {
        node(24, s -> {
                    Job first = timeout(s, 5, job("a"));
                    timeout(s, 5, job("b"));
                    timeout(s, 5, first);
                })
                .allows("b a");
        node(
                        24,
                        s -> timeout(
                                s,
                                5,
                                job(
                                        "a",
                                        inTurn(t -> timeout(
                                                t, 5, (Job) t.current().stack().head())))))
                .allows("a a");
    }

    @Test
    void anIntervalCountsFromJustBeforeItsCallback() {
        Consumer<NodeOperations> script = s -> interval(
                s, 10, job("i", inTurn(t -> busyWait(t, 4), t -> busyWait(t, 15), ScriptedProcess::clearSelf)));
        assertEquals("i@10103 i@20103 i@36103", node(24, script).usual().timeline());
        assertEquals("i@10103 i@20103 i@36103", node(10, script).usual().timeline());
        assertEquals(
                "joins timers, every 10, called from timers, leaves timers, returns",
                node(24, s -> interval(s, 10, job("i", ScriptedProcess::clearSelf)))
                        .usual()
                        .story("i"));
    }

    @Test
    void afterAThrowTheNextTimerRunsWithNoDrain() {
        node(24, s -> {
                    timeout(s, 5, throwing("a", t -> t.nextTick(job("t"))));
                    timeout(s, 5, job("b"));
                })
                .allows("a caught b t", "a caught t b (1)");
    }

    @Test
    void onlyNode10DropsAnIntervalThatThrew() {
        Consumer<NodeOperations> script =
                s -> interval(s, 5, throwing("i", inTurn(t -> {}, ScriptedProcess::clearSelf)));
        node(24, script).allows("i caught i caught");
        node(10, script).allows("i caught");
    }

    @Test
    void aTimerThatIsDueAfterTheHorizonNeverFires() {
        node(24, timers(5, 10)).until(10).allows("a a' b", "a a' endless (1)", "endless (6)");
        node(24, s -> timeout(s, 5, job("a")))
                .until(5)
                .offers(
                        ClockChoice.KIND,
                        "the job a is due",
                        "the job a is not yet due",
                        "the job a is due by the end",
                        "the job a is due after the end");
    }

    @Test
    void aProgramThatNeedsTheTimeAsANumberGetsTheLeast() {
        node(24, s -> {
                    Reading start = s.time().readWall(HERE);
                    s.time().busyWait(start.plus(5), HERE);
                    Reading end = s.time().readWall(HERE);
                    s.nextTick(job(s.time().fix(start, end) + "," + s.time().fix(end, start)));
                    s.nextTick(job(s.time().surely(end.moment().notAfter(start.plus(5))) ? "fixed" : "open"));
                })
                .allows("-5,5 fixed");
    }

    @Test
    void aListWhoseFirstTimerIsNotYetDueWaitsAgainBehindOthers() {
        Consumer<NodeOperations> script = s -> {
            timeout(s, 10, job("a1"));
            busyWait(s, 5);
            timeout(s, 10, job("a2"));
            timeout(s, 7, job("b"));
        };
        for (int version : List.of(10, 24)) {
            assertEquals(TreeSet.of("a1 b a2"), node(version, script).logs(0));
            assertEquals("a1 b a2", node(version, script).usual().log());
        }
    }

    @Test
    void node10RestartsAnIntervalThatOverranBehindTheTimersThatFellDueMeanwhile() {
        Consumer<NodeOperations> script = s -> {
            interval(s, 10, job("i", inTurn(t -> busyWait(t, 15), ScriptedProcess::clearSelf)));
            timeout(s, 23, job("b"));
        };
        assertEquals("i i b", node(24, script).usual().log());
        assertEquals("i b i", node(10, script).usual().log());
    }

    @Test
    void anUnreferencedTimerLeavesItsEmptyListBehindToGoFirst() {
        Function<Boolean, String> log = referenced -> node(24, s -> {
                    Job cleared = job("cleared");
                    s.timers().start(cleared, 10, false, referenced, HERE);
                    s.timers().clear(cleared);
                    timeout(s, 12, job("b"));
                    busyWait(s, 5);
                    timeout(s, 10, job("a"));
                    busyWait(s, 20);
                })
                .usual()
                .log();
        assertEquals("b a", log.apply(true));
        assertEquals("a b", log.apply(false));
    }

    @Test
    void theWordingOfAComparisonMatchesWhatFollows() {
        Scenario cut = node(24, s -> timeout(s, 5, job("a"))).until(5);
        assertEquals(TreeSet.of("endless"), cut.logsWhen(ClockChoice.KIND, "the job a is due after the end"));
        Scenario pair = node(24, s -> {
            timeout(s, 5, job("a", t -> t.setImmediate(job("i"))));
            timeout(s, 5, job("b"));
        });
        assertEquals(TreeSet.of("a i b"), pair.logsWhen(ClockChoice.KIND, "the job b is not yet due"));
    }
}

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
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Played;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.node.ScriptedProcess.Job;
import org.loopspec.loop.time.Reading;

class TimerRulesTest {
    static Consumer<NodeOperations> timers(int first, int second) {
        return s -> {
            timeout(s, first, ticking("a"));
            timeout(s, second, job("b"));
        };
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
        assertEquals("joins timers, after 5, leaves timers", scenario.anyRun().story("b"));
    }

    @Test
    void aClearedTimerStillWakesTheLoop() {
        Consumer<NodeOperations> script = s -> {
            s.timers().clear(timeout(s, 5, job("cleared")));
            timeout(s, 20, job("timer"));
        };
        assertEquals(2, node(24, script).anyRun().rules().count("poll-sleeps"::equals));
        assertEquals(1, node(10, script).anyRun().rules().count("poll-sleeps"::equals));
        assertEquals(1, node(10, script).anyRun().rules().count("close"::equals) - 1);
        node(24, script).allows("timer");
    }

    @Test
    void aClearedTimerThatIsDueAfterAnotherIsForgotten() {
        Consumer<NodeOperations> plain = s -> timeout(s, 5, job("timer", t -> t.setImmediate(job("i"))));
        Played cleared = node(24, plain.andThen(s -> s.timers().clear(timeout(s, 20, job("cleared")))))
                .anyRun();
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
                    again.anyRun().story("u"));
        }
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
}

package org.loopspec.loop.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.UsualPolicies.USUAL;
import static org.loopspec.loop.node.PollRulesTest.TWO_TRIPS;
import static org.loopspec.loop.node.PollRulesTest.echo;
import static org.loopspec.loop.node.PollRulesTest.port;
import static org.loopspec.loop.node.ScriptedProcess.HERE;
import static org.loopspec.loop.node.ScriptedProcess.busyWait;
import static org.loopspec.loop.node.ScriptedProcess.inTurn;
import static org.loopspec.loop.node.ScriptedProcess.interval;
import static org.loopspec.loop.node.ScriptedProcess.job;
import static org.loopspec.loop.node.ScriptedProcess.node;
import static org.loopspec.loop.node.ScriptedProcess.scenario;
import static org.loopspec.loop.node.ScriptedProcess.throwing;
import static org.loopspec.loop.node.ScriptedProcess.ticking;
import static org.loopspec.loop.node.ScriptedProcess.timeout;
import static org.loopspec.loop.node.ScriptedProcess.trip;
import static org.loopspec.loop.node.ScriptedProcess.unref;
import static org.loopspec.loop.node.TimerRulesTest.timers;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.node.Requests.Kind;
import org.loopspec.loop.node.ScriptedProcess.Job;

/** The usual run and the wording of choices, over Node's rules. */
class UsualNodeTest {
    @Test
    void tripsFinishInAnyOrderAndUsuallyTheQuickestFirst() {
        node(24, TWO_TRIPS).allows("a a' b", "b a a'");
        node(24, TWO_TRIPS)
                .offers(USUAL, "io", "job a finishes next", "job b finishes next", "no more I/O has finished yet");
        assertEquals("b@202 a@301 a'@301", node(24, TWO_TRIPS).under(USUAL).timeline());
    }

    @Test
    void theUsualPoolHasFourThreadsAndSocketsNeedNone() {
        assertEquals(
                "a@1001 b@1003 c@1003 d@1005 e@1011",
                node(24, s -> {
                            List.of("a", "b", "c", "d").forEach(name -> trip(s, 1000, job(name)));
                            trip(s, 10, job("e"));
                        })
                        .under(USUAL)
                        .timeline());
        assertEquals(
                "s t a b c d",
                node(24, s -> {
                            List.of("a", "b", "c", "d").forEach(name -> trip(s, 1000, job(name)));
                            s.request(Kind.SOCKET_REQUEST, job("s"), 11);
                            s.request(Kind.SOCKET_REQUEST, job("t"), 10);
                        })
                        .under(USUAL)
                        .log());
    }

    @Test
    void aTripThatALaterTimerPassesIsLag() {
        Consumer<NodeOperations> both = s -> {
            trip(s, 100, job("io"));
            timeout(s, 10, job("timer"));
        };
        // The script and the first turn may each stall before anything polls.
        node(24, both).allows("io timer", "timer io (5)");
        Scenario scenario = node(24, s -> s.setImmediate(job("", both)));
        scenario.allows("io timer", "timer io (10)");
        scenario.offers(USUAL, "io", "job io finishes next", "a timer is due before any I/O finishes");
        assertEquals("io timer", scenario.under(USUAL).log());
        assertEquals(
                "timer@10102 io@20001",
                node(24, s -> {
                            trip(s, 20_000, job("io"));
                            timeout(s, 10, job("timer"));
                        })
                        .under(USUAL)
                        .timeline());
    }

    @Test
    void aVisitToAPortEndsAfterAThousandMessages() {
        String log = node(24, s -> {
                    Job port = port(s);
                    s.post(port, echo(port, 1002), false);
                    s.setImmediate(job("i", t -> t.setImmediate(job(""))));
                })
                .under(USUAL)
                .log();
        assertEquals("m ".repeat(1000) + "i m m", log);
    }

    @Test
    void aTripThatEndsLongAfterTheLoopFellAsleepIsLag() {
        Scenario scenario = node(24, s -> trip(s, 7500, job("io")));
        assertEquals(7, scenario.under(USUAL).lag());
    }

    @Test
    void aLaterAndShorterTimerLosesOnlyAfterAStall() {
        node(24, timers(10, 4)).allows("b a a'", "a a' b (6)");
        node(10, timers(10, 4)).allows("b a a'", "a a' b (6)");
        node(24, timers(4, 10)).allows("a a' b");
        assertEquals(
                "b@4102 a@10102 a'@10102", node(24, timers(10, 4)).under(USUAL).timeline());
    }

    @Test
    void eachOpenComparisonIsWorded() {
        node(24, timers(10, 4))
                .offers(
                        USUAL,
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
                        .under(USUAL)
                        .timeline());
    }

    @Test
    void anIntervalCountsFromJustBeforeItsCallback() {
        Consumer<NodeOperations> script = s -> interval(
                s, 10, job("i", inTurn(t -> busyWait(t, 4), t -> busyWait(t, 15), ScriptedProcess::clearSelf)));
        assertEquals("i@10103 i@20103 i@36103", node(24, script).under(USUAL).timeline());
        assertEquals("i@10103 i@20103 i@36103", node(10, script).under(USUAL).timeline());
        assertEquals(
                "joins timers, every 10, called from timers, leaves timers, returns",
                node(24, s -> interval(s, 10, job("i", ScriptedProcess::clearSelf)))
                        .under(USUAL)
                        .story("i"));
    }

    @Test
    void aTimerThatIsDueAfterTheHorizonNeverFires() {
        node(24, timers(5, 10)).until(10).allows("a a' b", "a a' endless (1)", "endless (6)");
        node(24, s -> timeout(s, 5, job("a")))
                .until(5)
                .offers(
                        USUAL,
                        ClockChoice.KIND,
                        "the job a is due",
                        "the job a is not yet due",
                        "the job a is due by the end",
                        "the job a is due after the end");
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
            assertEquals("a1 b a2", node(version, script).under(USUAL).log());
        }
    }

    @Test
    void node10RestartsAnIntervalThatOverranBehindTheTimersThatFellDueMeanwhile() {
        Consumer<NodeOperations> script = s -> {
            interval(s, 10, job("i", inTurn(t -> busyWait(t, 15), ScriptedProcess::clearSelf)));
            timeout(s, 23, job("b"));
        };
        assertEquals("i i b", node(24, script).under(USUAL).log());
        assertEquals("i b i", node(10, script).under(USUAL).log());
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
                .under(USUAL)
                .log();
        assertEquals("b a", log.apply(true));
        assertEquals("a b", log.apply(false));
    }

    @Test
    void theWordingOfAComparisonMatchesWhatFollows() {
        Scenario cut = node(24, s -> timeout(s, 5, job("a"))).until(5);
        assertEquals(TreeSet.of("endless"), cut.logsWhen(USUAL, ClockChoice.KIND, "the job a is due after the end"));
        Scenario pair = node(24, s -> {
            timeout(s, 5, job("a", t -> t.setImmediate(job("i"))));
            timeout(s, 5, job("b"));
        });
        assertEquals(TreeSet.of("a i b"), pair.logsWhen(USUAL, ClockChoice.KIND, "the job b is not yet due"));
    }

    @Test
    void whatAThrowLeftBehindDrainsBeforeTheImmediates() {
        Consumer<NodeOperations> script = s -> {
            s.defer(throwing("p", t -> t.nextTick(job("t"))));
            s.setImmediate(job("i"));
        };
        node(24, script).allows("p caught t i");
        node(10, script).allows("p caught i t");
        node(26, script).allows("p caught t i", "p caught i t");
        node(26, script)
                .offers(USUAL, "drain", "the check phase begins with its drain", "the check phase skips its drain");
        assertEquals("p caught t i", node(26, script).under(USUAL).log());
        assertEquals(
                "joins pending, called from pending, throws",
                node(24, script).under(USUAL).story("p"));
    }
}

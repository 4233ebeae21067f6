package org.loopspec.loop.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.node.ScriptedProcess.busyWait;
import static org.loopspec.loop.node.ScriptedProcess.job;
import static org.loopspec.loop.node.ScriptedProcess.node;
import static org.loopspec.loop.node.ScriptedProcess.scenario;
import static org.loopspec.loop.node.ScriptedProcess.throwing;
import static org.loopspec.loop.node.ScriptedProcess.ticking;
import static org.loopspec.loop.node.ScriptedProcess.trip;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Played;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.node.Requests.Kind;
import org.loopspec.loop.node.ScriptedProcess.Job;

class PollRulesTest {
    static final Consumer<NodeOperations> TWO_TRIPS = s -> {
        trip(s, 300, ticking("a"));
        trip(s, 200, job("b"));
    };

    static Job port(NodeOperations s, Job... messages) {
        Job port = job("port");
        s.openPort(port);
        s.startPort(port, true);
        List.of(messages).forEach(message -> s.post(port, message, false));
        return port;
    }

    @Test
    void aTripThatStaysUnfinishedOverManyTurnsIsLag() {
        node(24, s -> {
                    trip(s, 100, job("io"));
                    s.setImmediate(job("i1", t -> {
                        busyWait(t, 8);
                        t.setImmediate(job("i2"));
                    }));
                })
                .allows("io i1 i2", "i1 io i2", "i1 i2 io (7)");
    }

    @Test
    void whatStartsInAPollPhaseWaitsForTheNext() {
        node(
                        24,
                        s -> trip(s, 1, job("a", t -> {
                            trip(t, 1, job("b"));
                            t.setImmediate(job("i"));
                        })))
                .allows("a i b");
    }

    @Test
    void aCancelledRequestNeverReports() {
        Scenario scenario = node(24, s -> {
            Job victim = job("b");
            trip(s, 1, job("a", t -> t.cancelRequest(victim)));
            trip(s, 100, victim);
        });
        scenario.allows("a", "b a");
        assertEquals("joins poll, leaves poll", scenario.anyRun().story("b"));
    }

    @Test
    void aSocketEventAloneDoesNotKeepTheLoopAlive() {
        node(24, s -> s.request(Kind.SOCKET_EVENT, job("event"), 1)).allows("");
        node(24, s -> {
                    s.hold(1);
                    s.request(Kind.SOCKET_EVENT, job("event"), 1);
                })
                .allows("event endless");
    }

    @Test
    void socketsReportBeforeOrAfterThePoolAndThePorts() {
        node(24, s -> {
                    trip(s, 1, job("trip"));
                    s.request(Kind.SOCKET_REQUEST, job("socket", t -> t.followUp(job("more"))), 1);
                    port(s, job("message"));
                })
                .allows(
                        "trip message socket more",
                        "socket more trip message",
                        "socket more message trip",
                        "message socket more trip",
                        "message trip socket more");
    }

    @Test
    void portsEmptyTheirQueuesInOrderOfCreation() {
        node(24, s -> {
                    Job first = port(s);
                    port(
                            s,
                            job("b1", t -> {
                                t.post(first, job("a3"), false);
                                port(t, job("c"));
                                t.setImmediate(job("i1", u -> u.setImmediate(job("i2"))));
                            }),
                            job("b2"));
                    s.post(first, job("a1", t -> t.post(first, job("a2"), false)), false);
                    s.setImmediate(job(""));
                })
                .allows("a1 a2 b1 b2 i1 a3 c i2");
    }

    static Job echo(Callback port, int left) {
        return job(
                "m",
                s -> List.of(left - 1).filter(more -> more > 0).forEach(more -> s.post(port, echo(port, more), false)));
    }

    @Test
    void aPortThatIsNotStartedDeliversOnlyTheNoticeOfItsClosing() {
        Function<Boolean, Scenario> posting = notice -> node(24, s -> {
            Job port = port(s);
            s.startPort(port, false);
            s.post(port, job("message"), notice);
            s.hold(1);
        });
        posting.apply(false).allows("endless");
        posting.apply(true).allows("message endless");
    }

    @Test
    void aDroppedPortLosesItsMessages() {
        Played run = node(24, s -> {
                    Job port = port(s, job("early"));
                    s.dropPort(port);
                    s.post(port, job("late"), false);
                    s.setImmediate(job(""));
                })
                .anyRun();
        assertEquals(
                List.of("joins poll, leaves poll", ""), List.of("early", "late").map(run::story));
    }

    @Test
    void aThrowEndsTheVisitToItsPortButNotToTheNext() {
        node(24, s -> {
                    port(s, throwing("a1", t -> {}), job("a2"));
                    port(s, job("b"));
                    s.setImmediate(job("i", t -> t.setImmediate(job(""))));
                })
                .allows("a1 caught b i a2");
    }

    @Test
    void onlyThePortThatIsBeingVisitedIsDelivering() {
        node(24, s -> {
                    Job idle = job("idle");
                    s.openPort(idle);
                    Job busy = port(s);
                    s.post(
                            busy,
                            job("", t -> t.nextTick(job(t.isDelivering(idle) + " " + t.isDelivering(busy)))),
                            false);
                    s.setImmediate(job(""));
                })
                .allows("false true");
    }

    @Test
    void aMessageThatATripPostsComesInTheSamePollAndOneFromASocketMay() {
        Function<Kind, Scenario> posting = kind -> node(24, s -> {
            Job port = port(s);
            s.request(
                    kind,
                    job("io", t -> {
                        t.post(port, job("message"), false);
                        t.setImmediate(job("i", u -> u.setImmediate(job(""))));
                    }),
                    1);
        });
        posting.apply(Kind.TRIP).allows("io message i");
        posting.apply(Kind.SOCKET_REQUEST).allows("io i message", "io message i");
    }

    @Test
    void socketsThatAreReadyTogetherReportInOnePoll() {
        assertEquals(
                TreeSet.of("a b i", "a i b", "b a i"),
                node(24, s -> {
                            s.request(Kind.SOCKET_REQUEST, job("a", t -> t.setImmediate(job("i"))), 1);
                            s.request(Kind.SOCKET_REQUEST, job("b"), 1);
                        })
                        .logs(0));
    }

    @Test
    void aModuleThatRunsInPollSeesItsOwnTripsOnlyAfterTheCheckPhase() {
        Job entry = job("", s -> {
            trip(s, 1, job("io"));
            s.setImmediate(job("i"));
        });
        scenario(NodeLoop.of(20), true, entry).allows("i io");
        scenario(NodeLoop.of(24), true, entry).allows("i io", "io i");
    }

    @Test
    void aTripThatASocketsCallbackStartsMayReportInTheSamePoll() {
        Consumer<NodeOperations> both = t -> {
            trip(t, 1, job("trip"));
            t.setImmediate(job("i"));
        };
        node(24, s -> s.request(Kind.SOCKET_REQUEST, job("io", both), 1)).allows("io i trip", "io trip i");
        node(24, s -> trip(s, 1, job("io", both))).allows("io i trip");
    }

    @Test
    void aPromptRequestReportsInTheNextPoll() {
        node(24, s -> {
                    s.request(Kind.PROMPT_SOCKET_REQUEST, job("prompt"), 1);
                    trip(s, 1, job("trip"));
                    s.setImmediate(job("i"));
                })
                .allows("prompt trip i", "trip prompt i", "prompt i trip");
    }
}

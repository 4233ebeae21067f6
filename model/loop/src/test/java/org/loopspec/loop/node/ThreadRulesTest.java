package org.loopspec.loop.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.node.ScriptedProcess.busyWait;
import static org.loopspec.loop.node.ScriptedProcess.job;
import static org.loopspec.loop.node.ScriptedProcess.node;
import static org.loopspec.loop.node.ScriptedProcess.timeout;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.node.ScriptedProcess.Job;

/** Only what a thread sends is logged, as only that can be seen from outside it. */
class ThreadRulesTest {
    private static Job says(String word) {
        return job("", s -> s.send(job(word)));
    }

    /** Starts a worker that keeps the main thread alive until it has sent all. */
    private static void worker(NodeOperations s, Consumer<NodeOperations> script) {
        Job port = job("");
        s.openPort(port);
        s.startPort(port, true);
        s.hold(1);
        s.spawn(
                1,
                job("", t -> {
                    script.accept(t);
                    ScriptedProcess.onWorkerEnd(t, u -> u.post(port, job("", v -> v.hold(-1)), false));
                }),
                30_000);
    }

    @Test
    void whatTwoThreadsSendComesInAnyOrderThatKeepsEachOnesOwn() {
        node(24, s -> {
                    worker(s, t -> List.of("a", "b").forEach(word -> t.send(job(word))));
                    s.send(job("main"));
                })
                .allows("main a b", "a main b", "a b main");
    }

    @Test
    void aWorkersScriptRunsInPollSoItsImmediateBeatsItsTimer() {
        node(
                        24,
                        s -> worker(s, t -> {
                            timeout(t, 1, says("timer"));
                            t.setImmediate(says("immediate"));
                            t.nextTick(says("tick"));
                        }))
                .allows("tick immediate timer");
    }

    @Test
    void aThreadThatIsPassedOverIsLateEachTime() {
        node(24, s -> {
                    worker(s, t -> t.send(job("worker")));
                    timeout(s, 100, says("timer"));
                })
                .allows("worker timer", "timer worker (50)");
    }

    @Test
    void aBusyWaitHoldsUpOnlyItsOwnThread() {
        Scenario scenario = node(24, s -> {
            worker(s, t -> {
                busyWait(t, 100);
                t.send(job("worker"));
            });
            timeout(s, 50, says("timer"));
        });
        assertEquals(TreeSet.of("timer worker"), scenario.logs(0));
    }

    @Test
    void aWorkerThatIsTerminatedOrOutlivedSendsNoMore() {
        node(24, s -> s.spawn(1, says("worker"), 0)).allows("", "worker");
        node(24, s -> {
                    s.spawn(1, says("worker"), 0);
                    s.terminate(1);
                })
                .allows("");
    }

    @Test
    void aMessageThatIsTakenFromItsPortIsNotDelivered() {
        Job port = job("");
        node(24, s -> {
                    s.openPort(port);
                    s.startPort(port, true);
                    List.of("taken", "delivered").forEach(word -> s.post(port, job(word), false));
                    s.takeMessage(port);
                    s.setImmediate(job(""));
                })
                .allows("delivered");
    }

    @Test
    void threadsThatAllWaitForEachOtherNeverEnd() {
        node(24, s -> worker(s, t -> t.hold(1))).allows("endless");
    }

    @Test
    void aWorkerThatNeverReturnsHoldsUpNoOtherThread() {
        Job spins = new Job("", t -> new NodeProgram.Completion.Ended(Ending.STARVED));
        node(24, s -> {
                    s.spawn(1, spins, 0);
                    timeout(s, 5, says("timer"));
                })
                .allows("timer");
    }

    @Test
    void messagesFromAnotherThreadToTwoPortsMayArriveInEitherOrder() {
        List<Job> ports = List.of(job(""), job(""));
        Scenario scenario = node(24, s -> {
            ports.forEach(s::openPort);
            ports.forEach(port -> s.startPort(port, true));
            s.hold(2);
            s.spawn(
                    1,
                    job(
                            "",
                            t -> t.send(job(
                                    "",
                                    u -> List.of(0, 1)
                                            .forEach(i ->
                                                    u.post(ports.get(i), job("port" + i, v -> v.hold(-1)), false))))),
                    0);
        });
        scenario.allows("port0 port1", "port1 port0");
    }
}

package org.loopspec.loop.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.node.ScriptedProcess.job;
import static org.loopspec.loop.node.ScriptedProcess.node;
import static org.loopspec.loop.node.ScriptedProcess.throwing;
import static org.loopspec.loop.node.ScriptedProcess.ticking;
import static org.loopspec.loop.node.ScriptedProcess.trip;

import io.vavr.collection.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Scenario;
import org.loopspec.loop.node.ScriptedProcess.Job;

class TurnRulesTest {
    @Test
    void pendingComesBeforeCheckAndHandlesCloseLastFirst() {
        node(24, s -> {
                    s.close(job("c1"));
                    s.close(ticking("c2"));
                    s.setImmediate(job("i"));
                    s.defer(ticking("p1"));
                    s.defer(job("p2"));
                })
                .allows("p1 p1' p2 i c2 c2' c1");
    }

    @Test
    void aPendingOrClosingCallbackAloneKeepsTheLoopAlive() {
        node(24, s -> s.defer(job("p"))).allows("p");
        node(24, s -> s.close(job("c", t -> t.defer(job("p"))))).allows("c p");
    }

    private static Job deferring(int left) {
        return job("p", s -> List.of(left - 1).filter(more -> more > 0).forEach(more -> s.defer(deferring(more))));
    }

    @Test
    void whatPollPutsOffGetsEightMorePendingPhases() {
        Consumer<NodeOperations> script = s -> trip(s, 1, job("io", t -> {
            t.defer(deferring(9));
            t.setImmediate(job("i"));
        }));
        node(24, script).allows("io p p p p p p p p i p");
        node(10, script).allows("io i p p p p p p p p p");
    }

    @Test
    void anImmediateThatIsSetInTheCheckPhaseWaitsATurn() {
        node(24, s -> {
                    s.setImmediate(job("i1", t -> t.setImmediate(job("i3"))));
                    s.setImmediate(job("i2"));
                    s.close(job("c"));
                })
                .allows("i1 i2 c i3");
    }

    @Test
    void onlyNode10RunsImmediatesWithNoDrainBetween() {
        Consumer<NodeOperations> script = s -> List.of("a", "b").forEach(name -> s.setImmediate(ticking(name)));
        node(24, script).allows("a a' b b'");
        node(10, script).allows("a b a' b'");
    }

    @Test
    void anImmediateMayBeClearedOrUnreferenced() {
        Job immediate = job("i");
        Function<Consumer<NodeOperations>, Scenario> after = change -> node(24, s -> {
            s.setImmediate(immediate);
            change.accept(s);
        });
        Consumer<NodeOperations> unref = s -> s.referenceImmediate(immediate, false);
        Consumer<NodeOperations> clear = s -> s.clearImmediate(immediate);
        after.apply(unref).allows("");
        after.apply(unref.andThen(s -> s.close(job("c")))).allows("i c");
        after.apply(clear.andThen(clear).andThen(unref)).allows("");
        after.apply(unref.andThen(clear).andThen(s -> s.setImmediate(job("j")))).allows("j");
        assertEquals(
                "joins check, unref, ref, called from check, returns",
                after.apply(unref.andThen(s -> s.referenceImmediate(immediate, true)))
                        .anyRun()
                        .story("i"));
        assertEquals("joins check, leaves check", after.apply(clear).anyRun().story("i"));
    }

    @Test
    void aThrowFromTheLastImmediateStartsANewBatchAtOnce() {
        Consumer<NodeOperations> script = s -> {
            s.setImmediate(throwing("i1", t -> t.setImmediate(job("i2"))));
            s.close(job("c"));
        };
        node(24, script).allows("i1 caught i2 c");
        node(10, script).allows("i1 caught c i2");
        node(24, script.andThen(s -> s.setImmediate(job("j")))).allows("i1 caught j c i2");
    }

    @Test
    void aHeldHandleKeepsTheLoopWaitingUntilItIsLetGo() {
        node(24, s -> s.hold(1)).allows("endless");
        node(24, s -> {
                    s.hold(1);
                    s.setImmediate(job("i", t -> t.hold(-1)));
                })
                .allows("i");
    }
}

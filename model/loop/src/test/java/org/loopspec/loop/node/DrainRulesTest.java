package org.loopspec.loop.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.node.ScriptedProcess.inTurn;
import static org.loopspec.loop.node.ScriptedProcess.job;
import static org.loopspec.loop.node.ScriptedProcess.node;
import static org.loopspec.loop.node.ScriptedProcess.onExit;
import static org.loopspec.loop.node.ScriptedProcess.scenario;
import static org.loopspec.loop.node.ScriptedProcess.throwing;
import static org.loopspec.loop.node.ScriptedProcess.ticking;
import static org.loopspec.loop.node.ScriptedProcess.timeout;

import io.vavr.collection.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Ending;
import org.loopspec.loop.node.ScriptedProcess.Job;

class DrainRulesTest {
    @Test
    void ticksGoFirstButNewOnesWaitForAllMicrotasks() {
        node(24, s -> {
                    s.queueMicrotask(ticking("m1"));
                    s.queueMicrotask(job("m2"));
                    s.nextTick(ticking("t"));
                })
                .allows("t t' m1 m2 m1'");
    }

    @Test
    void aDrainSkipsTheStagesThatHaveNoWork() {
        assertEquals(
                "script-entry run script-end drain-skipped loop-not-needed",
                node(24, s -> {}).anyRun().rules().take(5).mkString(" "));
        assertEquals(
                "ticks-done microtask run ticks-again tick run drain-skipped",
                node(24, s -> s.queueMicrotask(ticking("m")))
                        .anyRun()
                        .rules()
                        .slice(3, 10)
                        .mkString(" "));
        assertEquals(
                "ticks-done microtask run drain-done",
                node(24, s -> s.queueMicrotask(job("m")))
                        .anyRun()
                        .rules()
                        .slice(3, 7)
                        .mkString(" "));
    }

    @Test
    void rejectionsAreReportedTogetherOnceBothQueuesAreEmpty() {
        node(24, s -> {
                    Job saved = job("saved");
                    List.of(ticking("r1"), saved, job("r2")).forEach(s::rejected);
                    s.rejectionHandledLate(job("late"));
                    s.queueMicrotask(job("m", t -> t.nextTick(job("t", u -> u.rejectionHandled(saved)))));
                })
                .allows("m t late r1 r2 r1'");
    }

    @Test
    void onlyNode10LetsAListenerSaveARejectionOfItsBatch() {
        Consumer<NodeOperations> script = s -> {
            Job second = job("r2");
            s.rejected(job("r1", t -> t.rejectionHandled(second)));
            s.rejected(second);
        };
        node(24, script).allows("r1 r2");
        node(10, script).allows("r1");
        node(24, s -> {
                    Job only = job("r");
                    s.rejected(only);
                    s.rejectionHandled(only);
                })
                .allows("");
    }

    @Test
    void aThrowFromAListenerLosesTheRestOfTheBatch() {
        Consumer<NodeOperations> script = s -> {
            s.rejected(throwing("r1", t -> {}));
            s.rejected(job("r2"));
        };
        node(24, script).allows("r1 caught");
        node(10, script).allows("r1 caught r2");
    }

    @Test
    void aModuleIsAMicrotaskSoItsMicrotasksPassItsTicks() {
        Job entry = job("main", s -> {
            s.nextTick(job("t"));
            s.queueMicrotask(job("m"));
            s.setImmediate(job("i"));
            timeout(s, 1, job("timer"));
        });
        scenario(NodeLoop.of(24), true, entry).allows("main m t i timer", "main m t timer i (1)");
        scenario(NodeLoop.of(20), true, entry).allows("main m t i timer");
    }

    @Test
    void onlyNode10SkipsTheDrainAfterAScriptThatThrew() {
        Job entry = throwing("main", s -> {
            s.nextTick(job("t"));
            s.setImmediate(job("i"));
        });
        scenario(NodeLoop.of(24), false, entry).allows("main caught t i");
        scenario(NodeLoop.of(10), false, entry).allows("main caught i t");
    }

    @Test
    void beforeExitMayReviveTheLoopAndADrainFollowsExit() {
        node(
                        24,
                        s -> onExit(
                                s,
                                job("before", inTurn(t -> t.setImmediate(job("i")))),
                                job("exit", t -> {
                                    t.setImmediate(job("never"));
                                    t.queueMicrotask(job("m"));
                                }),
                                3))
                .allows("before i before exit m exited:3");
    }

    @Test
    void aCallbackMayEndTheProcess() {
        node(24, s -> {
                    s.nextTick(new Job("fatal", t -> new NodeProgram.Completion.Ended(Ending.crashed(1))));
                    s.nextTick(job("never"));
                })
                .allows("fatal crashed:1");
    }

    @Test
    void aLoopMayBeGivenOtherRules() {
        NodeLoop loop = NodeLoop.of(22);
        NodeLoop changed = new NodeLoop(
                loop.variations(),
                NodeLoop.RULES.changing(
                        NodeLoop.RULES.named("tick"),
                        rule -> rule.when(s -> s.ticks.nonEmpty() && s.microtasks.isEmpty())));
        scenario(changed, false, job("", s -> {
                    s.nextTick(job("t"));
                    s.queueMicrotask(job("m"));
                }))
                .allows("m t");
    }
}

package org.loopspec.loop.node;

import static org.loopspec.loop.node.Point.CHECK_BATCH;
import static org.loopspec.loop.node.Point.CHECK_PHASE;
import static org.loopspec.loop.node.Point.IMMEDIATES;
import static org.loopspec.loop.node.Point.IMMEDIATE_RETURNED;
import static org.loopspec.loop.node.Point.TICKS;

import io.vavr.collection.List;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Rule;

/** The check phase, which runs immediates. */
final class CheckRules {
    private static final String CHECK = "Node src/env.cc CheckImmediate";
    private static final String PROCESS = "Node lib/internal/timers.js processImmediate";

    private CheckRules() {}

    static List<Rule<NodeStep>> rules() {
        return List.of(
                Rule.<NodeStep>of(
                                "check-drain",
                                CHECK_PHASE,
                                s -> s.go(TICKS, CHECK_BATCH),
                                CHECK,
                                "Ticks and microtasks that a throw left behind drain before the first immediate.")
                        .when(CheckRules::drainsFirst),
                Rule.of(
                        "check-phase",
                        CHECK_PHASE,
                        CheckRules::takeBatch,
                        PROCESS,
                        "The check phase takes the immediates queued so far; later ones wait a turn."),
                Rule.of(
                        "check-batch",
                        CHECK_BATCH,
                        CheckRules::takeBatch,
                        PROCESS,
                        "After a throw, the check phase takes the immediates queued so far."),
                Rule.of("immediate", IMMEDIATES, CheckRules::immediate, PROCESS, "The oldest immediate is called.")
                        .when(s -> s.immediates.hasBatch()),
                Rule.of("check-done", IMMEDIATES, s -> s.go(), PROCESS, "The check phase is over."),
                Rule.<NodeStep>of(
                                "immediate-no-drain",
                                IMMEDIATE_RETURNED,
                                s -> s.go(),
                                "Node 10 lib/timers.js processImmediate",
                                "The next immediate follows with no drain between.")
                        .when(s -> s.has(Variation.NO_DRAIN_WITHIN_A_BATCH) && s.immediates.hasBatch()),
                Rule.of(
                        "immediate-done",
                        IMMEDIATE_RETURNED,
                        s -> s.go(TICKS),
                        PROCESS,
                        "Ticks and microtasks drain after the immediate."));
    }

    private static boolean drainsFirst(NodeStep s) {
        if (!DrainRules.hasWork(s) || s.has(Variation.THROW_ENDS_THE_CALLBACK)) {
            return false;
        }
        return !s.has(Variation.CHECK_DRAIN_IS_OPTIONAL)
                || s.environment.decide(Choice.of(
                                "drain",
                                2,
                                0,
                                i -> "the check phase " + (i == 0 ? "begins with" : "skips") + " its drain"))
                        == 0;
    }

    private static void takeBatch(NodeStep s) {
        s.go();
        if (!s.immediates.queue().isEmpty()) {
            s.immediates = s.immediates.takingBatch();
            s.visit(IMMEDIATES);
        }
    }

    private static void immediate(NodeStep s) {
        Callback callback = s.immediates.queue().head().callback();
        s.immediates = s.immediates.remove(callback);
        s.call(NodeLane.CHECK, callback);
        s.visit(IMMEDIATE_RETURNED);
    }

    /** Node calls {@code processImmediate} again, which takes a new batch if the thrower was the last of its own. */
    static void afterThrow(NodeStep s) {
        s.go();
        if (!s.immediates.hasBatch() && !s.has(Variation.THROW_ENDS_THE_CALLBACK)) {
            s.go(CHECK_BATCH);
        }
    }
}

package org.loopspec.loop.node;

import static org.loopspec.loop.node.Point.CHECK_BATCH;
import static org.loopspec.loop.node.Point.CHECK_PHASE;
import static org.loopspec.loop.node.Point.IMMEDIATES;
import static org.loopspec.loop.node.Point.IMMEDIATE_RETURNED;
import static org.loopspec.loop.node.Point.TICKS;

import io.vavr.collection.List;
import org.loopspec.loop.Callback;
import org.loopspec.loop.ChoicePoint;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.Rule;

/** The check phase, which runs immediates. */
final class CheckRules {
    private static final String CHECK = "Node src/env.cc CheckImmediate";
    private static final String PROCESS = "Node lib/internal/timers.js processImmediate";

    private CheckRules() {}

    static List<ChoicePoint<NodeDraft>> choicePoints() {
        return List.of(ChoicePoint.at(CHECK_PHASE, CheckRules::askDrain).when(DrainRules::hasWork));
    }

    static List<Rule<NodeDraft>> rules() {
        return List.of(
                Rule.<NodeDraft>of("check-drain", CHECK_PHASE, s -> s.go(TICKS, CHECK_BATCH), CHECK)
                        .when(s -> s.drainsFirst),
                Rule.of("check-phase", CHECK_PHASE, CheckRules::takeBatch, PROCESS),
                Rule.of("check-batch", CHECK_BATCH, CheckRules::takeBatch, PROCESS),
                Rule.of("immediate", IMMEDIATES, CheckRules::immediate, PROCESS).when(s -> s.immediates.hasBatch()),
                Rule.of("check-done", IMMEDIATES, s -> s.goOn(), PROCESS),
                Rule.<NodeDraft>of(
                                "immediate-no-drain",
                                IMMEDIATE_RETURNED,
                                s -> s.goOn(),
                                "Node 10 lib/timers.js processImmediate")
                        .when(s -> s.has(Variation.NO_DRAIN_WITHIN_A_BATCH) && s.immediates.hasBatch()),
                Rule.of("immediate-done", IMMEDIATE_RETURNED, s -> s.go(TICKS), PROCESS));
    }

    private static void askDrain(NodeDraft s) {
        s.drainsFirst = DrainRules.hasWork(s)
                && !s.has(Variation.THROW_ENDS_THE_CALLBACK)
                && (!s.has(Variation.CHECK_DRAIN_IS_OPTIONAL)
                        || s.environment.decide(new LoopChoice.SkipsDrain()) == 0);
    }

    private static void takeBatch(NodeDraft s) {
        s.goOn();
        if (!s.immediates.queue().isEmpty()) {
            s.immediates = s.immediates.takingBatch();
            s.visit(IMMEDIATES);
        }
    }

    private static void immediate(NodeDraft s) {
        Callback callback = s.immediates.queue().head().callback();
        s.immediates = s.immediates.remove(callback);
        s.call(NodeLane.CHECK, callback);
        s.visit(IMMEDIATE_RETURNED);
    }

    /** Node calls {@code processImmediate} again, which takes a new batch if the thrower was the last of its own. */
    static void afterThrow(NodeDraft s) {
        s.goOn();
        if (!s.immediates.hasBatch() && !s.has(Variation.THROW_ENDS_THE_CALLBACK)) {
            s.go(CHECK_BATCH);
        }
    }
}

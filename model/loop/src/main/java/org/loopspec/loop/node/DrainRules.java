package org.loopspec.loop.node;

import static org.loopspec.loop.node.Point.HANDLED_LATE;
import static org.loopspec.loop.node.Point.MICROTASKS;
import static org.loopspec.loop.node.Point.REJECTIONS;
import static org.loopspec.loop.node.Point.TICKS;

import io.vavr.collection.List;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Rule;

/** The drain that follows a callback: all ticks, all microtasks, again while there are ticks, then rejections. */
final class DrainRules {
    private static final String DRAIN = "Node lib/internal/process/task_queues.js processTicksAndRejections";
    private static final String REPORT = "Node lib/internal/process/promises.js processPromiseRejections";

    private DrainRules() {}

    static List<Rule<NodeDraft>> rules() {
        return List.of(
                Rule.of("tick", TICKS, DrainRules::tick, DRAIN).when(s -> s.ticks.nonEmpty()),
                Rule.of("drain-skipped", TICKS, DrainRules::leave, DRAIN).when(s -> !hasWork(s)),
                Rule.of("ticks-done", TICKS, s -> s.go(MICROTASKS), DRAIN),
                Rule.of("microtask", MICROTASKS, DrainRules::microtask, DRAIN).when(s -> s.microtasks.nonEmpty()),
                Rule.of("drain-done", MICROTASKS, DrainRules::leave, DRAIN).when(s -> !hasWork(s)),
                Rule.<NodeDraft>of("ticks-again", MICROTASKS, s -> s.go(TICKS), DRAIN)
                        .when(s -> s.ticks.nonEmpty()),
                Rule.of("microtasks-done", MICROTASKS, s -> s.go(HANDLED_LATE), DRAIN),
                Rule.of("rejection-handled", HANDLED_LATE, DrainRules::handledLate, REPORT)
                        .when(s -> s.rejections.handledLate().nonEmpty()),
                Rule.of("rejection-batch", HANDLED_LATE, DrainRules::takeBatch, REPORT),
                Rule.of("unhandled-rejection", REJECTIONS, DrainRules::report, REPORT)
                        .when(s -> s.rejections.hasBatch()),
                Rule.of("rejections-done", REJECTIONS, s -> s.go(TICKS), DRAIN));
    }

    static boolean hasWork(NodeDraft s) {
        return s.ticks.nonEmpty() || s.microtasks.nonEmpty() || !s.rejections.isEmpty();
    }

    private static void leave(NodeDraft s) {
        s.goOn();
    }

    private static void tick(NodeDraft s) {
        s.call(NodeLane.TICKS, s.ticks.head());
        s.ticks = s.ticks.tail();
    }

    private static void microtask(NodeDraft s) {
        s.call(NodeLane.MICROTASKS, s.microtasks.head());
        s.microtasks = s.microtasks.tail();
    }

    private static void handledLate(NodeDraft s) {
        s.call(NodeLane.REJECTIONS, s.rejections.handledLate().head());
        s.rejections = s.rejections.withoutFirstLate();
    }

    private static void takeBatch(NodeDraft s) {
        s.rejections = s.rejections.takingBatch();
        s.go(REJECTIONS);
    }

    private static void report(NodeDraft s) {
        Callback report = s.rejections.unhandled().head().callback();
        s.rejections = s.rejections.remove(report);
        s.call(NodeLane.REJECTIONS, report);
    }

    /** The batch is a local variable, so a throw from a listener loses the rest of it. */
    static void dropBatch(NodeDraft s) {
        while (s.rejections.hasBatch() && !s.has(Variation.HANDLED_REJECTION_LEAVES_BATCH)) {
            Callback report = s.rejections.unhandled().head().callback();
            s.rejections = s.rejections.remove(s.cancelled(NodeLane.REJECTIONS, report));
        }
    }
}

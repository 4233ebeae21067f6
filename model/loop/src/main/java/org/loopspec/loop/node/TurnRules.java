package org.loopspec.loop.node;

import static org.loopspec.loop.node.Point.BEFORE_EXIT;
import static org.loopspec.loop.node.Point.CHECK_PHASE;
import static org.loopspec.loop.node.Point.CLOSE_PHASE;
import static org.loopspec.loop.node.Point.CLOSING;
import static org.loopspec.loop.node.Point.LIVENESS;
import static org.loopspec.loop.node.Point.LOOP_START;
import static org.loopspec.loop.node.Point.PENDING;
import static org.loopspec.loop.node.Point.PENDING_AFTER_POLL;
import static org.loopspec.loop.node.Point.PENDING_PHASE;
import static org.loopspec.loop.node.Point.POLL_PHASE;
import static org.loopspec.loop.node.Point.PREPARE_PHASE;
import static org.loopspec.loop.node.Point.TIMERS_PHASE;

import io.vavr.collection.List;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Rule;
import org.loopspec.loop.Site;

/** The order of libuv's phases, and the pending, prepare and close phases themselves. */
final class TurnRules {
    private static final String RUN = "libuv src/unix/core.c uv_run";
    private static final String RUN_PENDING = "libuv src/unix/core.c uv__run_pending";
    private static final String RUN_CLOSING = "libuv src/unix/core.c uv__run_closing_handles";
    private static final Site START = Site.host("the start of the loop");
    private static final int PENDING_PASSES = 8;

    private static final List<Point> TURN = List.of(
            PENDING_PHASE,
            PREPARE_PHASE,
            POLL_PHASE,
            PENDING_AFTER_POLL,
            CHECK_PHASE,
            CLOSE_PHASE,
            TIMERS_PHASE,
            LIVENESS);
    private static final List<Point> TURN_FROM_TIMERS =
            TURN.remove(TIMERS_PHASE).prepend(TIMERS_PHASE);

    private TurnRules() {}

    static List<Rule<NodeDraft>> rules() {
        return List.of(
                Rule.of("loop-start", LOOP_START, TurnRules::start, RUN).when(NodeDraft::isAlive),
                Rule.of("loop-not-needed", LOOP_START, s -> s.go(BEFORE_EXIT), RUN),
                Rule.<NodeDraft>of("next-turn", LIVENESS, s -> s.control = turn(s), RUN)
                        .when(NodeDraft::isAlive),
                Rule.of("loop-stops", LIVENESS, s -> s.go(BEFORE_EXIT), RUN),
                Rule.of("pending-phase", PENDING_PHASE, TurnRules::takePending, RUN_PENDING),
                Rule.of("pending-after-poll", PENDING_AFTER_POLL, TurnRules::pendingAfterPoll, RUN),
                Rule.<NodeDraft>of("pending", PENDING, s -> callNext(s, NodeLane.PENDING), RUN_PENDING)
                        .when(s -> s.batch.nonEmpty()),
                Rule.of("pending-done", PENDING, s -> s.goOn(), RUN_PENDING),
                Rule.of("prepare-phase", PREPARE_PHASE, TurnRules::prepare, RUN),
                Rule.of("close-phase", CLOSE_PHASE, TurnRules::takeClosing, RUN_CLOSING),
                Rule.<NodeDraft>of("close", CLOSING, s -> callNext(s, NodeLane.CLOSE), RUN_CLOSING)
                        .when(s -> s.batch.nonEmpty()),
                Rule.of("close-done", CLOSING, s -> s.goOn(), RUN_CLOSING));
    }

    /** What is left of a turn when its poll phase is over. */
    static List<Point> afterPoll(NodeDraft s) {
        return turn(s).dropUntil(point -> point == POLL_PHASE).tail();
    }

    private static List<Point> turn(NodeDraft s) {
        return s.has(Variation.TIMERS_BEGIN_THE_TURN) ? TURN_FROM_TIMERS : TURN;
    }

    private static void start(NodeDraft s) {
        s.time.nextTurn(START);
        s.control = s.has(Variation.TIMERS_BEGIN_THE_TURN) ? turn(s) : turn(s).prepend(TIMERS_PHASE);
    }

    private static void takePending(NodeDraft s) {
        take(s, s.pending.toList(), PENDING);
        s.pending = s.pending.take(0);
    }

    private static void pendingAfterPoll(NodeDraft s) {
        s.goOn();
        if (s.pending.nonEmpty() && !s.has(Variation.NO_PENDING_AFTER_POLL)) {
            s.control = s.control.prependAll(List.fill(PENDING_PASSES, PENDING_PHASE));
        }
    }

    private static void prepare(NodeDraft s) {
        s.goOn();
        if (!s.others.isEmpty()) {
            ThreadRules.pause(s);
        }
    }

    private static void takeClosing(NodeDraft s) {
        take(s, s.closing, CLOSING);
        s.closing = List.empty();
    }

    private static void take(NodeDraft s, List<Callback> callbacks, Point point) {
        s.goOn();
        if (callbacks.nonEmpty()) {
            s.batch = callbacks;
            s.visit(point);
        }
    }

    private static void callNext(NodeDraft s, NodeLane lane) {
        s.callAndDrain(lane, s.batch.head());
        s.batch = s.batch.tail();
    }
}

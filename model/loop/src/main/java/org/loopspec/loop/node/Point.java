package org.loopspec.loop.node;

import io.vavr.control.Option;

/** A place in the code of Node or libuv. A state's control is the list of places that it has still to pass. */
public enum Point {
    /** Not part of any control: the loop is here whenever a callback is on the stack. */
    CALLBACK,
    SCRIPT_ENTRY,
    MODULE_ENTRY,
    SCRIPT_END,
    LOOP_START,
    LIVENESS,
    BEFORE_EXIT,
    REVIVAL,
    END,

    /** A thread waits here for its turn, while others move. */
    NEXT_THREAD,
    WORKER_ENTRY,
    THREAD_END,

    /** A drain starts here. */
    TICKS,
    MICROTASKS,
    HANDLED_LATE,
    REJECTIONS,

    TIMERS_PHASE,
    ALARM,
    TIMER_PASS,
    TIMER_LIST,
    TIMER_CHOSEN,
    TIMER_RETURNED,
    TIMERS_END,

    PENDING_PHASE,
    PENDING_AFTER_POLL,
    PENDING,
    PREPARE_PHASE,

    POLL_PHASE,
    POLL_SOCKETS,
    POLL_POOL,
    POLL_PORTS,
    POLL_END,

    CHECK_PHASE,
    CHECK_BATCH,
    IMMEDIATES,
    IMMEDIATE_RETURNED,

    CLOSE_PHASE,
    CLOSING;

    /** Whether a throw from a callback leaves this point too, as it is JavaScript or a scope marked as failed. */
    boolean unwinds() {
        return this == TICKS
                || this == HANDLED_LATE
                || this == REJECTIONS
                || this == TIMER_LIST
                || this == TIMER_CHOSEN;
    }

    boolean isInDrain() {
        return this == TICKS || this == MICROTASKS || this == HANDLED_LATE || this == REJECTIONS;
    }

    /** The phase that lasts at least until the loop has passed this point, if the point tells. */
    Option<String> phase() {
        return switch (this) {
            case CALLBACK, NEXT_THREAD, TICKS, MICROTASKS, HANDLED_LATE, REJECTIONS -> Option.none();
            case SCRIPT_ENTRY, MODULE_ENTRY, SCRIPT_END, LOOP_START -> Option.some("main");
            case LIVENESS -> Option.some("end of turn");
            case BEFORE_EXIT, REVIVAL -> Option.some("beforeExit");
            case END, THREAD_END -> Option.some("exit");
            case TIMERS_PHASE, ALARM, TIMER_PASS, TIMER_LIST, TIMER_CHOSEN, TIMER_RETURNED, TIMERS_END ->
                Option.some(NodeLane.TIMERS.title());
            case PENDING_PHASE, PENDING_AFTER_POLL, PENDING -> Option.some(NodeLane.PENDING.title());
            case PREPARE_PHASE -> Option.some(NodeLane.PREPARE.title());
            case WORKER_ENTRY, POLL_PHASE, POLL_SOCKETS, POLL_POOL, POLL_PORTS, POLL_END ->
                Option.some(NodeLane.POLL.title());
            case CHECK_PHASE, CHECK_BATCH, IMMEDIATES, IMMEDIATE_RETURNED -> Option.some(NodeLane.CHECK.title());
            case CLOSE_PHASE, CLOSING -> Option.some(NodeLane.CLOSE.title());
        };
    }
}

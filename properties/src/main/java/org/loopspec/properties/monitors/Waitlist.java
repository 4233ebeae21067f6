package org.loopspec.properties.monitors;

import org.loopspec.loop.Callback;
import org.loopspec.loop.Lane;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.loop.node.NodeLane;

/** Where a callback comes from, as far as a program can tell. The same names serve for Node and for browsers. */
public enum Waitlist {
    TICK,
    MICROTASK,
    /** Node's reports of rejections. */
    REJECTION,
    TIMER,
    PENDING,
    /** A file operation. */
    FILE,
    /** Whatever else Node's poll phase reports: a socket, a port, or another trip through the thread pool. */
    POLL,
    IMMEDIATE,
    CLOSE,
    WINDOW_MESSAGE,
    PORT_MESSAGE,
    URGENT_TASK,
    BACKGROUND_TASK,
    IDLE,
    FRAME,
    /** Any other task of a browser. */
    TASK,
    /** The next step of a browser's running task, such as an event's next listener. */
    REST_OF_TASK,
    BEFORE_EXIT,
    EXIT,
    /** What the host calls for itself, such as the main script or the report of an error. */
    HOST;

    /** Whether the loop itself calls it: in Node from one of libuv's phases, and in a browser from a task source. */
    public boolean isMacrotask() {
        return compareTo(TIMER) >= 0 && compareTo(TASK) <= 0;
    }

    public boolean isIo() {
        return this == FILE || this == POLL;
    }

    /** Whether it runs in the drain or the checkpoint that follows a task. */
    public boolean isDrained() {
        return this == TICK || this == MICROTASK;
    }

    static Waitlist of(Lane lane, Callback callback) {
        String kind = callback.label().kind();
        if (lane instanceof NodeLane node) {
            return switch (node) {
                case TICKS -> TICK;
                case MICROTASKS -> MICROTASK;
                case REJECTIONS -> REJECTION;
                case TIMERS -> TIMER;
                case PENDING -> PENDING;
                case POLL -> kind.startsWith("fs.") ? FILE : POLL;
                case CHECK -> IMMEDIATE;
                case CLOSE -> callback.label().place().isKnown() ? CLOSE : HOST;
                default -> kind.equals("beforeExit") ? BEFORE_EXIT : kind.equals("exit") ? EXIT : HOST;
            };
        }
        return switch ((TaskSource) lane) {
            case MICROTASKS -> MICROTASK;
            case TIMER -> TIMER;
            case POSTED_MESSAGE -> WINDOW_MESSAGE;
            case PORT -> PORT_MESSAGE;
            case SCHEDULER ->
                kind.startsWith("user-blocking") ? URGENT_TASK : kind.startsWith("background") ? BACKGROUND_TASK : TASK;
            case IDLE -> IDLE;
            case RENDERING -> FRAME;
            case RUNNING_TASK -> REST_OF_TASK;
            default -> TASK;
        };
    }
}

package org.loopspec.loop.browser;

import org.loopspec.loop.Lane;

/** Where callbacks wait in a browser: the task sources, and then the lists that are not task queues. */
public enum TaskSource implements Lane {
    PARSER("parser"),
    TIMER("timers"),
    POSTED_MESSAGE("window messages"),
    PORT("port messages"),
    BROADCAST("broadcasts"),
    DOM_MANIPULATION("DOM manipulation"),
    REJECTION("rejections"),
    /** Whatever is done in parallel and ends in a task. Its pieces finish in any order. */
    NETWORKING("networking"),
    USER_INTERACTION("user interaction"),
    SCHEDULER("scheduler"),
    INTERSECTION("intersections"),
    IDLE("idle callbacks"),
    RENDERING("rendering"),
    MICROTASKS("microtasks"),
    /** What an agent has printed or posted, and the other agents have yet to see. */
    OUTBOX("outgoing"),
    /** The later steps of the running task. */
    RUNNING_TASK("running task");

    private final String title;

    TaskSource(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public boolean isTimed() {
        return this == TIMER || this == RENDERING;
    }

    @Override
    public boolean isOfTheDrain() {
        return this == MICROTASKS || this == RUNNING_TASK;
    }
}

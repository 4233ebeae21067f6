package org.loopspec.loop.node;

import org.loopspec.loop.Lane;

/** Where callbacks wait in Node. The first six are libuv's phases, in order. */
public enum NodeLane implements Lane {
    TIMERS("timers"),
    PENDING("pending"),
    PREPARE("idle, prepare"),
    POLL("poll"),
    CHECK("check"),
    CLOSE("close"),
    TICKS("nextTick"),
    MICROTASKS("microtasks"),
    REJECTIONS("rejections"),
    /** What a thread has printed or posted, and the other threads have yet to see. */
    OUTBOX("outgoing"),
    /** The main script and the events of {@code process}, which wait in no queue. */
    PROCESS("process");

    private final String title;

    NodeLane(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public boolean isTimed() {
        return this == TIMERS;
    }

    @Override
    public boolean isOfTheDrain() {
        return this == TICKS || this == MICROTASKS || this == REJECTIONS;
    }
}

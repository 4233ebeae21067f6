package org.loopspec.loop.browser;

/** A way in which Chromium and Firefox leave the standards. */
public enum Deviation {
    /** Both: a callback's exception is reported before its microtasks run. */
    ERROR_BEFORE_MICROTASKS,
    /** Both: mutation observers are called in order of creation. */
    OBSERVERS_IN_CREATION_ORDER,
    /** Both: a mutation that nobody observes does not queue the observers' microtask. */
    ONLY_OBSERVED_MUTATIONS_QUEUE,
    /** Both: ports that were never transferred take turns, rather than deliver in posting order. */
    PORTS_TAKE_TURNS,
    /** Both: the microtasks of a timer's task have its nesting level. */
    MICROTASKS_KEEP_NESTING,
    /** Firefox: the fifth and sixth timers of a chain are clamped too. */
    MAY_CLAMP_EARLY,
    /** Both: no message of a worker arrives once {@code terminate()} has been called. */
    TERMINATE_DROPS_AT_ONCE,
    /** Both count an interval's period from the start of a tick, so it may pass the timers that the tick set. */
    INTERVAL_KEEPS_ITS_PACE,
    /** Rejection events may pass, or be passed by, the other tasks of the DOM manipulation source. */
    REJECTIONS_HAVE_OWN_SOURCE,
    /** Broadcasts travel in parallel, in order with nothing but each other. Even an idle period may come first. */
    BROADCASTS_HAVE_OWN_SOURCE,
    /** Chromium: a worker's broadcast channel may miss what is sent soon after it is made. */
    WORKERS_CHANNEL_MAY_JOIN_LATE,
    /** Chromium: closing a port drops the messages that wait at it. */
    CLOSE_MAY_DROP_MESSAGES,
    /** Firefox: a background tab still gets a frame about once a second. */
    BACKGROUND_MAY_RENDER
}

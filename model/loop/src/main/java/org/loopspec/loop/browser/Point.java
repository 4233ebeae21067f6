package org.loopspec.loop.browser;

/** A place in the processing model. An agent's control is the list of places that its task has still to pass. */
public enum Point {
    /** Not part of any control: an agent is here whenever a callback is on its stack. */
    CALLBACK,
    /** Not part of any control: between tasks, and wherever another agent may get in. */
    SELECT,
    /** The stack empties here. */
    CHECKPOINT,
    MICROTASKS,
    /** Follows a report that no checkpoint may interrupt. */
    REPORTED,
    /** The task goes on with the next of its later steps. */
    RESUME,
    TASK_END,
    FRAME_EVENTS,
    FRAME_CALLBACKS,
    FRAME_LAYOUT,
    FRAME_PAINT
}

package org.loopspec.loop;

/** Something that a loop waits for until a time. */
public sealed interface Awaited {
    /** One of Node's timers, or the list that it heads. */
    record Timer(Callback callback) implements Awaited {}

    /** A list of Node's whose timers have all been cleared. The loop still wakes for it. */
    record ClearedTimer() implements Awaited {}

    /** Node's next pass over its timers, which is at least 1 ms after the last. */
    record NextPass() implements Awaited {}

    /** A task of a browser's agent. */
    record Task(Callback callback, int agent) implements Awaited {}
}

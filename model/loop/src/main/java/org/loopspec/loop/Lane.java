package org.loopspec.loop;

import io.vavr.collection.List;

/** A place where callbacks wait: a queue, a task source or a set of timers. */
public interface Lane {
    String title();

    /** Whether what waits here waits for a time, so that calling it again and again takes time. */
    default boolean isTimed() {
        return false;
    }

    /** What waits in a lane, next first. */
    record Content(Lane lane, List<Callback> callbacks) {}
}

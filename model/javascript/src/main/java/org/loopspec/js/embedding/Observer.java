package org.loopspec.js.embedding;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Value;

/** Hears what the interpreter does, for explanations. It must not change the heap. */
public interface Observer {
    /** A function was called or resumed. */
    default void frameEntered(Site site) {}

    /** A function returned, threw or was suspended. */
    default void frameLeft(Site site) {}

    /** A statement is about to run. */
    default void lineReached(Site site) {}

    /** The line of the program on whose behalf the engine is now at work, if that is known. */
    default @Nullable Site cause() {
        return null;
    }

    default void promiseSettled(Obj promise, boolean fulfilled, Value result) {}

    /** A coroutine began to wait at an {@code await}. */
    default void awaitSuspended(Obj coroutine, Site site) {}

    default void awaitResumed(Obj coroutine) {}
}

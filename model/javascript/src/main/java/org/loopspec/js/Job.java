package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** A microtask: immutable data that can be run. */
public interface Job extends Traceable {
    void run(Vm vm);

    Description describe(Vm vm);

    /** Why a job exists. */
    enum Kind {
        REACTION,
        PASS_THROUGH,
        AWAIT,
        RESOLVE_THENABLE,
        CALLBACK
    }

    /** A job for people: its kind, and the code that it runs if that is the program's. */
    record Description(Kind kind, @Nullable Site site) {}
}

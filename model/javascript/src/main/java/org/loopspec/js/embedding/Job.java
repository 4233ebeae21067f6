package org.loopspec.js.embedding;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Site;
import org.loopspec.js.Traceable;
import org.loopspec.js.Vm;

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

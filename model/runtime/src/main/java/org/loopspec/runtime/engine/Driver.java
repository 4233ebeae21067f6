package org.loopspec.runtime.engine;

import org.loopspec.loop.Environment;

/** Whoever drives a run. Besides making the loop's choices and hearing its events, it deals with the host's APIs. */
public interface Driver extends Environment {
    /** Whether anybody reads what a paint changed, which is costly to work out. */
    default boolean watchesScreen() {
        return true;
    }
}

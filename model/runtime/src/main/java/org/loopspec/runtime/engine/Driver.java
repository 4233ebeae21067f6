package org.loopspec.runtime.engine;

import org.loopspec.loop.Environment;

/** Whoever drives a run. Besides making the loop's choices and hearing its events, it deals with the host's APIs. */
public interface Driver extends Environment {
    /**
     * Whether it may allow runs that the host does not have, as a proof can. Random values are then left open, and the
     * methods below are used.
     */
    default boolean allowsMoreRuns() {
        return false;
    }

    /** Picks one of so many ways to go on, all of which are tried. */
    default int branch(int ways) {
        return 0;
    }

    default OpenNumber.Range rangeOf(OpenNumber number) {
        return number.firstRange();
    }

    /** Whether a timer behaves alike whatever its delay is, so that the delay may be left open. */
    default boolean ignoresDelays() {
        return false;
    }

    /** Whether it makes no difference what is printed. */
    default boolean ignoresText() {
        return false;
    }

    /** Whether anybody reads what a paint changed, which is costly to work out. */
    default boolean watchesScreen() {
        return true;
    }
}

package org.loopspec.loop.time;

/** The choices made so far cannot all hold on this clock, so they lead to no run. */
public final class Impossible extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Impossible() {
        super("the clock does not allow this", null, false, false);
    }
}

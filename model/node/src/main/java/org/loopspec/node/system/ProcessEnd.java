package org.loopspec.node.system;

import org.loopspec.loop.Ending;

/** Ends the process from inside a callback. No {@code catch} or {@code finally} of the program runs. */
public final class ProcessEnd extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Ending ending;

    public ProcessEnd(Ending ending) {
        super(null, null, false, false);
        this.ending = ending;
    }

    public Ending ending() {
        return ending;
    }
}

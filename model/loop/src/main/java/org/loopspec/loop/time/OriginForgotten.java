package org.loopspec.loop.time;

/** The program asked for the absolute time, on a zone that had not kept the start of the run. */
public final class OriginForgotten extends RuntimeException {
    private static final long serialVersionUID = 1;

    OriginForgotten() {
        super("the zone does not keep the origin", null, false, false);
    }
}

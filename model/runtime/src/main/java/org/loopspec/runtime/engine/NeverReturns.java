package org.loopspec.runtime.engine;

/** The running callback is certain never to return, so the loop never gets another turn. */
public final class NeverReturns extends RuntimeException {
    private static final long serialVersionUID = 1;

    public NeverReturns() {
        super(null, null, false, false);
    }
}

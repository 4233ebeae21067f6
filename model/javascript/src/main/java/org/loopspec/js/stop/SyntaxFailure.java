package org.loopspec.js.stop;

import org.loopspec.js.Site;

/** Source text that is not a program. */
public final class SyntaxFailure extends Stop {
    public SyntaxFailure(String message, Site site) {
        super(message, site);
    }
}

package org.loopspec.properties.general;

import org.loopspec.loop.Callback;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;

/** A callback that may do anything. It equals only itself. */
final class Anything implements Callback {
    private static final Place SOMEWHERE = new Place("any program", 1);

    private final String kind;
    private final boolean isReport;

    Anything(String kind) {
        this(kind, false);
    }

    private Anything(String kind, boolean isReport) {
        this.kind = kind;
        this.isReport = isReport;
    }

    /** The listeners of an uncaught error. They do not throw: in Node that ends the process, and a browser only logs it. */
    static Anything report(String kind) {
        return new Anything(kind, true);
    }

    static boolean isReport(Callback callback) {
        return callback instanceof Anything anything && anything.isReport;
    }

    @Override
    public Label label() {
        return new Label(kind, "", SOMEWHERE);
    }
}

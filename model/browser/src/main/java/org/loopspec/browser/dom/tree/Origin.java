package org.loopspec.browser.dom.tree;

import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** Where the parser found an element, or for a script its text. Both count from 1. */
public record Origin(int line, int column) implements Traceable {
    private static final Origin NOWHERE = new Origin(0, 0);

    public static Origin of(Node element) {
        Origin origin = element.part(Origin.class);
        return origin == null ? NOWHERE : origin;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(line);
        tracer.integer(column);
    }
}

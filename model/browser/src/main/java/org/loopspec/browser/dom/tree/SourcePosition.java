package org.loopspec.browser.dom.tree;

import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** Where the parser found an element, or for a script its text. Both count from 1. */
public record SourcePosition(int line, int column) implements Traceable {
    private static final SourcePosition NOWHERE = new SourcePosition(0, 0);

    public static SourcePosition of(Node element) {
        SourcePosition origin = element.part(SourcePosition.class);
        return origin == null ? NOWHERE : origin;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(line);
        tracer.integer(column);
    }
}

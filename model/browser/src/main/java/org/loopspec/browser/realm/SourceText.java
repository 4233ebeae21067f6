package org.loopspec.browser.realm;

import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** The text of a script or a page, and the name that its lines go by. */
public record SourceText(String file, String text) implements Traceable {
    @Override
    public void trace(Tracer tracer) {
        tracer.text(file);
        tracer.integer(text.hashCode());
    }
}

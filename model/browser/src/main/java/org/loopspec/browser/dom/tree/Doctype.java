package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNullElse;

import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** What a doctype holds beside its name. */
public record Doctype(String publicId, String systemId) implements Traceable {
    public static final Doctype PLAIN = new Doctype("", "");

    public static Doctype of(Node doctype) {
        return requireNonNullElse(doctype.part(Doctype.class), PLAIN);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(publicId);
        tracer.text(systemId);
    }
}

package org.loopspec.browser.realm;

import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/**
 * Where a realm's document or script came from.
 *
 * @param base what relative addresses are resolved against, which a blank page takes from its creator
 */
public record Address(String url, String base, String origin) implements Traceable {
    public static final String BLANK = "about:blank";

    /** That of a document that belongs to its creator, such as a blank or {@code srcdoc} one. */
    public Address inheritedBy(String otherUrl) {
        return new Address(otherUrl, base, origin);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(url);
        tracer.text(base);
        tracer.text(origin);
    }
}

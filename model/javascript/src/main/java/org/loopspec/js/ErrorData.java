package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The slots that mark an object as an error, with the place where it was made. */
public record ErrorData(@Nullable Site site) implements Slots {
    @Override
    public void trace(Tracer tracer) {
        tracer.item(site);
    }
}

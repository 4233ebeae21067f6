package org.loopspec.js.stop;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Site;

/** Ends a run in a way that the program cannot catch. */
public abstract sealed class Stop extends RuntimeException permits NotModelled, LimitExceeded, SyntaxFailure {
    private transient @Nullable Site site;

    Stop(String message, @Nullable Site site) {
        super(message, null, false, false);
        this.site = site;
    }

    /** The place in the program that caused it, if any. */
    public final @Nullable Site site() {
        return site;
    }

    /** Gives it a place, unless it has one in the program. A place in the host's own code gives way to the caller's. */
    public final Stop locate(@Nullable Site place) {
        if (site == null || (site.isHost() && place != null && !place.isHost())) {
            site = place;
        }
        return this;
    }

    /** The file, or the empty string if unknown. */
    public final String file() {
        return site == null ? "" : site.file();
    }

    /** The line, or 0 if unknown. */
    public final int line() {
        return site == null ? 0 : site.line();
    }
}

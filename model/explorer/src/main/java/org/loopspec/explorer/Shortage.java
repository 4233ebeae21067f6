package org.loopspec.explorer;

import java.util.Locale;

/** What ran out before a search was complete. */
public enum Shortage {
    STATES,
    STEPS,
    OUTCOMES,
    MEMORY,
    TIMEOUT,
    /** Not a budget: the user asked the search to stop. */
    INTERRUPT;

    /** Its name in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

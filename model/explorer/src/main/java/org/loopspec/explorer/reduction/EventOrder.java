package org.loopspec.explorer.reduction;

import java.util.HashMap;
import java.util.Map;

/**
 * Guesses which event is best explored first from a state: one that has no race, for then no other need be. Events
 * that run the same code tend to be alike in that. A wrong guess costs only time.
 */
final class EventOrder {
    /** An event whose kind has had races less often than this is tried without a look at the others. */
    static final double GOOD_ENOUGH = 0.1;

    /** More than any {@link #risk}. */
    static final double LAST = 3;

    private static final class Tally {
        int tries;
        int raced;
    }

    private final Map<Long, Tally> tallies = new HashMap<>();

    void note(long signature, boolean raced) {
        Tally tally = tallies.computeIfAbsent(signature, unused -> new Tally());
        tally.tries++;
        tally.raced += raced ? 1 : 0;
    }

    /**
     * The share of such events that had races. A negative signature is that of an event which moves a count: those race
     * for the last place, and are best left until they are all that there is.
     */
    double risk(long signature) {
        Tally tally = tallies.get(signature);
        return signature < 0 ? 2 : tally == null ? 0 : (double) tally.raced / tally.tries;
    }
}

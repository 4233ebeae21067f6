package org.loopspec.checker.untimed;

import java.util.HashSet;
import java.util.Set;
import org.loopspec.js.Site;

/**
 * What an untimed search leaves out. Each of these that turns out to matter is taken back in, for another search.
 *
 * @param keepsQueues whether timers of one delay, and immediates, keep their order
 * @param readPushes the calls of {@code push} whose elements are read; those of all others are discarded
 * @param joinsRanges whether states that differ only in the ranges of their numbers have the same key
 */
record Abstraction(boolean keepsQueues, Set<Site> readPushes, Deadlines deadlines, boolean joinsRanges) {
    static final Abstraction COARSEST = new Abstraction(false, Set.of(), Deadlines.NONE, false);
    static final Abstraction RANGES = new Abstraction(false, Set.of(), Deadlines.NONE, true);

    Abstraction keepingQueues() {
        return new Abstraction(true, readPushes, deadlines, joinsRanges);
    }

    Abstraction keeping(Deadlines known) {
        return new Abstraction(keepsQueues, readPushes, known, joinsRanges);
    }

    Abstraction keepingPushesAt(Site site) {
        Set<Site> read = new HashSet<>(readPushes);
        read.add(site);
        return new Abstraction(keepsQueues, read, deadlines, joinsRanges);
    }
}

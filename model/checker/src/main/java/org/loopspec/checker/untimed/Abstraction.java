package org.loopspec.checker.untimed;

import java.util.HashSet;
import java.util.Set;
import org.loopspec.js.Site;

/**
 * What an untimed search leaves out. Each of these that turns out to matter is taken back in, for another search.
 *
 * @param keepsQueues whether timers of one delay, and immediates, keep their order
 * @param readOrders the sites that push elements or add keys whose order is read; that of all others is forgotten
 * @param joinsRanges whether states that differ only in the ranges of their numbers have the same key
 */
record Abstraction(boolean keepsQueues, Set<Site> readOrders, Deadlines deadlines, boolean joinsRanges) {
    static final Abstraction COARSEST = new Abstraction(false, Set.of(), Deadlines.NONE, false);
    static final Abstraction RANGES = new Abstraction(false, Set.of(), Deadlines.NONE, true);

    Abstraction keepingQueues() {
        return new Abstraction(true, readOrders, deadlines, joinsRanges);
    }

    Abstraction keeping(Deadlines known) {
        return new Abstraction(keepsQueues, readOrders, known, joinsRanges);
    }

    Abstraction keepingOrderAt(Site site) {
        Set<Site> read = new HashSet<>(readOrders);
        read.add(site);
        return new Abstraction(keepsQueues, read, deadlines, joinsRanges);
    }
}

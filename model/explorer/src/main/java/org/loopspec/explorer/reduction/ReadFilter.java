package org.loopspec.explorer.reduction;

import java.util.Arrays;
import java.util.BitSet;

/** Leaves out of futures the reads of fixed objects that no event has changed, which are most of what a library does. */
final class ReadFilter {
    private final BitSet changed = new BitSet();
    private final BitSet leftOut = new BitSet();

    void noteChanges(long[] accesses) {
        for (long access : accesses) {
            if (Access.object(access) >= Access.FIRST_FIXED && Access.mode(access) != Access.READ) {
                changed.set(Access.object(access) - Access.FIRST_FIXED);
            }
        }
    }

    long[] filter(long[] accesses) {
        long[] kept = new long[accesses.length];
        int count = 0;
        for (long access : accesses) {
            int fixed = Access.object(access) - Access.FIRST_FIXED;
            if (fixed < 0 || changed.get(fixed)) {
                kept[count++] = access;
            } else {
                leftOut.set(fixed);
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** Whether, since the last call, a read was left out of an object that has turned out to change. */
    boolean takeMistake() {
        boolean mistaken = leftOut.intersects(changed);
        leftOut.clear();
        return mistaken;
    }
}

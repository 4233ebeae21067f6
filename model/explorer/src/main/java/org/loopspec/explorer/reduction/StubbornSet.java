package org.loopspec.explorer.reduction;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The events that have been explored from one state, and their races. A race is an access that conflicts with an
 * explored event and could come before it. A set of events is stubborn if every race of every member has to wait for
 * some member.
 */
final class StubbornSet {
    /** The racing access waits for all of these events. */
    private record Race(int event, BitSet waitsFor) {}

    private final BitSet enabled;
    private final BitSet explored = new BitSet();
    private final List<Race> races = new ArrayList<>();
    private boolean mustBeFull;

    StubbornSet(BitSet enabled) {
        this.enabled = enabled;
    }

    int enabledCount() {
        return enabled.cardinality();
    }

    void explored(int event) {
        explored.set(event);
    }

    void race(int event, BitSet waitsFor) {
        races.add(new Race(event, waitsFor));
    }

    boolean hasRaces() {
        return !races.isEmpty();
    }

    /** Every enabled event is to be explored, whatever the races. */
    void fill() {
        mustBeFull = true;
    }

    /** The events of which one should be explored next. It is empty once some of those explored are a stubborn set. */
    BitSet candidates() {
        BitSet left = (BitSet) enabled.clone();
        left.andNot(explored);
        if (left.isEmpty() || explored.isEmpty() || mustBeFull) {
            return left;
        }
        if (hasStubbornSubset()) {
            return new BitSet();
        }
        for (Race race : races) {
            if (!race.waitsFor.intersects(explored) && race.waitsFor.intersects(left)) {
                left.and(race.waitsFor);
                break;
            }
        }
        return left;
    }

    private boolean hasStubbornSubset() {
        BitSet set = (BitSet) explored.clone();
        for (boolean shrank = true; shrank && !set.isEmpty(); ) {
            shrank = false;
            for (Race race : races) {
                if (set.get(race.event) && !race.waitsFor.intersects(set)) {
                    set.clear(race.event);
                    shrank = true;
                }
            }
        }
        return !set.isEmpty();
    }
}

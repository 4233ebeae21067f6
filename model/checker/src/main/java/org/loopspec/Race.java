package org.loopspec;

import java.util.List;
import java.util.Optional;
import org.loopspec.loop.Place;

/**
 * Two operations that can come in either order, of which one order leads to a failure.
 *
 * @param what what they race for, as the source spells it: a variable, a property or a path; or else a description
 * @param first the one that goes first in the failing run
 * @param second the other, which the failing run may never reach
 */
public record Race(Resource resource, String what, Access first, Access second) {
    /** The kinds of thing that are raced for. */
    public enum Resource {
        /** A variable, a property, or the contents of an object. */
        MEMORY,
        FILE,
        /** A timer, which one access fires and the other clears. */
        TIMER,
        /** The clock, which moves between two readings. */
        CLOCK,
        /** Nothing that the source names: two callbacks, whose order matters to the host or to a promise. */
        ORDER
    }

    /**
     * One of the two operations.
     *
     * @param action a call or a callback, such as "fs.mkdir"; empty for a plain read or write
     * @param callers the program's own lines that led to it, nearest first, through awaits and callbacks
     * @param after the timer or I/O whose callback it is part of, for one that is not itself such a thing
     */
    public record Access(Place place, boolean writes, String action, List<Place> callers, Optional<Access> after) {}
}

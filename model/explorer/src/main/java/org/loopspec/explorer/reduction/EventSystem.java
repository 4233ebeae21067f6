package org.loopspec.explorer.reduction;

import java.util.BitSet;
import java.util.List;
import org.loopspec.explorer.Key;

/**
 * A system in which events wait, and any one that is not blocked may happen next. States with equal keys must number
 * their events and their objects alike.
 *
 * @param <S> a state between two events
 */
public interface EventSystem<S> {
    Key key(S state);

    /** Every event that waits, by its number, in the order in which they are best tried. */
    int[] events(S state);

    boolean isEnabled(S state, int event);

    /** Adds to a set some other events, each of which must happen or be cancelled before this one can. */
    void addBlockers(S state, int event, BitSet set);

    /** Each of the ways in which an enabled event can go. */
    List<Firing<S>> fire(S state, int event);
}

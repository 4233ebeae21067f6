package org.loopspec.explorer.reduction;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A state on the path of the search, with what has been explored from it so far. */
final class Frame<S> {
    final S state;
    final StubbornSet set;
    final Future.Builder future = new Future.Builder();

    /** The events in the order in which they are best tried, and by number the signatures that are known. */
    final int[] events;

    final long[] signatures;

    /** The events that were fired only to see what they do. */
    final Map<Integer, List<Firing<S>>> fired = new HashMap<>();

    /** The event that is being explored, the firing of it, and the firings that are left. */
    int event = -1;

    @Nullable
    Firing<S> firing;

    Iterator<Firing<S>> firings = List.<Firing<S>>of().iterator();
    int exploredCount;

    private final EventSystem<S> system;

    Frame(EventSystem<S> system, S state) {
        this.system = system;
        this.state = state;
        this.events = system.events(state);
        this.signatures = new long[events.length];
        BitSet enabled = new BitSet();
        for (int waiting : events) {
            enabled.set(waiting, system.isEnabled(state, waiting));
        }
        this.set = new StubbornSet(enabled);
    }

    /** Takes in the current event's own footprint, of which the given accesses may matter to earlier states. */
    void addOwn(Firing.Footprint footprint, long[] accesses) {
        BitSet self = new BitSet();
        self.set(event);
        future.add(new Future.Group(self, footprint.signals(), accesses));
        BitSet hindered = footprint.hindered();
        for (int other = hindered.nextSetBit(0); other >= 0; other = hindered.nextSetBit(other + 1)) {
            BitSet waitsFor = new BitSet();
            addWithBlockers(other, waitsFor);
            if (!waitsFor.get(event)) {
                set.race(event, waitsFor);
            }
        }
    }

    /** Takes in the future of the state that the current event led to, and finds the event's races in it. */
    void addLater(Firing.Footprint footprint, Firing.Next<S> next, Future later) {
        Predecessors predecessors = new Predecessors(next);
        for (Future.Group group : later.groups) {
            long[] accesses = Accesses.renumbered(group.accesses, next.objects());
            if (accesses.length == 0) {
                continue;
            }
            BitSet after = predecessors.of(group.after);
            if (!after.get(event) && Accesses.conflict(footprint.accesses(), accesses)) {
                set.race(event, (BitSet) after.clone());
            }
            // Only now does a change of a signal make this event something to wait for, since it may race for that too.
            long[] signals = Accesses.renumbered(group.signals, next.objects());
            if (after.get(event) || Accesses.changesAny(footprint.accesses(), signals)) {
                after.set(event);
                signals = Accesses.union(signals, footprint.signals());
            }
            future.add(new Future.Group(after, signals, accesses));
        }
    }

    private void addWithBlockers(int waiting, BitSet events) {
        events.set(waiting);
        system.addBlockers(state, waiting, events);
    }

    /**
     * Turns events of the next state into the events of this one that they wait for. Along a queue each set of events
     * contains the one before it, so only the difference is turned. Otherwise a queue would take cubic time.
     */
    private final class Predecessors {
        private final Firing.Next<S> next;
        private final BitSet difference = new BitSet();
        private final BitSet turned = new BitSet();
        private BitSet previous = new BitSet(0);

        Predecessors(Firing.Next<S> next) {
            this.next = next;
        }

        BitSet of(BitSet later) {
            difference.clear();
            difference.or(later);
            difference.andNot(previous);
            if (difference.cardinality() + previous.cardinality() != later.cardinality()) {
                difference.or(later);
                turned.clear();
            }
            for (int i = difference.nextSetBit(0); i >= 0; i = difference.nextSetBit(i + 1)) {
                int origin = next.origins().applyAsInt(i);
                addWithBlockers(origin == Firing.NEW ? event : origin, turned);
            }
            previous = later;
            return (BitSet) turned.clone();
        }
    }
}

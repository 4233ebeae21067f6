package org.loopspec.checker.untimed;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.run.Snapshot;
import org.loopspec.checker.run.World;
import org.loopspec.explorer.Key;
import org.loopspec.js.Fingerprinter;
import org.loopspec.js.Obj;
import org.loopspec.js.Untraced;
import org.loopspec.loop.Backlog;
import org.loopspec.loop.Backlog.Macrotask;
import org.loopspec.loop.Sink;
import org.loopspec.runtime.engine.OpenNumber;

/**
 * A world between two macrotasks. Its events are the macrotasks, numbered in their {@link CanonicalOrder}, so that equal
 * workers make equal states. The last event is the loop's finishing.
 */
final class UntimedState {
    /** The {@link Deadlines} of a state's macrotasks and of its finishing. */
    record Timing(ToLongFunction<Macrotask> deadline, long finish) {}

    @Untraced("the sink walks its heap")
    final World world;

    final Backlog backlog;
    final int monitor;
    final Macrotask[] macrotasks;

    /** The events in the order of the backlog. */
    @Untraced("it only orders the search")
    final int[] listed;

    /** By event, or null if no long timer is set. */
    final long @Nullable [] deadlines;

    @Untraced("it is the result")
    final Key key;

    @Untraced("it is the result")
    final Fingerprinter numbers;

    @Untraced("it is the result")
    final List<OpenNumber> openNumbers;

    @Untraced("it is the same for a whole search")
    private final Abstraction abstraction;

    /** For each macrotask in a queue whose order is kept: its place there from 1, and the first of that queue. */
    private final int[] places;

    @Untraced("the queues and the places decide it")
    private final int[] heads;

    UntimedState(UntimedSystem system, World given, int monitor, Timing timing, boolean isRoot) {
        this.backlog = given.loop().backlog().get();
        this.monitor = monitor;
        this.abstraction = system.abstraction();
        List<Macrotask> all = backlog.macrotasks();
        int count = all.size();
        long[] ranks = system.order().ranks(all, given.heap());
        for (int i = 0; i < count; i++) {
            // The low bits hold the position, so that one sort of numbers is enough.
            ranks[i] = ranks[i] << 32 | i;
        }
        Arrays.sort(ranks);
        this.macrotasks = new Macrotask[count];
        this.listed = new int[count];
        for (int event = 0; event < count; event++) {
            macrotasks[event] = all.get((int) ranks[event]);
            listed[(int) ranks[event]] = event;
        }
        this.places = new int[count];
        this.heads = new int[count];
        if (abstraction.keepsQueues()) {
            lineUp();
        }
        this.deadlines = abstraction.deadlines().anyIsLong(all) ? deadlinesOf(timing) : null;
        Snapshot.Untimed snapshot = Snapshot.untimed(given, isRoot, abstraction.joinsRanges(), this::describe);
        this.world = snapshot.world();
        this.key = snapshot.key();
        this.numbers = snapshot.numbers();
        this.openNumbers = snapshot.openNumbers();
    }

    private void lineUp() {
        Map<Long, Integer> lasts = new HashMap<>();
        for (int event : listed) {
            if (macrotasks[event].queue() != Backlog.UNORDERED) {
                Integer previous = lasts.put(macrotasks[event].queue(), event);
                places[event] = previous == null ? 1 : places[previous] + 1;
                heads[event] = previous == null ? event : heads[previous];
            }
        }
    }

    private long[] deadlinesOf(Timing timing) {
        long[] all = new long[finish() + 1];
        Arrays.setAll(all, event -> event == finish() ? timing.finish : timing.deadline.applyAsLong(macrotasks[event]));
        return all;
    }

    private void describe(Sink sink) {
        sink.number(monitor);
        sink.number(backlog.handles());
        sink.number(macrotasks.length);
        for (int event = 0; event < macrotasks.length; event++) {
            Macrotask macrotask = macrotasks[event];
            sink.callback(macrotask.callback());
            sink.number(macrotask.lane().title().hashCode() * 4L
                    + (macrotask.keepsAlive() ? 1 : 0)
                    + (macrotask.isRequest() ? 2 : 0));
            sink.number(macrotask.queue());
            sink.number(macrotask.delay());
            sink.number(places[event]);
        }
        for (int event = 0; deadlines != null && event <= finish(); event++) {
            sink.number(deadlines[event]);
        }
    }

    /** The number of the event in which the loop finishes. */
    int finish() {
        return macrotasks.length;
    }

    /** An event's position in the backlog, which is the same whenever the run is taken. */
    int positionOf(int event) {
        int position = 0;
        while (position < listed.length && listed[position] != event) {
            position++;
        }
        return position;
    }

    int eventAt(int position) {
        return position < listed.length ? listed[position] : finish();
    }

    boolean has(Obj object) {
        return numbers.isFixed(object) || numbers.numberOf(object) >= 0;
    }

    boolean isEnabled(int event) {
        if (event < finish() && deadlines == null) {
            return places[event] <= 1;
        }
        BitSet blockers = new BitSet(0);
        addBlockers(event, blockers);
        return blockers.isEmpty() && (event < finish() || backlog.handles() <= 0);
    }

    void addBlockers(int event, BitSet set) {
        if (event == finish()) {
            for (int other = 0; other < event; other++) {
                if (macrotasks[other].keepsAlive()) {
                    set.set(other);
                }
            }
            return;
        }
        if (places[event] > 1) {
            set.set(heads[event]);
        }
        if (deadlines != null && abstraction.deadlines().isLong(macrotasks[event])) {
            for (int other = 0; other <= finish(); other++) {
                if (abstraction.deadlines().isNear(deadlines[other]) && (other < finish() || isEnabled(other))) {
                    set.set(other);
                }
            }
        }
    }
}

package org.loopspec.checker.untimed;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.loopspec.checker.run.Snapshot;
import org.loopspec.checker.run.World;
import org.loopspec.explorer.Key;
import org.loopspec.js.Fingerprinter;
import org.loopspec.js.Glance;
import org.loopspec.js.Obj;
import org.loopspec.loop.Backlog;
import org.loopspec.loop.Backlog.Macrotask;
import org.loopspec.runtime.engine.OpenNumber;
import org.loopspec.runtime.engine.Task;

/**
 * A world between two macrotasks. Its events are the macrotasks, numbered in an order that depends on what they are and
 * not on when they were queued, so that equal workers make equal states. The last event is the loop's finishing.
 */
final class UntimedState {
    final World world;
    final Backlog backlog;
    final int monitor;
    final Macrotask[] macrotasks;

    /** The events in the order of the backlog. */
    final int[] listed;

    /** For each macrotask, the first of its queue if it has to wait for that one, or else -1. */
    final int[] heads;

    final Key key;
    final Fingerprinter numbers;
    final List<OpenNumber> openNumbers;

    UntimedState(World given, Backlog backlog, int monitor, Abstraction abstraction, boolean isRoot) {
        List<Macrotask> all = backlog.macrotasks();
        int count = all.size();
        int[] places = new int[count];
        int[] firsts = new int[count];
        long[] ranks = new long[count];
        Map<Long, int[]> queues = new HashMap<>();
        for (int i = 0; i < count; i++) {
            Macrotask macrotask = all.get(i);
            firsts[i] = i;
            if (abstraction.keepsQueues() && macrotask.queue() != Backlog.UNORDERED) {
                int[] firstAndLength = queues.getOrDefault(macrotask.queue(), new int[] {i, 0});
                queues.put(macrotask.queue(), firstAndLength);
                firsts[i] = firstAndLength[0];
                places[i] = ++firstAndLength[1];
            }
            long rank = count > 1 && macrotask.callback() instanceof Task task ? Glance.at(task, given.heap()) : 0;
            ranks[i] = (rank + places[i]) << 32 | i;
        }
        Arrays.sort(ranks);
        this.backlog = backlog;
        this.monitor = monitor;
        this.macrotasks = new Macrotask[count];
        this.listed = new int[count];
        this.heads = new int[count];
        for (int event = 0; event < count; event++) {
            macrotasks[event] = all.get((int) ranks[event]);
            listed[(int) ranks[event]] = event;
        }
        for (int i = 0; i < count; i++) {
            heads[listed[i]] = firsts[i] == i ? -1 : listed[firsts[i]];
        }
        Snapshot.Untimed snapshot = Snapshot.untimed(given, isRoot, abstraction.joinsRanges(), sink -> {
            sink.number(monitor);
            sink.number(backlog.handles());
            sink.number(count);
            for (int event = 0; event < count; event++) {
                Macrotask macrotask = macrotasks[event];
                sink.callback(macrotask.callback());
                sink.number(macrotask.lane().title().hashCode() * 2L + (macrotask.keepsAlive() ? 1 : 0));
                // An interval differs from a timeout in its queue, if in nothing else.
                sink.number(abstraction.keepsQueues() ? macrotask.queue() : Long.signum(macrotask.queue()));
                sink.number(places[(int) ranks[event]]);
            }
        });
        this.world = snapshot.world();
        this.key = snapshot.key();
        this.numbers = snapshot.numbers();
        this.openNumbers = snapshot.openNumbers();
    }

    /** The number of the event in which the loop finishes. */
    int finish() {
        return macrotasks.length;
    }

    boolean has(Obj object) {
        return numbers.isFixed(object) || numbers.numberOf(object) >= 0;
    }

    boolean isEnabled(int event) {
        if (event < finish()) {
            return heads[event] < 0;
        }
        for (Macrotask macrotask : macrotasks) {
            if (macrotask.keepsAlive()) {
                return false;
            }
        }
        return backlog.handles() <= 0;
    }
}

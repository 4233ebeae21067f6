package org.loopspec.js.builtins.collection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.Limits;

/**
 * The slots of a Map, Set, WeakMap or WeakSet: a hash table in insertion order, kept in flat arrays so that a copy is
 * cheap. A set's values are its keys. Each entry has a ticket, which only grows; iterators remember tickets, and so
 * survive deletion and compaction.
 */
public final class Table implements Slots {
    private static final int SMALLEST = 4;

    /** Which class a table belongs to. */
    public enum Kind {
        MAP("Map"),
        SET("Set"),
        WEAK_MAP("WeakMap"),
        WEAK_SET("WeakSet");

        private final String className;

        Kind(String className) {
            this.className = className;
        }

        public String className() {
            return className;
        }
    }

    /** One key and its value. */
    public record Entry(Value key, Value value, long ticket) {}

    private final Kind kind;
    private @Nullable Entry[] entries = new Entry[SMALLEST];
    private long[] tickets = new long[SMALLEST];

    /** Open addressing: a position in {@link #entries} plus one, or zero for a free bucket. */
    private int[] buckets = new int[2 * SMALLEST];

    private int first;
    private int end;
    private int size;
    private long nextTicket;
    private int openIterators;

    public Table(Kind kind) {
        this.kind = kind;
    }

    /** A key as tables hold it: fixed if it was symbolic, and never -0. */
    public static Value canonical(Vm vm, Value key) {
        Value settled = vm.settle(key);
        return settled instanceof Num number && number.value() == 0 ? Num.of(0) : settled;
    }

    public Kind kind() {
        return kind;
    }

    public int size() {
        return size;
    }

    /** The entries as they are now, in order. */
    public List<Entry> entries() {
        return entriesFrom(0);
    }

    List<Entry> entriesFrom(long ticket) {
        List<Entry> live = new ArrayList<>();
        for (Entry entry = next(ticket); entry != null; entry = next(entry.ticket + 1)) {
            live.add(entry);
        }
        return live;
    }

    /** The value under a {@link #canonical} key, or null. */
    public @Nullable Value get(Value key) {
        Entry entry = entryIn(bucketOf(key));
        return entry == null ? null : entry.value;
    }

    /** The first entry with this ticket or a later one, or null. */
    @Nullable
    Entry next(long ticket) {
        int found = Arrays.binarySearch(tickets, first, end, ticket);
        for (int i = found < 0 ? -found - 1 : found; i < end; i++) {
            if (entries[i] != null) {
                return entries[i];
            }
        }
        return null;
    }

    /** Stores a value under a {@link #canonical} key. */
    public void put(Value key, Value value) {
        int bucket = bucketOf(key);
        Entry old = entryIn(bucket);
        if (old != null) {
            entries[buckets[bucket] - 1] = new Entry(key, value, old.ticket);
            return;
        }
        if (end == entries.length) {
            Limits.checkArrayLength(size + 1L);
            rebuild(entries());
        }
        append(new Entry(key, value, nextTicket++));
    }

    void remove(Value key) {
        int position = buckets[bucketOf(key)] - 1;
        if (position >= 0) {
            entries[position] = null;
            size--;
            while (first < end && entries[first] == null) {
                first++;
            }
            if (size < entries.length / 16) {
                rebuild(entries());
            }
        }
    }

    void clear() {
        rebuild(List.of());
    }

    void countIterators(int change) {
        openIterators += change;
    }

    private @Nullable Entry entryIn(int bucket) {
        return buckets[bucket] == 0 ? null : entries[buckets[bucket] - 1];
    }

    /** The bucket of a key, or the free one where it would go. */
    private int bucketOf(Value key) {
        int mask = buckets.length - 1;
        int bucket = (key.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
        for (; buckets[bucket] != 0; bucket = (bucket + 1) & mask) {
            Entry entry = entryIn(bucket);
            if (entry != null && entry.key.equals(key)) {
                break;
            }
        }
        return bucket;
    }

    private void append(Entry entry) {
        int bucket = bucketOf(entry.key);
        entries[end] = entry;
        tickets[end] = entry.ticket;
        buckets[bucket] = ++end;
        size++;
    }

    private void rebuild(List<Entry> live) {
        int capacity = Math.max(SMALLEST, Integer.highestOneBit(3 * live.size()));
        entries = new Entry[capacity];
        tickets = new long[capacity];
        buckets = new int[2 * capacity];
        first = 0;
        end = 0;
        size = 0;
        for (Entry entry : live) {
            append(entry);
        }
    }

    @Override
    public Table copy() {
        Table copy = new Table(kind);
        copy.entries = entries.clone();
        copy.tickets = tickets.clone();
        copy.buckets = buckets.clone();
        copy.first = first;
        copy.end = end;
        copy.size = size;
        copy.nextTicket = nextTicket;
        copy.openIterators = openIterators;
        return copy;
    }

    /** Tickets matter only to iterators. Without one, tables with different histories are the same state. */
    @Override
    public void trace(Tracer tracer) {
        boolean watched = openIterators > 0;
        tracer.constant(kind);
        tracer.integer(size);
        tracer.integer(watched ? nextTicket : -1);
        for (int i = first; i < end; i++) {
            Entry entry = entries[i];
            if (entry != null) {
                tracer.value(entry.key);
                tracer.value(entry.value);
                tracer.integer(watched ? entry.ticket : 0);
            }
        }
    }
}

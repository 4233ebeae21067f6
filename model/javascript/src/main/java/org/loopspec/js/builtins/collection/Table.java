package org.loopspec.js.builtins.collection;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Elements;
import org.loopspec.js.Num;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * The slots of a Map, Set, WeakMap or WeakSet: a hash table in insertion order, kept in pages so that a copy is
 * cheap. A set's values are its keys. Each entry has a ticket, which only grows; iterators remember tickets, and so
 * survive deletion and compaction.
 */
public final class Table implements Slots {
    private static final int SMALLEST = 4;

    /** With more entries, a table is digested page by page, and the places of deleted entries count too. */
    private static final int LARGEST_DIGESTED_WHOLE = 512;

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
    /** The key and the value of each entry in turn, or two holes where one was deleted. */
    private Elements entries = new Elements();

    private PagedInts tickets = new PagedInts(SMALLEST);

    /** Open addressing: the position of an entry plus one, or zero for a free bucket. */
    @Untraced("an index of the entries")
    private PagedInts buckets = new PagedInts(2 * SMALLEST);

    @Untraced("it only decides when the index is rebuilt")
    private int capacity = SMALLEST;

    private int first;
    private int end;
    private int size;
    private int nextTicket;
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
        int position = buckets.get(bucketOf(key)) - 1;
        return position < 0 ? null : entries.get(2L * position + 1);
    }

    /** The first entry with this ticket or a later one, or null. */
    @Nullable
    Entry next(long ticket) {
        for (int i = positionOf(ticket); i < end; i++) {
            Value key = keyAt(i);
            if (key != null) {
                return new Entry(key, valueAt(i), tickets.get(i));
            }
        }
        return null;
    }

    private int positionOf(long ticket) {
        // Tickets grow by at least one from each position to the next, and by just one until the table is rebuilt.
        int low = (int) Math.max(first, end - (nextTicket - ticket));
        if (low >= end || tickets.get(low) >= ticket) {
            return low;
        }
        for (int high = end; low < high; ) {
            int middle = (low + high) >>> 1;
            if (tickets.get(middle) < ticket) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Stores a value under a {@link #canonical} key, and says whether the key is new. */
    public boolean put(Value key, Value value) {
        int bucket = bucketOf(key);
        int position = buckets.get(bucket) - 1;
        if (position >= 0) {
            entries.set(2 * position + 1, value);
            return false;
        }
        if (end == capacity) {
            rebuild(size);
            bucket = bucketOf(key);
        }
        append(bucket, key, value, nextTicket++);
        return true;
    }

    void remove(Value key) {
        int position = buckets.get(bucketOf(key)) - 1;
        if (position >= 0) {
            entries.set(2 * position, null);
            entries.set(2 * position + 1, null);
            size--;
            while (first < end && keyAt(first) == null) {
                first++;
            }
            if (size < capacity / 16) {
                rebuild(size);
            }
        }
    }

    void clear() {
        first = end;
        rebuild(0);
    }

    void countIterators(int change) {
        openIterators += change;
    }

    private @Nullable Value keyAt(int position) {
        return entries.get(2L * position);
    }

    private Value valueAt(int position) {
        return requireNonNull(entries.get(2L * position + 1));
    }

    /** The bucket of a key, or the free one where it would go. */
    private int bucketOf(Value key) {
        int mask = 2 * capacity - 1;
        for (int bucket = (key.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
                ;
                bucket = (bucket + 1) & mask) {
            int position = buckets.get(bucket) - 1;
            if (position < 0 || key.equals(keyAt(position))) {
                return bucket;
            }
        }
    }

    private void append(int bucket, Value key, Value value, int ticket) {
        entries.set(2 * end, key);
        entries.set(2 * end + 1, value);
        tickets.set(end, ticket);
        buckets.set(bucket, ++end);
        size++;
    }

    private void rebuild(int live) {
        Elements oldEntries = entries;
        PagedInts oldTickets = tickets;
        int from = first;
        int to = end;
        capacity = Math.max(SMALLEST, Integer.highestOneBit(3 * live));
        entries = new Elements();
        tickets = new PagedInts(capacity);
        buckets = new PagedInts(2 * capacity);
        first = 0;
        end = 0;
        size = 0;
        for (int i = from; i < to; i++) {
            Value key = oldEntries.get(2L * i);
            if (key != null) {
                append(bucketOf(key), key, requireNonNull(oldEntries.get(2L * i + 1)), oldTickets.get(i));
            }
        }
    }

    /** A table with the same entries, which shares nothing with this one. */
    Table duplicate() {
        Table duplicate = new Table(kind);
        entries().forEach(entry -> duplicate.put(entry.key, entry.value));
        return duplicate;
    }

    @Override
    public Table copy() {
        Table copy = new Table(kind);
        copy.entries = entries.copy();
        copy.tickets = tickets.copy();
        copy.buckets = buckets.copy();
        copy.capacity = capacity;
        copy.first = first;
        copy.end = end;
        copy.size = size;
        copy.nextTicket = nextTicket;
        copy.openIterators = openIterators;
        return copy;
    }

    /** Keys that are objects keep their order, since nothing here can sort them. */
    @Override
    public void traceInAnyOrder(Tracer tracer) {
        if (openIterators > 0 || size > LARGEST_DIGESTED_WHOLE) {
            tracer.item(this);
            return;
        }
        List<Entry> sorted = entries();
        sorted.sort(Comparator.comparingLong(entry -> AccessLog.partOfEntry(entry.key)));
        tracer.constant(kind);
        tracer.integer(size);
        for (Entry entry : sorted) {
            tracer.value(entry.key);
            tracer.value(entry.value);
        }
    }

    /** Tickets matter only to iterators. Without one, small tables with different histories are the same state. */
    @Override
    public void trace(Tracer tracer) {
        boolean watched = openIterators > 0;
        tracer.constant(kind);
        tracer.integer(size);
        tracer.integer(watched ? nextTicket : -1);
        if (size > LARGEST_DIGESTED_WHOLE && !watched) {
            entries.trace(tracer);
            return;
        }
        for (int i = first; i < end; i++) {
            if (keyAt(i) != null) {
                tracer.value(keyAt(i));
                tracer.value(valueAt(i));
                tracer.integer(watched ? tickets.get(i) : 0);
            }
        }
    }
}

package org.loopspec.loop.time;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;

/** Things that fall due at symbolic moments, earliest first and, among equals, in order of entry. */
public final class Agenda<T> {
    /** One thing. Serial numbers grow in order of entry. */
    public record Entry<T>(Moment due, long serial, T value) {
        public Bound precedes(Entry<T> other) {
            return serial <= other.serial ? due.notAfter(other.due) : due.before(other.due);
        }
    }

    /** Sorted by concrete time, which on a symbolic clock is by offset. */
    private final TreeSet<Entry<T>> entries;

    private final long nextSerial;

    private Agenda(TreeSet<Entry<T>> entries, long nextSerial) {
        this.entries = entries;
        this.nextSerial = nextSerial;
    }

    public static <T> Agenda<T> empty() {
        return new Agenda<T>(TreeSet.empty(Agenda::compare), 0);
    }

    private static int compare(Entry<?> a, Entry<?> b) {
        int byTime = Long.compare(a.due.millis(), b.due.millis());
        return byTime != 0 ? byTime : Long.compare(a.serial, b.serial);
    }

    /** The entry that this value gets if it is the next to be added. The moment is on the loop's clock. */
    public Entry<T> entry(Moment due, T value) {
        return new Entry<>(due, nextSerial, value);
    }

    public Agenda<T> add(Entry<T> entry) {
        return new Agenda<>(entries.add(entry), entry.serial + 1);
    }

    public Agenda<T> remove(Entry<T> entry) {
        return new Agenda<>(entries.remove(entry), nextSerial);
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    /** The first entry by a concrete clock. */
    public Entry<T> head() {
        return entries.head();
    }

    public List<Entry<T>> inOrderOfEntry() {
        return entries.toList().sorted((a, b) -> Long.compare(a.serial, b.serial));
    }

    /** The entries that may be first: those that no other beats in both its reading and its offset. */
    public List<Entry<T>> contenders(Clock clock) {
        if (isEmpty() || clock.isConcrete()) {
            return isEmpty() ? List.empty() : List.of(entries.head());
        }
        List<Entry<T>> found = List.empty();
        for (Entry<T> entry : entries) {
            if (found.isEmpty()
                    || !clock.ordersReadings()
                    || entry.due.reading().index() < found.head().due.reading().index()) {
                found = found.prepend(entry);
            }
        }
        return found.reverse();
    }
}

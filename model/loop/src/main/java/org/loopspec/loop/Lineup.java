package org.loopspec.loop;

import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** A first-in first-out queue of callbacks with data, from which any member can be removed in logarithmic time. */
public final class Lineup<V> {
    /** A member. Serial numbers grow in order of arrival. */
    public record Entry<V>(long serial, Callback callback, V value) {}

    private final Map<Callback, Entry<V>> members;
    private final TreeSet<Entry<V>> order;
    private final long nextSerial;

    private Lineup(Map<Callback, Entry<V>> members, TreeSet<Entry<V>> order, long nextSerial) {
        this.members = members;
        this.order = order;
        this.nextSerial = nextSerial;
    }

    public static <V> Lineup<V> empty() {
        return new Lineup<V>(HashMap.empty(), TreeSet.empty((a, b) -> Long.compare(a.serial, b.serial)), 0);
    }

    /** Puts the callback last, even if it is a member already. */
    public Lineup<V> append(Callback callback, V value) {
        return with(new Entry<>(nextSerial, callback, value), nextSerial + 1);
    }

    /** Changes a member's data and keeps its place. */
    public Lineup<V> update(Callback callback, V value) {
        return with(new Entry<>(members.get(callback).get().serial, callback, value), nextSerial);
    }

    private Lineup<V> with(Entry<V> entry, long next) {
        Lineup<V> others = remove(entry.callback);
        return new Lineup<>(others.members.put(entry.callback, entry), others.order.add(entry), next);
    }

    public Lineup<V> remove(Callback callback) {
        Option<Entry<V>> entry = members.get(callback);
        return entry.isEmpty() ? this : new Lineup<>(members.remove(callback), order.remove(entry.get()), nextSerial);
    }

    public Option<Entry<V>> entry(Callback callback) {
        return members.get(callback);
    }

    public Option<V> get(Callback callback) {
        return members.get(callback).map(Entry::value);
    }

    public boolean contains(Callback callback) {
        return members.containsKey(callback);
    }

    public boolean isEmpty() {
        return members.isEmpty();
    }

    public Entry<V> head() {
        return order.head();
    }

    /** The head's serial number, or -1. */
    public long oldest() {
        return isEmpty() ? -1 : head().serial;
    }

    /** Marks the present end of the queue: members that come later have this serial number or a larger one. */
    public long mark() {
        return nextSerial;
    }

    /** Whether some member arrived before the mark was taken. */
    public boolean hasBefore(long mark) {
        return !isEmpty() && head().serial < mark;
    }

    public Iterable<Entry<V>> entries() {
        return isEmpty() ? List.empty() : order;
    }

    /** Describes the members in order, each with its data and the side of the mark that it is on. */
    public void describe(Sink sink, long mark, Consumer<V> describeValue) {
        sink.each(entries(), entry -> {
            sink.callback(entry.callback);
            sink.flag(entry.serial < mark);
            describeValue.accept(entry.value);
        });
    }

    public List<Callback> callbacks() {
        return List.ofAll(entries()).map(Entry::callback);
    }
}

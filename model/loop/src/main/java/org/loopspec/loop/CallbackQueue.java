package org.loopspec.loop;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.function.Consumer;

/** A first-in first-out queue of callbacks with data, from which any member can be removed in logarithmic time. */
public final class CallbackQueue<V> {
    /** A member. Serial numbers grow in order of arrival. */
    public record Entry<V>(long serial, Callback callback, V value) {}

    private final Members<V> members;

    @Untraced("only the order of serial numbers matters, and that is described")
    private final long nextSerial;

    private CallbackQueue(Members<V> members, long nextSerial) {
        this.members = members;
        this.nextSerial = nextSerial;
    }

    public static <V> CallbackQueue<V> empty() {
        return new CallbackQueue<V>(new Members.Few<>(new ArrayList<>()), 0);
    }

    /** Puts the callback last, even if it is a member already. */
    public CallbackQueue<V> append(Callback callback, V value) {
        return with(new Entry<>(nextSerial, callback, value), nextSerial + 1);
    }

    /** Changes a member's data and keeps its place. */
    public CallbackQueue<V> update(Callback callback, V value) {
        return with(new Entry<>(entry(callback).get().serial, callback, value), nextSerial);
    }

    private CallbackQueue<V> with(Entry<V> entry, long next) {
        return new CallbackQueue<>(remove(entry.callback).members.with(entry), next);
    }

    public CallbackQueue<V> remove(Callback callback) {
        Entry<V> entry = members.find(callback);
        return entry == null ? this : new CallbackQueue<>(members.without(entry), nextSerial);
    }

    public Option<Entry<V>> entry(Callback callback) {
        return Option.of(members.find(callback));
    }

    public Option<V> get(Callback callback) {
        return entry(callback).map(Entry::value);
    }

    public boolean contains(Callback callback) {
        return members.find(callback) != null;
    }

    public int size() {
        return members.size();
    }

    public boolean isEmpty() {
        return members.size() == 0;
    }

    public Entry<V> head() {
        return members.first();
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
        return isEmpty() ? Collections.emptyList() : members;
    }

    /** Describes the members in order, each with its data and the side of the mark that it is on. */
    public void describe(Sink sink, long mark, Consumer<V> describeValue) {
        sink.number(members.size());
        for (Entry<V> entry : entries()) {
            sink.callback(entry.callback);
            sink.flag(entry.serial < mark);
            describeValue.accept(entry.value);
        }
    }

    public List<Callback> callbacks() {
        return List.ofAll(entries()).map(Entry::callback);
    }
}

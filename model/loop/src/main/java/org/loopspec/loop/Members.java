package org.loopspec.loop;

import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.TreeSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The members of a {@link CallbackQueue}, by callback and by serial number. A few are kept in an array, and many in trees. */
sealed interface Members<V> extends Iterable<CallbackQueue.Entry<V>> {
    int size();

    CallbackQueue.Entry<V> first();

    CallbackQueue.@Nullable Entry<V> find(Callback callback);

    /** Adds an entry whose callback and serial number are both new. */
    Members<V> with(CallbackQueue.Entry<V> entry);

    Members<V> without(CallbackQueue.Entry<V> member);

    /** Sorted by serial number, and copied for each change. */
    record Few<V>(java.util.List<CallbackQueue.Entry<V>> entries) implements Members<V> {
        private static final int MOST = 32;

        @Override
        public int size() {
            return entries.size();
        }

        @Override
        public CallbackQueue.Entry<V> first() {
            return entries.get(0);
        }

        @Override
        public CallbackQueue.@Nullable Entry<V> find(Callback callback) {
            for (int i = 0; i < entries.size(); i++) {
                if (entries.get(i).callback().equals(callback)) {
                    return entries.get(i);
                }
            }
            return null;
        }

        @Override
        public Members<V> with(CallbackQueue.Entry<V> entry) {
            if (size() == MOST) {
                Members<V> many =
                        new Many<V>(HashMap.empty(), TreeSet.empty((a, b) -> Long.compare(a.serial(), b.serial())));
                return List.ofAll(entries).foldLeft(many, Members::with).with(entry);
            }
            java.util.List<CallbackQueue.Entry<V>> longer = new ArrayList<>(size() + 1);
            longer.addAll(entries);
            longer.add(countBefore(entry), entry);
            return new Few<>(longer);
        }

        @Override
        public Members<V> without(CallbackQueue.Entry<V> member) {
            java.util.List<CallbackQueue.Entry<V>> shorter = new ArrayList<>(entries);
            shorter.remove(countBefore(member));
            return new Few<>(shorter);
        }

        private int countBefore(CallbackQueue.Entry<V> entry) {
            int count = size();
            while (count > 0 && entries.get(count - 1).serial() >= entry.serial()) {
                count--;
            }
            return count;
        }

        @Override
        public Iterator<CallbackQueue.Entry<V>> iterator() {
            return Collections.unmodifiableList(entries).iterator();
        }
    }

    /** Each change takes logarithmic time. */
    record Many<V>(Map<Callback, CallbackQueue.Entry<V>> byCallback, TreeSet<CallbackQueue.Entry<V>> inOrder)
            implements Members<V> {
        @Override
        public int size() {
            return byCallback.size();
        }

        @Override
        public CallbackQueue.Entry<V> first() {
            return inOrder.head();
        }

        @Override
        public CallbackQueue.@Nullable Entry<V> find(Callback callback) {
            return byCallback.get(callback).getOrNull();
        }

        @Override
        public Members<V> with(CallbackQueue.Entry<V> entry) {
            return new Many<>(byCallback.put(entry.callback(), entry), inOrder.add(entry));
        }

        @Override
        public Members<V> without(CallbackQueue.Entry<V> member) {
            return size() == 1
                    ? new Few<>(new ArrayList<>())
                    : new Many<>(byCallback.remove(member.callback()), inOrder.remove(member));
        }

        @Override
        public Iterator<CallbackQueue.Entry<V>> iterator() {
            return inOrder.iterator();
        }
    }
}

package org.loopspec.js;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/**
 * The keys of an object's properties, in order of creation, and their attributes. Objects that were given the same keys
 * in the same way share one shape, which never changes. An object with many keys, or that has lost or redefined one, has
 * a dictionary: a shape of its own, which it changes in place.
 */
final class Shape {
    static final Shape EMPTY = new Shape(0, true);

    private static final int LARGEST_SHARED = 48;

    /** After so many shared shapes, the old ones are forgotten. Objects that have them keep them. */
    private static final int MOST_SHARED = 100_000;

    private static final AtomicInteger SHARED = new AtomicInteger();

    private final boolean shared;

    /** Null where a dictionary's key was deleted. */
    private final @Nullable Key[] keys;

    private final byte[] attributes;

    /** Open addressing: a position plus one, or zero for a free bucket. */
    private final int[] buckets;

    private int size;
    private boolean hasIndices;

    /** One bit for each key, by its hash. It tells at once of most keys that they are not here. */
    private long filter;

    /** The shared shape that this one extends. */
    private @Nullable Shape predecessor;

    /** The shared shapes with one more key, and the newest of them. */
    private volatile @Nullable Map<Key, Shape> successors;

    private volatile @Nullable Shape lastSuccessor;
    private volatile @Nullable Shape nextSibling;

    private Shape(int capacity, boolean shared) {
        this.shared = shared;
        this.keys = new Key[capacity];
        this.attributes = new byte[capacity];
        this.buckets = new int[Integer.highestOneBit(capacity + 1) * 4];
    }

    /** How many positions are taken, counting those of deleted keys. */
    int size() {
        return size;
    }

    boolean isFull() {
        return size == keys.length;
    }

    /** Whether an array index has ever been a key here. */
    boolean hasIndices() {
        return hasIndices;
    }

    @Nullable
    Key keyAt(int position) {
        return keys[position];
    }

    int attributesAt(int position) {
        return attributes[position];
    }

    /** Whether a guess at a key's position is right. */
    @SuppressWarnings("ReferenceEquality") // An equal key that is another object only makes a guess fail.
    boolean hasAt(int position, Key key) {
        return position < keys.length && keys[position] == key;
    }

    /** The position of a key, or -1. */
    int find(Key key) {
        return ((filter >>> key.hashCode()) & 1) == 0 ? -1 : search(key);
    }

    private int search(Key key) {
        int mask = buckets.length - 1;
        for (int bucket = spread(key) & mask; ; bucket = (bucket + 1) & mask) {
            int position = buckets[bucket] - 1;
            if (position < 0 || key.matches(keys[position])) {
                return position;
            }
        }
    }

    private static int spread(Key key) {
        return (key.hashCode() * 0x9E3779B9) >>> 7;
    }

    boolean succeeds(Shape other) {
        return other.equals(predecessor);
    }

    /** The shared shape that has one more key, or null if the object is to have a dictionary. */
    @Nullable
    Shape successor(Key key, int newAttributes) {
        Shape next = lastSuccessor;
        if (next == null || !key.matches(next.keys[size])) {
            if (!shared || size == LARGEST_SHARED || key.arrayIndex() >= 0) {
                return null;
            }
            next = findSuccessor(key, newAttributes);
        }
        return next.attributes[size] == newAttributes ? next : sibling(next, key, newAttributes);
    }

    private Shape findSuccessor(Key key, int newAttributes) {
        Map<Key, Shape> known = successors;
        if (known == null) {
            known = new ConcurrentHashMap<>(2);
            successors = known;
        }
        Shape next = known.get(key);
        if (next == null) {
            next = extend(key, newAttributes);
            known.put(key, next);
            lastSuccessor = next;
        }
        return next;
    }

    /** Successors that differ only in the attributes of their last key form a chain. */
    private Shape sibling(Shape first, Key key, int newAttributes) {
        Shape next = first.nextSibling;
        if (next == null) {
            next = extend(key, newAttributes);
            first.nextSibling = next;
        }
        return next.attributes[size] == newAttributes ? next : sibling(next, key, newAttributes);
    }

    private Shape extend(Key key, int newAttributes) {
        if (SHARED.incrementAndGet() % MOST_SHARED == 0) {
            EMPTY.successors = null;
            EMPTY.lastSuccessor = null;
        }
        Shape next = copy(size + 1, true);
        next.add(key, newAttributes);
        next.predecessor = this;
        return next;
    }

    /** A dictionary with room for more keys, and without the positions of deleted ones. */
    Shape toDictionary() {
        int live = 0;
        for (int i = 0; i < size; i++) {
            live += keys[i] == null ? 0 : 1;
        }
        Limits.checkArrayLength(live);
        return copy(live + live / 2 + 4, false);
    }

    private Shape copy(int capacity, boolean sharing) {
        Shape copy = new Shape(capacity, sharing);
        for (int i = 0; i < size; i++) {
            Key key = keys[i];
            if (key != null) {
                copy.add(key, attributes[i]);
            }
        }
        return copy;
    }

    /** Like the two below, this is only for a dictionary, or for a shape that is still being made. */
    void add(Key key, int newAttributes) {
        int bucket = spread(key) & (buckets.length - 1);
        while (buckets[bucket] != 0) {
            bucket = (bucket + 1) & (buckets.length - 1);
        }
        keys[size] = key;
        filter |= 1L << key.hashCode();
        attributes[size] = (byte) newAttributes;
        buckets[bucket] = ++size;
        hasIndices |= key.arrayIndex() >= 0;
    }

    void setAttributes(int position, int newAttributes) {
        attributes[position] = (byte) newAttributes;
    }

    void remove(int position) {
        keys[position] = null;
    }
}

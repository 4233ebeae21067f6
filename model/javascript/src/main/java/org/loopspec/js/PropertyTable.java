package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/** Properties in order of creation. Small tables are scanned, and large ones have a hash index. */
final class PropertyTable implements Traceable {
    static final PropertyTable EMPTY = new PropertyTable(new Key[0], new Property[0]);

    private static final int LONGEST_SCAN = 8;

    private @Nullable Key[] keys;
    private @Nullable Property[] properties;

    /** Open addressing: a position plus one, or zero for a free bucket. */
    private int @Nullable [] buckets;

    private int used;
    private boolean hasIndices;

    private PropertyTable(@Nullable Key[] keys, @Nullable Property[] properties) {
        this.keys = keys;
        this.properties = properties;
    }

    /** Whether an array index has ever been a key here. */
    boolean hasIndices() {
        return hasIndices;
    }

    @Nullable
    Property get(Key key) {
        int position = find(key);
        return position < 0 ? null : properties[position];
    }

    private int find(Key key) {
        int[] index = buckets;
        if (index == null) {
            for (int i = 0; i < used; i++) {
                if (key.matches(keys[i])) {
                    return i;
                }
            }
            return -1;
        }
        int mask = index.length - 1;
        for (int bucket = spread(key) & mask; index[bucket] != 0; bucket = (bucket + 1) & mask) {
            if (key.matches(keys[index[bucket] - 1])) {
                return index[bucket] - 1;
            }
        }
        return -1;
    }

    private static int spread(Key key) {
        return (key.hashCode() * 0x9E3779B9) >>> 7;
    }

    void put(Key key, Property property) {
        int position = find(key);
        if (position < 0) {
            if (used == keys.length) {
                grow();
            }
            position = used++;
            keys[position] = key;
            hasIndices |= key.arrayIndex() >= 0;
            enter(key, position);
        }
        properties[position] = property;
    }

    void remove(Key key) {
        int position = find(key);
        if (position >= 0) {
            keys[position] = null;
            properties[position] = null;
        }
    }

    private void enter(Key key, int position) {
        int[] index = buckets;
        if (index != null) {
            int bucket = spread(key) & (index.length - 1);
            while (index[bucket] != 0) {
                bucket = (bucket + 1) & (index.length - 1);
            }
            index[bucket] = position + 1;
        }
    }

    private void grow() {
        int live = 0;
        for (int i = 0; i < used; i++) {
            if (keys[i] != null) {
                keys[live] = keys[i];
                properties[live++] = properties[i];
            }
        }
        Limits.checkArrayLength(live);
        used = live;
        int capacity = Math.max(4, live * 2);
        keys = Arrays.copyOf(keys, capacity);
        properties = Arrays.copyOf(properties, capacity);
        buckets = capacity > LONGEST_SCAN ? new int[Integer.highestOneBit(capacity - 1) * 4] : null;
        for (int i = 0; i < live; i++) {
            enter(requireNonNull(keys[i]), i);
        }
    }

    List<Key> keys() {
        List<Key> live = new ArrayList<>(used);
        for (int i = 0; i < used; i++) {
            Key key = keys[i];
            if (key != null) {
                live.add(key);
            }
        }
        return live;
    }

    PropertyTable copy() {
        if (used == 0) {
            return new PropertyTable(new Key[4], new Property[4]);
        }
        PropertyTable copy = new PropertyTable(keys.clone(), properties.clone());
        copy.buckets = buckets == null ? null : buckets.clone();
        copy.used = used;
        copy.hasIndices = hasIndices;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        for (int i = 0; i < used; i++) {
            Property property = properties[i];
            if (property != null) {
                tracer.value(keys[i]);
                property.trace(tracer);
            }
        }
        tracer.value(null);
    }
}

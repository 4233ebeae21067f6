package org.loopspec.js;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/** A growable run of indexed values, with null for a hole. Removing the first takes constant time. */
final class Elements implements Traceable {
    private static final Value[] NONE = {};
    private static final int LARGEST_GAP = 1024;

    /** How many elements can be moved for one unit of fuel. */
    static final int MOVED_PER_UNIT = 128;

    private @Nullable Value[] values;
    private int start;
    private int size;

    Elements() {
        this(NONE);
    }

    Elements(@Nullable Value[] values) {
        this.values = values;
        this.size = values.length;
    }

    int size() {
        return size;
    }

    @Nullable
    Value get(long index) {
        return index >= 0 && index < size ? values[start + (int) index] : null;
    }

    /** Whether storing at this index would leave the run dense enough. */
    boolean admits(long index) {
        return index < size + LARGEST_GAP;
    }

    void set(int index, @Nullable Value value) {
        if (start + index >= values.length) {
            Limits.checkArrayLength(index + 1L);
            values = Arrays.copyOfRange(values, start, start + index + index / 2 + 4);
            start = 0;
        }
        values[start + index] = value;
        size = Math.max(size, index + 1);
    }

    void truncate(long length) {
        while (size > length) {
            values[start + --size] = null;
        }
    }

    void move(int from, int to, int count) {
        set(to + count - 1, get(to + count - 1L));
        System.arraycopy(values, start + from, values, start + to, count);
    }

    void removeFirst() {
        values[start++] = null;
        size--;
    }

    Elements copy() {
        return new Elements(Arrays.copyOfRange(values, start, start + size));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(size);
        for (int i = 0; i < size; i++) {
            tracer.value(values[start + i]);
        }
    }
}

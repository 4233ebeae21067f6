package org.loopspec.explorer;

import java.util.Arrays;

/** Numbers keys in order of arrival, in about 30 bytes each. */
final class KeyTable {
    private long[] halves = new long[32];

    /** Open addressing: a key's number plus one, or zero for a free bucket. */
    private int[] buckets = new int[64];

    private int size;

    int size() {
        return size;
    }

    Key get(int number) {
        return new Key(halves[2 * number], halves[2 * number + 1]);
    }

    boolean contains(Key key) {
        return buckets[bucketOf(key.high(), key.low())] != 0;
    }

    /** The key's number, which is the former size if the key is new. */
    int add(Key key) {
        int bucket = bucketOf(key.high(), key.low());
        if (buckets[bucket] != 0) {
            return buckets[bucket] - 1;
        }
        if (2 * size == halves.length) {
            halves = Arrays.copyOf(halves, 2 * (size + size / 2));
        }
        halves[2 * size] = key.high();
        halves[2 * size + 1] = key.low();
        buckets[bucket] = ++size;
        if (size * 2 > buckets.length) {
            buckets = new int[buckets.length * 2];
            for (int i = 0; i < size; i++) {
                buckets[bucketOf(halves[2 * i], halves[2 * i + 1])] = i + 1;
            }
        }
        return size - 1;
    }

    private int bucketOf(long high, long low) {
        int mask = buckets.length - 1;
        int bucket = (int) (((high ^ low) * 0x9E3779B97F4A7C15L) >>> 32) & mask;
        for (int entry = buckets[bucket]; entry != 0; entry = buckets[bucket]) {
            if (halves[2 * entry - 2] == high && halves[2 * entry - 1] == low) {
                break;
            }
            bucket = (bucket + 1) & mask;
        }
        return bucket;
    }
}

package org.loopspec.loop.time;

import java.util.ArrayList;
import java.util.List;

/** The readings that a state refers to, numbered in the order in which its description mentions them. */
public final class Readings {
    private final List<Reading> all = new ArrayList<>();

    /** Open addressing: a reading's number plus one, or zero for a free bucket. */
    private int[] buckets = new int[16];

    public int number(Reading reading) {
        int bucket = bucketOf(reading.key());
        if (buckets[bucket] != 0) {
            return buckets[bucket] - 1;
        }
        all.add(reading);
        buckets[bucket] = all.size();
        if (all.size() * 2 > buckets.length) {
            buckets = new int[buckets.length * 4];
            for (int i = 0; i < all.size(); i++) {
                buckets[bucketOf(all.get(i).key())] = i + 1;
            }
        }
        return all.size() - 1;
    }

    /** The number of the reading with this key, or -1 if the state does not mention it. */
    int numberOf(int key) {
        return buckets[bucketOf(key)] - 1;
    }

    private int bucketOf(int key) {
        int bucket = ((key * 0x9E3779B9) >>> 8) & (buckets.length - 1);
        while (buckets[bucket] != 0 && all.get(buckets[bucket] - 1).key() != key) {
            bucket = (bucket + 1) & (buckets.length - 1);
        }
        return bucket;
    }

    public List<Reading> all() {
        return all;
    }
}

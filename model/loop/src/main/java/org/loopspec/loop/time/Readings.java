package org.loopspec.loop.time;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The readings that a state refers to, numbered in the order in which its description mentions them. */
public final class Readings {
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final List<Reading> all = new ArrayList<>();

    public int number(Reading reading) {
        Integer known = numbers.putIfAbsent(reading.key(), all.size());
        if (known != null) {
            return known;
        }
        all.add(reading);
        return all.size() - 1;
    }

    /** The number of the reading with this key, or -1 if the state does not mention it. */
    int numberOf(int key) {
        return numbers.getOrDefault(key, -1);
    }

    public List<Reading> all() {
        return all;
    }
}

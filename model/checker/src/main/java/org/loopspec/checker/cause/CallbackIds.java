package org.loopspec.checker.cause;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers callbacks by their descent, so that one has the same number in each run of a program: by the callback that
 * scheduled it, by its label, and by how many like it that one had scheduled before.
 */
final class CallbackIds {
    static final int NOBODY = -1;

    private record Descent(int parent, String label, int elders) {}

    private final Map<Descent, Integer> ids = new HashMap<>();
    private final List<Integer> parents = new ArrayList<>();

    int of(int parent, String label, int elders) {
        return ids.computeIfAbsent(new Descent(parent, label, elders), unused -> {
            parents.add(parent);
            return parents.size() - 1;
        });
    }

    /** Whether one callback scheduled the other, itself or through others. A parent has a lower number. */
    boolean leadsTo(int ancestor, int id) {
        int line = id;
        while (line > ancestor) {
            line = parents.get(line);
        }
        return line == ancestor;
    }
}

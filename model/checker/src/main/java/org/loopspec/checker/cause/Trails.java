package org.loopspec.checker.cause;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.loopspec.js.Site;

/** The statements that each turn of one run went through. Where a turn's trail parts from its twin's, it saw the race. */
final class Trails {
    private static final int LONGEST = 20_000;

    private final Map<Integer, List<Site>> trails = new HashMap<>();

    void add(int turn, Site statement) {
        List<Site> trail = trails.computeIfAbsent(turn, unused -> new ArrayList<>());
        if (trail.size() < LONGEST) {
            trail.add(statement);
        }
    }

    int length(int turn) {
        return trails.getOrDefault(turn, List.of()).size();
    }

    /** For each turn that went another way in the other run, how many statements the two have in common. */
    Map<Integer, Integer> partings(Trails other) {
        Map<Integer, Integer> partings = new HashMap<>();
        trails.forEach((turn, trail) -> {
            List<Site> twin = other.trails.get(turn);
            int common = twin == null ? -1 : Arrays.mismatch(trail.toArray(), twin.toArray());
            if (common >= 0) {
                partings.put(turn, common);
            }
        });
        return partings;
    }
}

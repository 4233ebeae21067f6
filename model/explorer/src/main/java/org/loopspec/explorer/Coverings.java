package org.loopspec.explorer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The largest regions found so far, for a search that asks only what can be reached. */
final class Coverings {
    private record Member(Region region, int node) {}

    private final Map<Key, List<Member>> families = new HashMap<>();
    private final BitSet covered = new BitSet();

    /** Takes a region for the node that is to be added next, unless a known one includes it. */
    boolean admit(Region region, int node) {
        List<Member> family = families.computeIfAbsent(region.family(), unused -> new ArrayList<>(2));
        for (Member member : family) {
            if (member.region.includes(region)) {
                return false;
            }
        }
        for (int i = family.size() - 1; i >= 0; i--) {
            if (region.includes(family.get(i).region)) {
                covered.set(family.remove(i).node);
            }
        }
        return family.add(new Member(region, node));
    }

    /** Whether a later region includes this node's, so that it need not be expanded. */
    boolean isCovered(int node) {
        return covered.get(node);
    }
}

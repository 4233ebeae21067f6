package org.loopspec.js;

import io.vavr.collection.TreeMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The far reaches of a large heap, set aside so that fingerprints need not walk them. A member counts by its number
 * until it is changed, and then by its contents too. Only heaps that descend from one setting aside can be compared.
 *
 * @param frontier what members referred to outside the bulk, which can be reached through them and so are roots
 * @param overrides how many overrides the heap held then, which no sweep will free
 * @param written the members that have been written since, by number
 */
record Bulk(Map<Obj, Member> members, List<Value> frontier, int overrides, TreeMap<Integer, Obj> written) {
    static final Bulk NONE = new Bulk(Map.of(), List.of(), 0, TreeMap.empty());

    /** So many objects nearest to the roots stay outside: they are the likeliest to die or to be symmetric. */
    private static final int NEAR = 200;

    record Member(int number, Summary original) {}

    /** Sets aside most of what a heap reaches, which is given nearest first. */
    static Bulk of(Heap heap, List<Value> reached) {
        Map<Obj, Member> members = new HashMap<>();
        Set<Value> frontier = new LinkedHashSet<>();
        for (int i = 0; i < reached.size(); i++) {
            if (reached.get(i) instanceof Obj object && object.origin == null) {
                Summary summary = heap.summaryOf(object);
                if ((i >= NEAR || summary.references.length >= NEAR) && !holdsSymbolic(summary)) {
                    members.put(object, new Member(i, summary));
                    frontier.addAll(Arrays.asList(summary.references));
                }
            }
        }
        frontier.removeIf(members::containsKey);
        return new Bulk(members, List.copyOf(frontier), heap.overrides.size(), TreeMap.empty());
    }

    private static boolean holdsSymbolic(Summary summary) {
        for (Value reference : summary.references) {
            if (reference instanceof Symbolic) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    Member member(Value value) {
        return members.isEmpty() ? null : members.get(value);
    }

    Bulk writing(Obj object) {
        Member member = member(object);
        return member == null ? this : new Bulk(members, frontier, overrides, written.put(member.number, object));
    }
}

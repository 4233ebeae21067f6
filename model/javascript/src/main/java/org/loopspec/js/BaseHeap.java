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
 * @param older what had been set aside before. It is kept apart, so that setting a little more aside copies nothing
 * @param frontier what members referred to outside it, which can be reached through them and so are roots
 * @param overrides how many overrides the heap held then, which no sweep will free
 * @param written the members that have been written since, by number
 */
record BaseHeap(
        Map<Obj, Member> members,
        Map<Obj, Member> older,
        List<Value> frontier,
        int overrides,
        TreeMap<Integer, Obj> written) {
    static final BaseHeap NONE = new BaseHeap(Map.of(), Map.of(), List.of(), 0, TreeMap.empty());

    /** So many objects nearest to the roots stay outside: they are the likeliest to die or to be symmetric. */
    private static final int NEAR = 200;

    record Member(int number, Summary original) {}

    /** Sets aside most of what a heap reaches, which is given nearest first, besides what it has set aside. */
    static BaseHeap of(Heap heap, List<Value> reached) {
        BaseHeap before = heap.base;
        boolean isSecond = before.older.isEmpty();
        Map<Obj, Member> members = isSecond ? new HashMap<>() : new HashMap<>(before.members);
        Map<Obj, Member> older = isSecond ? before.members : before.older;
        Set<Value> frontier = new LinkedHashSet<>(before.frontier);
        for (int i = 0; i < reached.size(); i++) {
            if (reached.get(i) instanceof Obj object && object.origin == null && before.member(object) == null) {
                Summary summary = heap.summaryOf(object);
                if ((i >= NEAR || summary.references.length >= NEAR) && !holdsSymbolic(summary)) {
                    members.put(object, new Member(older.size() + members.size(), summary));
                    frontier.addAll(Arrays.asList(summary.references));
                }
            }
        }
        frontier.removeIf(value -> members.containsKey(value) || older.containsKey(value));
        return new BaseHeap(
                members, older, List.copyOf(frontier), heap.overrides.size() - before.written.size(), before.written);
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
        Member member = older.isEmpty() ? null : older.get(value);
        return member != null || members.isEmpty() ? member : members.get(value);
    }

    boolean isEmpty() {
        return members.isEmpty() && older.isEmpty();
    }

    BaseHeap writing(Obj object) {
        Member member = member(object);
        return member == null
                ? this
                : new BaseHeap(members, older, frontier, overrides, written.put(member.number, object));
    }
}

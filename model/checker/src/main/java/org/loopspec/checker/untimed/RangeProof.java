package org.loopspec.checker.untimed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.untimed.FootprintLog.Written;
import org.loopspec.explorer.Key;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Parts;
import org.loopspec.js.Unread;
import org.loopspec.js.Value;
import org.loopspec.runtime.engine.OpenNumber;
import org.loopspec.runtime.engine.OpenNumber.Range;

/**
 * Tries to show that a monitor finds no run, by interval analysis. Events race on a shared number, so that no reduction
 * of orders helps, but what is claimed of it may not depend on its exact value. So each whole number that an event stores
 * becomes a range, and states that differ only in their ranges are joined into one. The search is breadth first, so that
 * most joins come before a state is explored.
 */
public final class RangeProof {
    /** Ranges that keep growing belong to a cycle, which this analysis does not follow. */
    private static final int MOST_VISITS = 8;

    /** A state for all those with its key. It has the ranges of its numbers, in the order of its fingerprint. */
    private static final class Joined {
        final UntimedState state;
        final List<Range> ranges;
        int visits;
        boolean isQueued;

        Joined(UntimedState state, List<Range> ranges) {
            this.state = state;
            this.ranges = ranges;
        }
    }

    private record Place(Obj object, long part) {}

    private final ProgramSpace space;
    private final UntimedSystem system;
    private final Map<Key, Joined> known = new HashMap<>();
    private final Deque<Joined> queue = new ArrayDeque<>();

    /** The places that hold ranges from the start, so that a copy of their first value is one too. */
    private final Set<Place> shared = new LinkedHashSet<>();

    private @Nullable UntimedState root;
    private boolean hasFailed;
    private boolean hasJoined;
    private long work;

    public RangeProof(ProgramSpace space) {
        this.space = space;
        this.system = new UntimedSystem(space, Abstraction.RANGES, UnaryOperator.identity());
    }

    /** Goes on for so much work, and tells whether it is over. */
    public boolean advanceBy(long more) {
        long until = work + more;
        try {
            while (!isOver() && work < until) {
                if (root == null) {
                    load();
                } else {
                    explore(queue.remove(), root);
                }
                hasFailed |= known.size() > space.budget().states()
                        || space.subject().supervisor().review(known.size()).isPresent();
            }
        } catch (Unread.Used used) {
            hasFailed = true;
        }
        return isOver();
    }

    private boolean isOver() {
        return hasFailed || (root != null && queue.isEmpty());
    }

    private void load() {
        EventRun run = system.begin(null, 0, List.of());
        hasFailed = run.run() != EventRun.Result.RESTS
                || !run.options().isEmpty()
                || space.monitor().findsEndless();
        work += run.work();
        if (!hasFailed) {
            root = run.state();
            join(root, Map.of());
        }
    }

    private void explore(Joined from, UntimedState first) {
        from.isQueued = false;
        hasFailed |= ++from.visits > MOST_VISITS;
        Map<OpenNumber, Range> ranges = new HashMap<>();
        for (int i = 0; i < from.ranges.size(); i++) {
            ranges.merge(from.state.openNumbers.get(i), from.ranges.get(i), Range::hull);
        }
        int places = shared.size();
        for (int event = 0; event <= from.state.finish() && !hasFailed; event++) {
            List<Integer> options = from.state.isEnabled(event) ? List.of() : null;
            for (int ways = 0; options != null && !hasFailed; ways++) {
                EventRun run = system.begin(from.state, event, options);
                run.widen(ranges);
                EventRun.Result result = run.run();
                hasFailed = ways == UntimedSystem.MOST_FIRINGS
                        || result == EventRun.Result.FOUND
                        || result == EventRun.Result.UNKNOWN;
                if (result == EventRun.Result.RESTS) {
                    for (Written written : run.log().written()) {
                        Place place = new Place(written.object(), written.part());
                        if (open(run, place) && first.has(place.object)) {
                            shared.add(place);
                        }
                    }
                    join(run.state(), ranges);
                }
                work += run.work();
                options = run.nextOptions();
            }
        }
        if (shared.size() > places) {
            startAgain(first);
        }
    }

    private void startAgain(UntimedState first) {
        EventRun edit = new EventRun(system, first, 0, first.world, List.of());
        shared.forEach(place -> open(edit, place));
        known.clear();
        queue.clear();
        join(edit.state(), Map.of());
    }

    /** Makes a range of the whole number in a place, and tells whether there was one. */
    private static boolean open(EventRun run, Place place) {
        Value value = Parts.get(run.vm(), place.object, place.part);
        if (Counter.isWhole(value) && value instanceof Num number) {
            Parts.set(run.vm(), place.object, place.part, OpenNumber.whole(number.value()));
            return true;
        }
        return value instanceof OpenNumber;
    }

    private void join(UntimedState state, Map<OpenNumber, Range> widened) {
        List<Range> ranges = new ArrayList<>();
        state.openNumbers.forEach(number -> ranges.add(widened.getOrDefault(number, number.firstRange())));
        Joined joined = known.computeIfAbsent(state.key, unused -> new Joined(state, ranges));
        boolean grew = joined.visits == 0;
        for (int i = 0; i < ranges.size(); i++) {
            Range both = joined.ranges.get(i).hull(ranges.get(i));
            hasJoined |= !both.equals(ranges.get(i));
            grew |= !both.equals(joined.ranges.set(i, both));
        }
        if (grew && !joined.isQueued) {
            joined.isQueued = true;
            queue.add(joined);
        }
    }

    /** Whether it has joined states that a search without ranges keeps apart. */
    public boolean hasJoined() {
        return hasJoined;
    }

    public boolean isProof() {
        return isOver() && !hasFailed;
    }

    public int states() {
        return known.size();
    }

    public long work() {
        return work;
    }
}

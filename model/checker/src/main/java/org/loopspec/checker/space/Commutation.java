package org.loopspec.checker.space;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.run.Chunk;
import org.loopspec.explorer.Transition;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Excerpt;
import org.loopspec.js.Fingerprint;
import org.loopspec.js.Heap;
import org.loopspec.js.Obj;

/**
 * The partial-order reduction. It examines a batch of quiet callbacks that are all the work there is.
 *
 * <p>If none writes what another touches, they commute. If some objects are contested, as a count of those still
 * pending is, they commute all the same when two things hold at every level, a level being how many have run: each
 * leaves the contested objects as any other would, and each makes the same changes elsewhere as it does at level 0. By
 * induction, one trial of each callback at each level shows that for all orders. The last two levels, where the count
 * usually runs out, are left to the search.
 */
final class Commutation {
    /** Fewer callbacks have too few orders to be worth examining. */
    private static final int FEWEST = 5;

    /** With more, a contested batch has too many last pairs for the reduction to help. */
    private static final int MOST_CONTESTED = 128;

    /** What examining a batch found, and its cost. */
    record Finding(Orders orders, long work) {}

    /** The heap is as the callback left it, garbage and all. */
    private record Trial(Footprint footprint, Heap heap, SearchNode after) {}

    private final ProgramSpace space;
    private final SearchNode root;
    private final List<Footprint> footprints = new ArrayList<>();
    private final List<Fingerprint> ownChanges = new ArrayList<>();
    private Set<Obj> contested = Set.of();
    private long work;

    private Commutation(ProgramSpace space, SearchNode root) {
        this.space = space;
        this.root = root;
    }

    static Finding examine(ProgramSpace space, SearchNode root) {
        Commutation commutation = new Commutation(space, root);
        return new Finding(root.count() < FEWEST ? Orders.ALL : commutation.orders(), commutation.work);
    }

    private Orders orders() {
        List<Trial> level = new ArrayList<>();
        for (int callback = 0; callback < root.count(); callback++) {
            Trial trial = trial(root, callback);
            if (trial == null) {
                return Orders.ALL;
            }
            level.add(trial);
            footprints.add(trial.footprint);
        }
        contested = Footprint.contested(footprints);
        if (contested.isEmpty()) {
            return Orders.ONE;
        }
        level.forEach(trial -> ownChanges.add(ownChanges(trial)));
        return root.count() <= MOST_CONTESTED
                        && agreeFrom(level)
                        && Footprint.contested(footprints).equals(contested)
                ? Orders.ANY_LAST_TWO
                : Orders.ALL;
    }

    /** Tries the later levels. A callback is tried after the oldest others, which are so many as the level says. */
    private boolean agreeFrom(List<Trial> first) {
        List<Trial> trials = first;
        List<SearchNode> passingOver = new ArrayList<>();
        for (int level = 1; agree(trials); level++) {
            if (level == root.count() - 2) {
                return true;
            }
            for (int callback = 0; callback < passingOver.size(); callback++) {
                Trial onward = trial(passingOver.get(callback), 1);
                if (onward == null) {
                    return false;
                }
                passingOver.set(callback, onward.after);
            }
            passingOver.add(trials.get(level).after);
            SearchNode inOrder = trials.get(level - 1).after;
            trials = new ArrayList<>();
            for (int callback = 0; callback < root.count(); callback++) {
                Trial trial = callback < level ? trial(passingOver.get(callback), 0) : trial(inOrder, callback - level);
                if (trial == null) {
                    return false;
                }
                trials.add(trial);
                footprints.get(callback).addAll(trial.footprint);
            }
        }
        return false;
    }

    private boolean agree(List<Trial> trials) {
        Set<Fingerprint> outcomes = new HashSet<>();
        for (int callback = 0; callback < trials.size(); callback++) {
            Excerpt excerpt = excerpt(trials.get(callback));
            contested.forEach(object -> excerpt.take(object, AccessLog.EVERYTHING));
            outcomes.add(excerpt.finish());
            if (excerpt.hasNew()
                    || outcomes.size() > 1
                    || !ownChanges(trials.get(callback)).equals(ownChanges.get(callback))) {
                return false;
            }
        }
        return true;
    }

    private Fingerprint ownChanges(Trial trial) {
        Excerpt excerpt = excerpt(trial);
        trial.footprint.showWrites(excerpt, contested);
        return excerpt.finish();
    }

    private Excerpt excerpt(Trial trial) {
        return new Excerpt(trial.heap, root.world().heap());
    }

    /** Runs one callback, or gives null if it is not quiet or the rest of the batch is not all that is left. */
    private @Nullable Trial trial(SearchNode from, int option) {
        EdgeRun edge = new EdgeRun(space, from, option);
        Footprint footprint = edge.logAccesses();
        Transition<SearchNode, Chunk, PathEnd> transition = edge.take();
        work += transition.work();
        return work < space.budget().work() / 4
                        && footprint.isQuiet()
                        && transition.target() instanceof Transition.Next<SearchNode, PathEnd> next
                        && next.state().isOfOrderOnly()
                        && next.state().count() == from.count() - 1
                ? new Trial(footprint, edge.vm().freeze(), next.state())
                : null;
    }
}

package org.loopspec.explorer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Explores a space depth first, a batch of states at a time. A batch is expanded on any threads and merged in order,
 * so the result does not depend on how many there are. States past a depth that keeps doubling wait for a later round,
 * so that one endless path cannot take the whole budget.
 */
public final class Search<S, O, E> {
    private static final int FIRST_DEPTH = 128;
    private static final int LARGEST_BATCH = 256;

    /** A batch has one state for every so many that are known. Small searches are thus purely depth first. */
    private static final int STATES_PER_BATCH_MEMBER = 32;

    /** Up to this many states, batches wait for a first ending. Without that, a wide search is slow to finish any run. */
    private static final int FIRST_DIVE = 16_384;

    private record Open<S>(S state, int node, int depth) {}

    private final Space<S, O, E> space;
    private final Budget budget;
    private final Supervisor supervisor;
    private final @Nullable Predicate<E> goal;
    private final Graph<O, E> graph = new Graph<>();
    private final Coverings coverings = new Coverings();
    private final Deque<Open<S>> open = new ArrayDeque<>();
    private final List<Open<S>> deferred = new ArrayList<>();
    private int depthLimit = FIRST_DEPTH;
    private long work;
    private int goalEdge = -1;
    private @Nullable Shortage shortage;
    private boolean stopped;
    private boolean sawEnding;
    private boolean keepsAll;
    private @Nullable FamilyGraph families;

    private Search(Space<S, O, E> space, Budget budget, Supervisor supervisor, @Nullable Predicate<E> goal) {
        this.space = space;
        this.budget = budget;
        this.supervisor = supervisor;
        this.goal = goal;
        this.keepsAll = goal == null;
        open.push(new Open<>(space.start(), 0, 0));
    }

    /** A search that keeps every edge. */
    public static <S, O, E> Search<S, O, E> ofAll(Space<S, O, E> space, Budget budget, Supervisor supervisor) {
        return new Search<>(space, budget, supervisor, null);
    }

    /** A search that stops at the first such ending. It keeps only the edges that discover nodes or starve. */
    public static <S, O, E> Search<S, O, E> seeking(
            Predicate<E> goal, Space<S, O, E> space, Budget budget, Supervisor supervisor) {
        return new Search<>(space, budget, supervisor, goal);
    }

    /** Makes a search that has not begun keep every edge and cover no state, so that its graph has every cycle. */
    public void keepCycles() {
        keepsAll = true;
    }

    /** Makes a search that has not begun keep what {@link #mayHaveLostCycles} needs. */
    public void watchForCycles() {
        families = new FamilyGraph();
    }

    /** Whether a search that watched for cycles cannot rule out a run without end. */
    public boolean mayHaveLostCycles() {
        return families != null && families.hasCycle();
    }

    /** Goes on until the search is over, or has at least so many states. Tells whether it is over. */
    public boolean advanceTo(int states) {
        return advance(states, Long.MAX_VALUE);
    }

    /** The same, until it has done so much more work. */
    public boolean advanceBy(long more) {
        return advance(Integer.MAX_VALUE, work + more);
    }

    public void finish() {
        advanceTo(Integer.MAX_VALUE);
    }

    private boolean advance(int states, long totalWork) {
        while (!isOver() && graph.size() < states && work < totalWork) {
            if (open.isEmpty()) {
                open.addAll(deferred);
                deferred.clear();
                depthLimit *= 2;
            }
            expandBatch();
            if (!isOver()) {
                review();
            }
        }
        return isOver();
    }

    public boolean isOver() {
        return stopped || (open.isEmpty() && deferred.isEmpty());
    }

    private void review() {
        if (graph.size() > budget.states()) {
            stop(Shortage.STATES);
        } else if (work > budget.work()) {
            stop(Shortage.STEPS);
        } else {
            Optional<Shortage> reason = supervisor.review(graph.size());
            if (reason.isPresent()) {
                stop(reason.get());
            }
        }
    }

    /** Ends the search, and lets go of the states that it has not expanded. */
    public void stop(Shortage reason) {
        shortage = reason;
        stopped = true;
        open.clear();
        deferred.clear();
    }

    private void expandBatch() {
        int size = !sawEnding && graph.size() < FIRST_DIVE
                ? 1
                : Math.min(open.size(), Math.min(LARGEST_BATCH, 1 + graph.size() / STATES_PER_BATCH_MEMBER));
        List<Expansion<S, O, E>> batch = new ArrayList<>();
        while (batch.size() < size && !open.isEmpty()) {
            Open<S> next = open.pop();
            if (!coverings.isCovered(next.node)) {
                batch.add(new Expansion<>(space, next.state, next.node, next.depth));
            }
        }
        AtomicLong left = new AtomicLong(budget.work() - work);
        supervisor.forEach(batch.size(), i -> batch.get(i).compute(left));
        if (left.get() < 0 && batch.size() > 1) {
            // Which members got their turn depends on the threads, so none of them counts.
            work = budget.work();
            stop(Shortage.STEPS);
            return;
        }
        work = budget.work() - left.get();
        List<Open<S>> found = new ArrayList<>();
        for (int i = 0; i < batch.size() && !stopped; i++) {
            merge(batch.get(i), found);
        }
        for (int i = found.size() - 1; i >= 0; i--) {
            open.push(found.get(i));
        }
    }

    private void merge(Expansion<S, O, E> from, List<Open<S>> found) {
        List<Transition<S, O, E>> transitions = from.transitions();
        for (int option = 0; option < transitions.size() && !stopped; option++) {
            Transition<S, O, E> transition = transitions.get(option);
            if (transition.target() instanceof Transition.Next<S, E> next) {
                int known = graph.size();
                int node = isCovered(next) ? -1 : graph.node(next.key());
                if (families != null) {
                    families.add(from.node, node, next);
                }
                if (node >= 0
                        && (node == known || keepsAll || transition.progress().starving())) {
                    graph.connect(from.node, option, transition, node);
                }
                if (node == known) {
                    (from.depth < depthLimit ? found : deferred).add(new Open<>(next.state(), node, from.depth + 1));
                }
            } else if (transition.target() instanceof Transition.End<S, E> end) {
                sawEnding = true;
                if (goal != null && goal.test(end.ending())) {
                    goalEdge = graph.edgeCount();
                    stopped = true;
                }
                if (goal == null || stopped) {
                    graph.connect(from.node, option, transition, graph.endingNode(end.ending()));
                }
            } else if (transition.target() instanceof Transition.Cut<S, E> cut) {
                shortage = cut.shortage();
            }
        }
    }

    /** With output on the edges, merging a state into a larger one would invent outputs, so only seeking does it. */
    private boolean isCovered(Transition.Next<S, E> next) {
        Region region = next.region();
        return !keepsAll && region != null && !graph.contains(next.key()) && !coverings.admit(region, graph.size());
    }

    public Graph<O, E> graph() {
        return graph;
    }

    public long work() {
        return work;
    }

    /** What ran out, if part of the space was left unexplored for that reason. */
    public Optional<Shortage> shortage() {
        return Optional.ofNullable(shortage);
    }

    /** The edges that lead to the ending that was sought, if it was found. */
    public Optional<List<Integer>> pathToGoal() {
        if (goalEdge < 0) {
            return Optional.empty();
        }
        List<Integer> path = graph.pathTo(graph.source(goalEdge));
        path.add(goalEdge);
        return Optional.of(path);
    }
}

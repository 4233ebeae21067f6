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

    private record Open<S>(S state, int node, int depth) {}

    private final Space<S, O, E> space;
    private final Budget budget;
    private final Supervisor supervisor;
    private final @Nullable Predicate<E> goal;
    private final Graph<O, E> graph = new Graph<>();
    private final Deque<Open<S>> open = new ArrayDeque<>();
    private final List<Open<S>> deferred = new ArrayList<>();
    private int depthLimit = FIRST_DEPTH;
    private long work;
    private int goalEdge = -1;
    private @Nullable Shortage shortage;
    private boolean stopped;

    private Search(Space<S, O, E> space, Budget budget, Supervisor supervisor, @Nullable Predicate<E> goal) {
        this.space = space;
        this.budget = budget;
        this.supervisor = supervisor;
        this.goal = goal;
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

    /** Goes on until the search is over, or has at least so many states. Tells whether it is over. */
    public boolean advanceTo(int states) {
        while (!isOver() && graph.size() < states) {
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

    public void finish() {
        advanceTo(Integer.MAX_VALUE);
    }

    private boolean isOver() {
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
        int size = Math.min(open.size(), Math.min(LARGEST_BATCH, 1 + graph.size() / STATES_PER_BATCH_MEMBER));
        List<Expansion> batch = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            batch.add(new Expansion(open.pop()));
        }
        AtomicLong spent = new AtomicLong(work);
        supervisor.forEach(size, i -> batch.get(i).compute(spent));
        if (spent.get() > budget.work() && size > 1) {
            // Which members got their turn depends on the threads, so none of them counts.
            work = budget.work();
            stop(Shortage.STEPS);
            return;
        }
        List<Open<S>> found = new ArrayList<>();
        for (int i = 0; i < size && !stopped; i++) {
            batch.get(i).merge(found);
        }
        for (int i = found.size() - 1; i >= 0; i--) {
            open.push(found.get(i));
        }
    }

    /** The ways out of one state. */
    private final class Expansion {
        private final Open<S> from;
        private final List<Transition<S, O, E>> transitions = new ArrayList<>();
        private boolean firstSuffices;
        private @Nullable RuntimeException failure;

        Expansion(Open<S> from) {
            this.from = from;
        }

        void compute(AtomicLong spent) {
            if (spent.get() > budget.work()) {
                return;
            }
            try {
                firstSuffices = space.offerAll(from.state, transition -> {
                    transitions.add(transition);
                    return spent.addAndGet(transition.work()) <= budget.work();
                });
            } catch (RuntimeException e) {
                failure = e;
            }
        }

        void merge(List<Open<S>> found) {
            if (failure != null) {
                throw failure;
            }
            if (transitions.size() < space.options(from.state)) {
                shortage = Shortage.STEPS;
            }
            for (int option = 0; option < transitions.size() && !stopped; option++) {
                Transition<S, O, E> transition = transitions.get(option);
                work += transition.work();
                if (option > 0 && firstSuffices) {
                    continue;
                }
                if (transition.target() instanceof Transition.Next<S, E> next) {
                    int known = graph.size();
                    int node = graph.node(next.key());
                    if (node == known || goal == null || transition.progress().starving()) {
                        graph.connect(from.node, option, transition, node);
                    }
                    if (node == known) {
                        (from.depth < depthLimit ? found : deferred)
                                .add(new Open<>(next.state(), node, from.depth + 1));
                    }
                } else if (transition.target() instanceof Transition.End<S, E> end) {
                    reach(end.ending(), option, transition);
                } else if (transition.target() instanceof Transition.Cut<S, E> cut) {
                    shortage = cut.shortage();
                }
            }
        }

        private void reach(E ending, int option, Transition<S, O, E> transition) {
            if (goal != null && goal.test(ending)) {
                goalEdge = graph.edgeCount();
                stopped = true;
            }
            if (goal == null || stopped) {
                graph.connect(from.node, option, transition, graph.endingNode(ending));
            }
        }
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

package org.loopspec.checker.untimed;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.run.Chunk;
import org.loopspec.explorer.Key;
import org.loopspec.explorer.Progress;
import org.loopspec.explorer.Search;
import org.loopspec.explorer.Space;
import org.loopspec.explorer.Transition;
import org.loopspec.js.Unread;

/**
 * Tries to show that a monitor finds no run, by a search with no clock that fires every event of every state. Where
 * partial-order reduction would do much the same, this is several times quicker: it needs no footprints, and uses all
 * threads. It gives up at anything that may be a failure, and does not look for runs without end.
 */
public final class UnreducedProof {
    /** A node of the search. */
    private sealed interface Node {}

    /** A state, or with null the start. Its options are its events. */
    private record Resting(@Nullable UntimedState state) implements Node {}

    /** An event that can go several ways, which have been tried. */
    private record Branching(List<Transition<Node, Chunk, EventRun.Result>> ways) implements Node {}

    private final Search<Node, Chunk, EventRun.Result> search;
    private boolean gaveUp;

    UnreducedProof(UntimedSystem system) {
        this.search = Search.seeking(
                result -> result != EventRun.Result.ENDS,
                new Events(system),
                system.space().budget(),
                system.space().subject().supervisor());
    }

    /** Goes on for so much work, and tells whether it is over. */
    public boolean advanceBy(long more) {
        try {
            return gaveUp || search.advanceBy(more);
        } catch (Unread.Used used) {
            gaveUp = true;
            return true;
        }
    }

    public boolean isProof() {
        return !gaveUp
                && search.isOver()
                && search.shortage().isEmpty()
                && search.pathToGoal().isEmpty();
    }

    public int states() {
        return search.graph().size();
    }

    public long work() {
        return search.work();
    }

    private record Events(UntimedSystem system) implements Space<Node, Chunk, EventRun.Result> {
        @Override
        public Node start() {
            return new Resting(null);
        }

        @Override
        public int options(Node node) {
            if (node instanceof Resting resting) {
                return resting.state == null ? 1 : resting.state.finish() + 1;
            }
            return ((Branching) node).ways.size();
        }

        @Override
        public Transition<Node, Chunk, EventRun.Result> take(Node node, int option) {
            if (!(node instanceof Resting from)) {
                return ((Branching) node).ways.get(option);
            }
            if (from.state != null && !from.state.isEnabled(option)) {
                return to(new Transition.Dead<>(), 0);
            }
            List<Transition<Node, Chunk, EventRun.Result>> ways = new ArrayList<>(1);
            long work = 0;
            for (List<Integer> options = List.of(); options != null; ) {
                EventRun run = system.begin(from.state, option, options);
                EventRun.Result result = ways.size() < UntimedSystem.MOST_FIRINGS ? run.run() : EventRun.Result.UNKNOWN;
                Transition.Target<Node, EventRun.Result> target =
                        result == EventRun.Result.RESTS ? into(run.state()) : new Transition.End<>(result);
                work += run.work();
                options = run.nextOptions();
                if (result == EventRun.Result.FOUND
                        || result == EventRun.Result.UNKNOWN
                        || (options == null && ways.isEmpty())) {
                    return to(target, work);
                }
                ways.add(to(target, 0));
            }
            Key before = from.state == null ? Key.START : from.state.key;
            Key key = new Key(before.high() + option + 1, ~before.low());
            return to(new Transition.Next<>(new Branching(ways), key, null), work);
        }

        private static Transition.Target<Node, EventRun.Result> into(UntimedState state) {
            return new Transition.Next<>(new Resting(state), state.key, null);
        }

        private static Transition<Node, Chunk, EventRun.Result> to(
                Transition.Target<Node, EventRun.Result> target, long work) {
            return new Transition<>(List.of(), Progress.NONE, target, work);
        }
    }
}

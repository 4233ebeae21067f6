package org.loopspec.explorer;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The ways out of one state. Any thread may compute them; what it throws is thrown again when they are asked for. */
final class Expansion<S, O, E> {
    final int node;
    final int depth;

    private final Space<S, O, E> space;
    private final S state;
    private final List<Transition<S, O, E>> transitions = new ArrayList<>();
    private @Nullable RuntimeException failure;

    Expansion(Space<S, O, E> space, S state, int node, int depth) {
        this.space = space;
        this.state = state;
        this.node = node;
        this.depth = depth;
    }

    /** Takes its work off a shared count, and stops when that is used up. */
    void compute(AtomicLong workLeft) {
        long spent = 0;
        try {
            while (transitions.size() < space.options(state) && workLeft.get() >= spent) {
                Transition<S, O, E> transition = space.take(state, transitions.size());
                spent += transition.work();
                transitions.add(transition);
            }
            if (transitions.size() < space.options(state)) {
                transitions.add(without(new Transition.Cut<>(Shortage.STEPS)));
            }
            dropCovered();
        } catch (RuntimeException e) {
            failure = e;
        }
        workLeft.addAndGet(-spent);
    }

    /** Two transitions that print the same can merge even if their regions differ: no output is invented. */
    private void dropCovered() {
        for (int option = transitions.size() - 1; option >= 0; option--) {
            for (int other = 0; other < transitions.size() && hasRegion(option); other++) {
                if (other != option && transitions.get(other).covers(transitions.get(option))) {
                    transitions.set(option, without(new Transition.Dead<>()));
                }
            }
        }
    }

    private boolean hasRegion(int option) {
        return transitions.get(option).target() instanceof Transition.Next<S, E> next && next.region() != null;
    }

    private Transition<S, O, E> without(Transition.Target<S, E> target) {
        return new Transition<>(List.of(), Progress.NONE, target, 0);
    }

    /** By option. */
    List<Transition<S, O, E>> transitions() {
        if (failure != null) {
            throw failure;
        }
        return transitions;
    }
}

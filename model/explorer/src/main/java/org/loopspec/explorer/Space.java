package org.loopspec.explorer;

/**
 * A transition system. Its methods are pure, and may be called from several threads.
 *
 * @param <S> a state
 * @param <O> a piece of output
 * @param <E> a way in which a run ends
 */
public interface Space<S, O, E> {
    S start();

    /** How many ways there are out of a state. The search tries them in order. */
    int options(S state);

    Transition<S, O, E> take(S state, int option);
}

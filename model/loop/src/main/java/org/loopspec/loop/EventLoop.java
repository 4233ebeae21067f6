package org.loopspec.loop;

import io.vavr.collection.List;
import io.vavr.control.Option;
import org.loopspec.loop.time.Moment;

/**
 * A host's event loop as a transition system. States are immutable, and these functions change nothing: they depend
 * only on their arguments and on what the program's callbacks do.
 *
 * @param <S> the loop's state
 * @param <P> what the loop asks of the program that it runs
 */
public interface EventLoop<S extends LoopState, P> {
    /** The rules, in order of precedence. */
    RuleSet<?> rules();

    /**
     * Every state that one step leads to, with that step's events. There is none once the run has ended. The program
     * is run once for each, so its callbacks must do the same each time.
     */
    default List<Successor<S>> successors(S state, P program) {
        return state.ending().isDefined()
                ? List.empty()
                : Successor.all(environment -> step(state, program, environment, Option.none()));
    }

    /**
     * The one successor that the environment's choices lead to.
     *
     * @param horizon what is due after it never comes
     */
    default S step(S state, P program, Environment environment, Option<Moment> horizon) {
        return advance(state, program, environment, horizon, 1);
    }

    /**
     * Takes at least one {@link #step} and at most so many, without building the states between them. It stops before
     * a step that runs a callback or may make a choice, so only the first can do either. If it starts within a drain, it
     * also stops where that ends.
     */
    S advance(S state, P program, Environment environment, Option<Moment> horizon, long mostSteps);
}

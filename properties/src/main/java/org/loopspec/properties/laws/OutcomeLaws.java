package org.loopspec.properties.laws;

import static org.loopspec.properties.laws.Hosts.ALL;
import static org.loopspec.properties.laws.Hosts.ALL_BUT_NODE10;
import static org.loopspec.properties.laws.Hosts.NODE;
import static org.loopspec.properties.programs.Construct.AWAIT;
import static org.loopspec.properties.programs.Construct.CHAIN;
import static org.loopspec.properties.programs.Construct.MICROTASK;
import static org.loopspec.properties.programs.Construct.PROMISE;
import static org.loopspec.properties.programs.Construct.THENABLE;
import static org.loopspec.properties.programs.Construct.THROW;
import static org.loopspec.properties.programs.Construct.TIMEOUT;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.loopspec.properties.programs.Listing;
import org.loopspec.properties.programs.Statement;
import org.loopspec.properties.runs.Behaviour;
import org.loopspec.properties.runs.Exploration;

/**
 * Laws about the whole set of a program's outcomes: how it grows with lag, and which rewritings leave it alone. They
 * are about programs that end, since an endless output is cut at a place that depends on the search.
 */
final class OutcomeLaws {
    private static final List<Integer> LAGS = List.of(0, 2);

    static final Law MORE_LAG_KEEPS_OUTCOMES = Law.named(
                    "more-lag-keeps-outcomes",
                    ALL,
                    "Whatever a program can do under some bound on lag, it can do under a larger one.")
            .judgedBy("the program has several schedules", OutcomeLaws::growsWithLag);

    static final Law AWAIT_IS_THEN = Law.named(
                    "await-is-then",
                    ALL_BUT_NODE10,
                    "Awaiting a native promise is the same as calling its `then` with the rest of the function.")
            .sameBehaviour("the program awaits", Listing::ends, Statement.replacing(AWAIT, PROMISE));

    static final Law QUEUE_MICROTASK_IS_THEN = Law.named(
                    "queue-microtask-is-then",
                    ALL_BUT_NODE10,
                    "`queueMicrotask(f)` is the same as `Promise.resolve().then(f)`, unless `f` throws.")
            .sameBehaviour(
                    "the program calls `queueMicrotask`",
                    listing -> listing.ends() && !listing.has(THROW),
                    Statement.replacing(MICROTASK, PROMISE));

    static final Law THENABLE_COSTS_ONE_JOB = Law.named(
                    "thenable-costs-one-job",
                    ALL,
                    "Resolving a promise with a thenable that resolves at once delays it as much as one more `then`.")
            .sameBehaviour("the program has a thenable", Listing::ends, Statement.replacing(THENABLE, CHAIN));

    static final Law ZERO_DELAY_IS_ONE = Law.named(
                    "zero-delay-is-one", NODE, "`setTimeout(f, 0)` is the same as `setTimeout(f, 1)`.")
            .sameBehaviour(
                    "the program has a zero timeout",
                    Listing::ends,
                    statement -> statement.construct() == TIMEOUT && statement.millis() == 0
                            ? Statement.of(TIMEOUT, 1, statement.body())
                            : statement);

    static final List<Law> ALL_LAWS = List.of(
            MORE_LAG_KEEPS_OUTCOMES, AWAIT_IS_THEN, QUEUE_MICROTASK_IS_THEN, THENABLE_COSTS_ONE_JOB, ZERO_DELAY_IS_ONE);

    private OutcomeLaws() {}

    private static Finding growsWithLag(Exploration unbounded) {
        if (!unbounded.listing().ends()
                || !unbounded.isComplete()
                || unbounded.runs().size() < 2) {
            return new Finding.Vacuous();
        }
        Optional<Set<Behaviour>> more = unbounded.behaviours();
        for (int i = LAGS.size() - 1; i >= 0 && more.isPresent(); i--) {
            Exploration bounded = unbounded.withLag(LAGS.get(i));
            Optional<Set<Behaviour>> fewer = bounded.behaviours();
            Optional<Finding> breach = Comparison.beyond(bounded, fewer.orElse(Set.of()), unbounded, more.get());
            if (breach.isPresent()) {
                return breach.get();
            }
            more = fewer;
        }
        return new Finding.Held();
    }
}

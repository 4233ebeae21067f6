package org.loopspec;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.IntPredicate;

/**
 * The settings of a {@link Loopspec}, whose methods describe them.
 *
 * @param reductions whether the search may leave out schedules that cannot give another outcome
 */
public record Options(
        Host host,
        OptionalLong lag,
        OptionalLong until,
        boolean hidden,
        List<String> clicks,
        Budgets budgets,
        boolean reductions) {
    /** The longest lag or horizon, which is about a year. */
    public static final long LONGEST = 1L << 35;

    /**
     * The most that a search may spend. With no limit on states, it gets some seconds' worth of steps.
     *
     * @param watcher hears now and then how many states there are, and says whether to go on; any thread may call it
     */
    public record Budgets(OptionalInt states, int outcomes, int threads, Optional<IntPredicate> watcher) {
        public Budgets withStates(int most) {
            return new Budgets(OptionalInt.of(positive(most)), outcomes, threads, watcher);
        }

        public Budgets withOutcomes(int most) {
            return new Budgets(states, positive(most), threads, watcher);
        }

        public Budgets withThreads(int count) {
            return new Budgets(states, outcomes, positive(count), watcher);
        }

        public Budgets watchedBy(IntPredicate goOn) {
            return new Budgets(states, outcomes, threads, Optional.of(goOn));
        }

        private static int positive(int number) {
            if (number < 1) {
                throw new IllegalArgumentException("a budget must be at least 1, not " + number);
            }
            return number;
        }
    }

    static Options defaults(Host host) {
        Budgets budgets =
                new Budgets(OptionalInt.empty(), 1000, Runtime.getRuntime().availableProcessors(), Optional.empty());
        return new Options(host, OptionalLong.empty(), OptionalLong.empty(), false, List.of(), budgets, true);
    }

    Options on(Host other) {
        return new Options(other, lag, until, hidden, clicks, budgets, reductions);
    }

    Options withLag(long millis) {
        return new Options(host, duration(millis), until, hidden, clicks, budgets, reductions);
    }

    Options withUntil(long millis) {
        return new Options(host, lag, duration(millis), hidden, clicks, budgets, reductions);
    }

    Options withPage(boolean isHidden, List<String> selectors) {
        return new Options(host, lag, until, isHidden, selectors, budgets, reductions);
    }

    public Options withBudgets(Budgets other) {
        return new Options(host, lag, until, hidden, clicks, other, reductions);
    }

    public Options withoutReductions() {
        return new Options(host, lag, until, hidden, clicks, budgets, false);
    }

    private static OptionalLong duration(long millis) {
        if (millis < 0 || millis > LONGEST) {
            throw new IllegalArgumentException("a time must be from 0 to " + LONGEST + " ms, not " + millis);
        }
        return OptionalLong.of(millis);
    }
}

package org.loopspec;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import org.loopspec.runtime.engine.Circumstances;

/**
 * The settings of a {@code Loopspec}, whose methods describe them. It is immutable: a field is assigned only in a fresh
 * copy, before anyone else can see it.
 */
public final class Options implements Cloneable {
    /** The longest lag or horizon, which is about a year. */
    public static final long LONGEST = 1L << 35;

    /**
     * The most that a search may spend. With no limit on states, work or time, it gets some seconds' worth of work.
     *
     * @param work in units of which a call or an iteration is 1, and a step of the loop 50
     * @param timeout the only budget under which an answer depends on the machine
     * @param watcher hears now and then how many states there are, and says whether to go on; any thread may call it
     */
    public record Budgets(
            OptionalInt states,
            OptionalLong work,
            Optional<Duration> timeout,
            int outcomes,
            int threads,
            Optional<IntPredicate> watcher) {
        public Budgets withStates(int most) {
            return new Budgets(OptionalInt.of(positive(most)), work, timeout, outcomes, threads, watcher);
        }

        public Budgets withWork(long most) {
            return new Budgets(states, OptionalLong.of(most), timeout, outcomes, threads, watcher);
        }

        public Budgets withTimeout(Duration most) {
            if (most.isNegative() || most.isZero()) {
                throw new IllegalArgumentException("a timeout must be positive, not " + most);
            }
            return new Budgets(states, work, Optional.of(most), outcomes, threads, watcher);
        }

        public Budgets withOutcomes(int most) {
            return new Budgets(states, work, timeout, positive(most), threads, watcher);
        }

        public Budgets withThreads(int count) {
            return new Budgets(states, work, timeout, outcomes, positive(count), watcher);
        }

        public Budgets watchedBy(IntPredicate goOn) {
            return new Budgets(states, work, timeout, outcomes, threads, Optional.of(goOn));
        }

        private static int positive(int number) {
            if (number < 1) {
                throw new IllegalArgumentException("a budget must be at least 1, not " + number);
            }
            return number;
        }
    }

    private Host host;
    private Circumstances circumstances = Circumstances.NONE.calledFrom(System.getenv());
    private OptionalLong lag = OptionalLong.empty();
    private OptionalLong latency = OptionalLong.empty();
    private Budgets budgets = new Budgets(
            OptionalInt.empty(),
            OptionalLong.empty(),
            Optional.empty(),
            1000,
            Runtime.getRuntime().availableProcessors(),
            Optional.empty());
    private boolean reductions = true;

    Options(Host host) {
        this.host = host;
    }

    private Options copy() {
        try {
            return (Options) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    public Host host() {
        return host;
    }

    Options on(Host other) {
        Options copy = copy();
        copy.host = other;
        return copy;
    }

    public Circumstances circumstances() {
        return circumstances;
    }

    public Options under(Circumstances other) {
        Options copy = copy();
        copy.circumstances = other;
        return copy;
    }

    public OptionalLong until() {
        return circumstances.until();
    }

    Options withUntil(long millis) {
        return under(circumstances.withUntil(duration(millis).getAsLong()));
    }

    public OptionalLong lag() {
        return lag;
    }

    Options withLag(long millis) {
        Options copy = copy();
        copy.lag = duration(millis);
        return copy;
    }

    /** The bound on I/O, if it has one of its own. */
    public OptionalLong latency() {
        return latency;
    }

    Options withLatency(long millis) {
        Options copy = copy();
        copy.latency = duration(millis);
        return copy;
    }

    public Budgets budgets() {
        return budgets;
    }

    public Options withBudgets(Budgets other) {
        Options copy = copy();
        copy.budgets = other;
        return copy;
    }

    /** Whether the search may leave out schedules that cannot give another outcome. */
    public boolean reductions() {
        return reductions;
    }

    public Options withoutReductions() {
        Options copy = copy();
        copy.reductions = false;
        return copy;
    }

    private static OptionalLong duration(long millis) {
        if (millis < 0 || millis > LONGEST) {
            throw new IllegalArgumentException("a time must be from 0 to " + LONGEST + " ms, not " + millis);
        }
        return OptionalLong.of(millis);
    }
}

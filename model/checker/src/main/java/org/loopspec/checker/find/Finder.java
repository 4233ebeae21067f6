package org.loopspec.checker.find;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import org.loopspec.Schedule;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.space.SearchNode;
import org.loopspec.loop.Choice;

/**
 * Looks for a run that a monitor finds, among whole runs: by turns those of {@link Departures}, fewest first, and those
 * of a {@link RandomPolicy}. It goes on from the state at the first choice, and its seeds are fixed.
 */
public final class Finder {
    /** So many runs are tried side by side, and judged in order. */
    private static final int BATCH = 8;

    /** The longest delay, if latency is unbounded. A longer one is more likely to meet a time limit than a race. */
    private static final long LONGEST_DELAY_MILLIS = 900;

    /** A run is cut when it has cost this much, and so many times what the usual one did. */
    private static final long SHORTEST_ALLOWANCE = 500_000;

    private static final int TIMES_THE_USUAL = 8;

    private final ProgramSpace space;
    private final SearchNode root;
    private final Schedule usual;
    private final BiPredicate<Choice, Integer> admitted;
    private final long longestMicros;
    private final Departures departures = new Departures();
    private Optional<Witness> found = Optional.empty();
    private long allowance;
    private long work;
    private int tried;
    private int randomRuns;

    /** Tries the usual run at once. */
    public Finder(ProgramSpace space, Schedule usual) {
        this(space, usual, (choice, option) -> true);
    }

    /** Passes over the runs that take an option which is not admitted. */
    public Finder(ProgramSpace space, Schedule usual, BiPredicate<Choice, Integer> admitted) {
        this.admitted = admitted;
        this.space = space;
        this.root = space.firstChoice();
        this.usual = usual;
        this.longestMicros = 1000 * Math.min(LONGEST_DELAY_MILLIS, space.zone().latency());
        this.allowance = space.allowance() / 32;
        tryAll(List.of(new DepartingPolicy(usual, null, longestMicros)));
        this.allowance = Math.min(allowance, SHORTEST_ALLOWANCE + TIMES_THE_USUAL * work);
    }

    /** Tries some more runs. */
    public void step() {
        step(Integer.MAX_VALUE);
    }

    /** Tries one more run, or as many as are likely to fit in so much work. */
    public void step(long room) {
        List<Policy> policies = new ArrayList<>();
        long count = Math.max(1, Math.min(BATCH, room * tried / (work + 1)));
        for (int seed = randomRuns; policies.size() < count; ) {
            // Random runs find less and less that is new, while each count of departures adds to what is covered.
            boolean isRandomsTurn = (tried + policies.size()) % (randomRuns < 256 ? 2 : BATCH) == 1;
            Departure departure = isRandomsTurn ? null : departures.next();
            policies.add(
                    departure == null
                            ? new RandomPolicy(seed++, longestMicros)
                            : new DepartingPolicy(usual, departure, longestMicros));
        }
        tryAll(policies);
    }

    private void tryAll(List<Policy> policies) {
        PolicyRun[] runs = new PolicyRun[policies.size()];
        PolicyRun.Result[] results = new PolicyRun.Result[runs.length];
        RuntimeException[] refusals = new RuntimeException[runs.length];
        AtomicInteger firstToStop = new AtomicInteger(runs.length);
        space.subject().supervisor().forEach(runs.length, i -> {
            if (i < firstToStop.get()) {
                try {
                    runs[i] = new PolicyRun(space, root, policies.get(i), admitted, allowance);
                    results[i] = runs[i].run();
                } catch (RuntimeException e) {
                    refusals[i] = e;
                }
                if (refusals[i] != null || results[i] == PolicyRun.Result.FOUND) {
                    firstToStop.accumulateAndGet(i, Math::min);
                }
            }
        });
        for (int i = 0; i < runs.length && found.isEmpty(); i++) {
            if (refusals[i] != null) {
                throw refusals[i];
            }
            work += runs[i].work();
            tried++;
            if (results[i] == PolicyRun.Result.FOUND) {
                found = Optional.of(runs[i].witness());
            } else if (policies.get(i) instanceof DepartingPolicy run) {
                departures.answer(run, results[i] == PolicyRun.Result.CUT);
            } else {
                randomRuns++;
            }
        }
    }

    public Optional<Witness> found() {
        return found;
    }

    public long work() {
        return work;
    }

    /** Every run with up to so many departures has been tried. */
    public OptionalInt coveredDepartures() {
        return departures.covered();
    }

    public int runs() {
        return tried;
    }

    public int randomRuns() {
        return randomRuns;
    }
}

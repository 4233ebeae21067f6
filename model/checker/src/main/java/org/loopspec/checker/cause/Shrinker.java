package org.loopspec.checker.cause;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.loopspec.Output;
import org.loopspec.Schedule;
import org.loopspec.checker.cause.DepartingRun.Guide;
import org.loopspec.checker.run.Execution;
import org.loopspec.checker.run.Subject;

/** Leaves out departures from the usual run for as long as the run still ends in the same way, on no more threads. */
final class Shrinker {
    /** Shrinking may cost this much work, and so many times that of one run. */
    private static final long LEAST_WORK = 20_000_000;

    private static final int MOST_RUNS = 40;

    /** A run that costs so many times the first is taken to have no end. */
    private static final int LONGEST = 8;

    private final Subject subject;
    private final Schedule usual;
    private long allowance = Execution.WORK_PER_RUN;
    private long workLeft;
    private int threads;

    Shrinker(Subject subject, Schedule usual) {
        this.subject = subject;
        this.usual = usual;
    }

    /** The departures of a schedule, if it has an end. The cost of that run sets the budget. */
    Optional<List<Departure>> departuresOf(Schedule schedule) {
        DepartingRun run = new DepartingRun(subject, subject.lag(), usual, Guide.following(schedule), allowance);
        boolean ends = run.output().isPresent();
        allowance = Math.min(Execution.WORK_PER_RUN, LONGEST * run.work() + LEAST_WORK / MOST_RUNS);
        threads = run.threads();
        workLeft = LEAST_WORK + MOST_RUNS * run.work();
        return ends ? Optional.of(run.departures()) : Optional.empty();
    }

    /** How large a thread pool that schedule needs, if not the usual one. */
    int threads() {
        return threads;
    }

    /** A run with these departures, which has yet to be made. */
    DepartingRun run(List<Departure> departures, long lag) {
        return new DepartingRun(subject, lag, usual, Guide.making(departures), allowance);
    }

    /** Delta debugging: it leaves out ever smaller stretches, from the end, and keeps each result that is as wanted. */
    List<Departure> shrink(List<Departure> all, Predicate<Output> wanted) {
        List<Departure> kept = all;
        for (int size = Integer.highestOneBit(all.size()); size > 0; size /= 2) {
            int before = kept.size();
            for (int end = kept.size(); end > 0 && workLeft > 0; end = Math.min(end - size, kept.size())) {
                DepartingRun run = run(without(kept, Math.max(0, end - size), end), subject.lag());
                if (run.output().filter(wanted).isPresent() && run.threads() <= threads) {
                    kept = run.departures();
                }
                workLeft -= run.work();
            }
            // Leaving one out can free a later one, which has been tried already.
            size = size == 1 && kept.size() < before ? 2 : size;
        }
        return kept;
    }

    static List<Departure> without(List<Departure> departures, int from, int to) {
        List<Departure> rest = new ArrayList<>(departures);
        rest.subList(from, to).clear();
        return rest;
    }
}

package org.loopspec.checker.cause;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.loopspec.Cause;
import org.loopspec.Output;
import org.loopspec.Race;
import org.loopspec.Run;
import org.loopspec.Schedule;
import org.loopspec.checker.find.Finder;
import org.loopspec.checker.replay.Replay;
import org.loopspec.checker.replay.ScheduledRun;
import org.loopspec.checker.replay.UsualRun;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;

/** Finds why a run fails: it shrinks the run, sets it beside the nearest passing one, and compares their footprints. */
public final class Causes {
    private static final int MOST_RACES = 3;

    /** If the usual run fails, a passing one is looked for in so many batches of runs, and with so much work. */
    private static final int MOST_BATCHES = 16;

    private static final long MOST_WORK = 50_000_000;

    /** Finds the runs that pass. */
    private static final Monitor PASSING = new Monitor() {
        @Override
        public int next(int state, Chunk chunk) {
            return chunk.equals(Chunk.REPORTED_ERROR) || chunk.equals(Chunk.HANG) ? DROPPED : state;
        }

        @Override
        public int end(int state, Ending ending) {
            return ending.equals(Ending.exited(0)) ? FOUND : DROPPED;
        }
    };

    private static final Monitor FAILING = new Monitor() {
        @Override
        public int next(int state, Chunk chunk) {
            return PASSING.next(state, chunk) == DROPPED ? FOUND : state;
        }

        @Override
        public int end(int state, Ending ending) {
            return PASSING.end(state, ending) == DROPPED ? FOUND : DROPPED;
        }
    };

    private final Subject subject;
    private final Path folder;
    private final Schedule given;
    private final Run failure;
    private final Witness usual;
    private final Shrinker shrinker;

    private Causes(Subject subject, Schedule given, Path folder) {
        this.subject = subject;
        this.folder = folder;
        this.given = given;
        this.failure = ScheduledRun.run(subject, given, Replay.NOBODY);
        this.usual = UsualRun.brief(subject);
        this.shrinker = new Shrinker(subject, usual.schedule());
    }

    /**
     * The cause of a run's failure or, if it does not fail, of its printing what the usual run does not.
     *
     * @param folder where paths are told from
     */
    public static Cause of(Subject subject, Schedule schedule, Path folder) {
        Cause unknown = Cause.unknown(schedule);
        return schedule.cut().isPresent()
                ? unknown
                : new Causes(subject, schedule, folder).find().orElse(unknown);
    }

    private boolean failsAlike(Output output) {
        Output wanted = failure.output();
        if (wanted.hangs() || !wanted.ending().equals(Ending.exited(0))) {
            return output.hangs() == wanted.hangs() && output.ending().equals(wanted.ending());
        }
        boolean reportsErrors =
                !wanted.stderr().isEmpty() && !subject.options().host().isNode();
        return reportsErrors ? output.stderr().equals(wanted.stderr()) : output.equals(wanted);
    }

    private Optional<Cause> find() {
        if (!failsAlike(usual.output())) {
            Optional<List<Departure>> departures = shrinker.departuresOf(given);
            return onTheUsualPool()
                    .or(() -> departures.flatMap(all -> around(shrinker.shrink(all, this::failsAlike), true)));
        }
        Predicate<Output> passes =
                output -> !failsAlike(output) && output.ending().equals(Ending.exited(0));
        return nearRun(PASSING, (choice, option) -> true)
                .flatMap(shrinker::departuresOf)
                .flatMap(all -> around(shrinker.shrink(all, passes), false));
    }

    /** If the run needs a fifth thread, the cause of one that needs none, and that prints the same with no more lag. */
    private Optional<Cause> onTheUsualPool() {
        if (shrinker.threads() == ThreadPoolSize.USUAL) {
            return Optional.empty();
        }
        Shrinker within = new Shrinker(subject, usual.schedule());
        return nearRun(FAILING, (choice, option) -> ThreadPoolSize.neededBy(choice, option) <= ThreadPoolSize.USUAL)
                .flatMap(within::departuresOf)
                .flatMap(all -> around(within.shrink(all, this::failsAlike), true))
                .filter(cause -> !cause.failing().equals(given));
    }

    private Optional<Schedule> nearRun(Monitor wanted, BiPredicate<Choice, Integer> admitted) {
        Finder finder = new Finder(
                new ProgramSpace(subject, subject.lag(), wanted).withoutShortcuts(), usual.schedule(), admitted);
        for (int batch = 0; batch < MOST_BATCHES && finder.found().isEmpty() && finder.work() < MOST_WORK; batch++) {
            finder.step();
        }
        return finder.found().map(Witness::schedule);
    }

    /** Sets the run of these departures beside the one that lacks the last of them, or else an earlier one. */
    private Optional<Cause> around(List<Departure> departures, boolean theyFail) {
        CallbackIds ids = new CallbackIds();
        DepartingRun departing = shrinker.run(departures, subject.lag());
        Footprints its = departing.record(ids);
        if (departing.output().filter(output -> failsAlike(output) == theyFail).isEmpty()) {
            return Optional.empty();
        }
        for (int last = departures.size() - 1; last >= 0; last--) {
            DepartingRun nearest = shrinker.run(Shrinker.without(departures, last, last + 1), subject.lag());
            Footprints theirs = nearest.record(ids);
            if (nearest.output()
                    .filter(output -> failsAlike(output) != theyFail)
                    .isPresent()) {
                List<Race> races = theyFail
                        ? RaceFinder.between(its, theirs, ids, folder)
                        : RaceFinder.between(theirs, its, ids, folder);
                return Optional.of(new Cause(
                        theyFail ? withLeastLag(departures) : given,
                        theyFail && printsAlike(departing.schedule()) ? departing.schedule() : given,
                        Optional.of((theyFail ? nearest : departing).schedule()),
                        races.subList(0, Math.min(MOST_RACES, races.size()))));
            }
        }
        return Optional.empty();
    }

    private boolean printsAlike(Schedule schedule) {
        return ScheduledRun.run(subject, schedule, Replay.NOBODY).output().equals(failure.output());
    }

    /** The shrunk run, if it prints the same with no more lag than the run that was given. */
    private Schedule withLeastLag(List<Departure> departures) {
        for (long lag : List.of(failure.lagMs(), subject.lag())) {
            DepartingRun run = shrinker.run(departures, lag);
            if (run.output().filter(failure.output()::equals).isPresent()) {
                Run timed = ScheduledRun.run(subject, run.schedule(), Replay.NOBODY);
                if (timed.lagMs() <= failure.lagMs() && timed.output().equals(failure.output())) {
                    return run.schedule();
                }
            }
        }
        return given;
    }
}

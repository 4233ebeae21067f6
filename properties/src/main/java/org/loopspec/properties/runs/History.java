package org.loopspec.properties.runs;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.loopspec.Output;
import org.loopspec.Schedule;
import org.loopspec.Trace;
import org.loopspec.properties.monitors.Act;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Listing;

/** One run, in the terms that laws are written in: what was queued, called, cancelled and printed, and when. */
public final class History {
    private final Exploration exploration;
    private final Trace trace;
    private final Supplier<Schedule> schedule;
    private final Recorder events;
    private @Nullable List<List<Timed>> acts;

    History(Exploration exploration, Trace trace, Supplier<Schedule> schedule) {
        this.exploration = exploration;
        this.trace = trace;
        this.schedule = schedule;
        this.events = new Recorder(exploration.statements(), trace);
    }

    public Exploration exploration() {
        return exploration;
    }

    public Listing listing() {
        return exploration.listing();
    }

    public Trace trace() {
        return trace;
    }

    public Schedule schedule() {
        return schedule.get();
    }

    public Output output() {
        return trace.output();
    }

    /** An act, and the index of the step in which it happens. */
    public record Timed(Act act, int step) {}

    /** What each agent can see its host do, for invariants to judge. */
    public List<List<Timed>> acts() {
        if (acts == null) {
            acts = ActRecorder.of(trace);
        }
        return acts;
    }

    /** Jobs in the order in which they were queued, called or not. */
    public Stream<Job> jobs(Predicate<Job> which) {
        return events.jobs.stream().filter(which);
    }

    /** Jobs in the order in which they were called. */
    public Stream<Job> calls(Predicate<Job> which) {
        return events.calls.stream().filter(which);
    }

    public Optional<Job> callAfter(int time, Predicate<Job> which) {
        return calls(job -> job.time() > time && which.test(job)).findFirst();
    }

    public Optional<Job> callBefore(int time, Predicate<Job> which) {
        return calls(job -> job.time() < time && which.test(job)).reduce((earlier, later) -> later);
    }

    public boolean isWaiting(int time, Predicate<Job> which) {
        return jobs(which).anyMatch(job -> job.waitsAt(time));
    }

    /** Every two such jobs that waited at the same time, and of which the second was called. */
    public Stream<Race> races(Predicate<Job> first, Predicate<Job> second) {
        return calls(second)
                .flatMap(rival -> jobs(first)
                        .filter(job ->
                                job != rival && job.queuedAt() < rival.time() && rival.queuedAt() < job.leftQueueAt())
                        .map(job -> new Race(job, rival)));
    }

    /** The races within one queue, each with the older job first. */
    public Stream<Race> racesAmong(Predicate<Job> queue) {
        return races(queue, queue).filter(Race::isInQueueOrder);
    }

    public Stream<Line> lines() {
        return events.lines.stream();
    }

    public Stream<Line> linesFrom(Construct... constructs) {
        return listing().has(constructs) ? lines().filter(line -> line.isFrom(constructs)) : Stream.empty();
    }

    /** Whether this statement has printed its name by this time. */
    public boolean hasPrinted(Listing.Entry statement, int time) {
        return lines().anyMatch(line -> line.time() < time && line.text().equals(statement.name()));
    }

    /** Whether this call runs the code that holds the statement: its parent's callback, or else the main script. */
    public boolean runsCodeOf(Job call, Listing.Entry statement) {
        return statement
                .parent()
                .map(parent -> lines().anyMatch(
                                line -> line.call() == call && line.text().equals(parent.name())))
                .orElse(call == events.calls.get(0));
    }

    public Stream<Instant> paints() {
        return events.paints.stream();
    }

    /** The times at which the loop blocked, waiting for a timer or for I/O. */
    public Stream<Instant> sleeps() {
        return events.sleeps.stream();
    }

    public Instant end() {
        return new Instant("the run", Occasion.NEVER);
    }

    /** Whether no callback had thrown by this time. */
    public boolean isCalmUntil(int time) {
        return calls(job -> job.threw() && job.returnedAt() < time).findAny().isEmpty();
    }

    /** Whether this job keeps the loop alive, if it is waiting at this time. */
    public boolean isReferenced(Job job, int time) {
        if (job.kind().equals("close notice")) {
            // It is a port's listener that keeps the loop alive, and the port that gets this notice may have none.
            return false;
        }
        return events.references.stream()
                .filter(change -> change.time() < time && change.callback().equals(job.callback()))
                .reduce((earlier, later) -> later)
                .map(Recorder.Reference::referenced)
                .orElse(true);
    }

    /** Whether the clock is known to have reached a timer's deadline by the time that it is called. */
    public boolean isDueWhenCalled(Job timer) {
        // The clock forgets a deadline that has passed, so the evidence may lie in an earlier step.
        return trace.steps().subList(stepIndex(timer.queuedAt()), stepIndex(timer.time()) + 1).stream()
                .map(step -> step.after().clock())
                .anyMatch(clock ->
                        !clock.allows(clock.now().moment().before(timer.timer().due())));
    }

    /** The index in the trace of the step at this time. For what never happened, it is the last. */
    public int stepIndex(int time) {
        return time == Occasion.NEVER ? trace.steps().size() - 1 : events.steps.get(time);
    }
}

package org.loopspec.checker.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.loopspec.Refusal;
import org.loopspec.Run;
import org.loopspec.Schedule;
import org.loopspec.Step;
import org.loopspec.Trace;
import org.loopspec.checker.run.Paints;
import org.loopspec.checker.run.Subject;
import org.loopspec.explorer.Shortage;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Observer;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Impossible;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Times;
import org.loopspec.loop.time.Zone;

/** A run that follows a schedule: on a concrete clock, which measures its lag, or on a zone, which shows its choices. */
public final class ScheduledRun extends Replay {
    private final ScheduleReader reader;
    private final Consumer<Event> listener;
    private long mostSteps = Long.MAX_VALUE;

    private ScheduledRun(Subject subject, ScheduleReader reader, Clock clock, Consumer<Event> listener) {
        super(subject, clock);
        this.reader = reader;
        this.listener = listener;
    }

    /** Refuses a schedule that was made for another host or program, or that does not fit. */
    public static void verify(Subject subject, Schedule schedule) {
        if (schedule.host() != subject.options().host()) {
            throw ScheduleReader.misfit(
                    1,
                    "it is for " + schedule.host().id() + ", not "
                            + subject.options().host().id());
        }
        long longest = WORK_PER_RUN / WORK_PER_STEP;
        if (schedule.cut().isPresent() && schedule.cut().get().steps() > longest) {
            throw ScheduleReader.misfit(longest + 1, "no run is followed that far");
        }
        String other = "the schedule was made for another text of the program, or with other options";
        try {
            run(subject, schedule, NOBODY);
        } catch (Refusal refusal) {
            throw schedule.program().equals(subject.hash())
                    ? refusal
                    : new Refusal(refusal.kind(), other + "; " + refusal.getMessage(), refusal.place());
        }
        if (!schedule.program().equals(subject.hash())) {
            throw new Refusal(Refusal.Kind.SYNTAX, other + ", so it stops fitting at step 1", Place.HOST);
        }
    }

    public static Run run(Subject subject, Schedule schedule, Consumer<Event> listener) {
        ScheduleReader reader = new ScheduleReader(schedule);
        return new ScheduledRun(subject, reader, ConcreteClock.following(reader.times()), listener).follow();
    }

    /** Replays a schedule under an observer that is made for the run, and gives that observer. */
    public static <T extends Observer> T observed(Subject subject, Schedule schedule, Function<Vm, T> maker) {
        ScheduleReader reader = new ScheduleReader(schedule);
        ScheduledRun run = new ScheduledRun(subject, reader, ConcreteClock.following(reader.times()), NOBODY);
        T observer = maker.apply(run.vm());
        run.vm().observe(observer);
        run.follow();
        return observer;
    }

    /** The steps of a run, with its choice points. A detailed trace has the program's frames and lines too. */
    public static Trace trace(Subject subject, Schedule schedule, boolean detailed) {
        return trace(subject, schedule, detailed, Long.MAX_VALUE);
    }

    public static Trace trace(Subject subject, Schedule schedule, boolean detailed, long mostSteps) {
        Trace trace = record(subject, schedule, Zone.start(Zone.ANY_LAG, true), detailed, mostSteps);
        if (!detailed || subject.options().host().isNode()) {
            return trace;
        }
        Trace timed = record(subject, schedule, ConcreteClock.following(new Times(schedule.moves())), false, mostSteps);
        return new Trace(
                Paints.placed(trace.steps(), timed.steps()),
                trace.output(),
                trace.unresumed(),
                trace.stoppedBy(),
                trace.excess());
    }

    private static Trace record(Subject subject, Schedule schedule, Clock clock, boolean detailed, long mostSteps) {
        ScheduledRun run = new ScheduledRun(subject, new ScheduleReader(schedule), clock, event -> {});
        List<Step> steps = new ArrayList<>();
        run.recordInto(steps);
        TraceDetails details = new TraceDetails(
                run,
                run.vm(),
                () -> run.loop()
                        .stack()
                        .headOption()
                        .map(callback -> callback.label().place())
                        .getOrElse(Place.HOST));
        run.vm().observe(detailed ? details : null);
        run.mostSteps = mostSteps;
        Run result = run.follow();
        return new Trace(
                steps,
                result.output(),
                details.unresumed(),
                run.isCutShort() ? Optional.of(Shortage.STEPS) : result.stoppedBy(),
                result.excess());
    }

    private boolean isCutShort() {
        return countedSteps() == mostSteps && ending().isEmpty();
    }

    private Run follow() {
        try {
            Run run = run();
            if (!reader.isUsedUp() && run.stoppedBy().isEmpty() && !isCutShort()) {
                throw ScheduleReader.misfit(steps(), "the run is over, and the schedule has choices left");
            }
            return run;
        } catch (Impossible e) {
            throw ScheduleReader.misfit(steps() + 1, "its times are not possible");
        }
    }

    @Override
    public boolean watchesScreen() {
        return !listener.equals(NOBODY);
    }

    @Override
    public int choose(Choice choice) {
        return reader.next(choice)
                .orElseThrow(() -> ScheduleReader.misfit(
                        steps() + 1,
                        "it does not say which of " + choice.size() + " ways the choice \"" + choice.kind()
                                + "\" goes"));
    }

    @Override
    protected long valueOf(Reading later, Reading earlier, long least) {
        return reader.times().of(later) - reader.times().of(earlier);
    }

    @Override
    protected Optional<Ending> cutHere() {
        return isCutShort() ? Optional.of(Ending.ENDLESS) : reader.cutAt(countedSteps());
    }

    @Override
    protected boolean watchesForCycles() {
        return false;
    }

    @Override
    protected long millis() {
        return reader.times().of(loop().clock().now());
    }

    @Override
    protected void hear(Event event) {
        super.hear(event);
        listener.accept(event);
    }
}

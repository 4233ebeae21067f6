package org.loopspec.checker.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.loopspec.Run;
import org.loopspec.Trace;
import org.loopspec.TracedRun;
import org.loopspec.checker.run.Subject;
import org.loopspec.explorer.Shortage;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Times;
import org.loopspec.runtime.usual.Usual;
import org.loopspec.runtime.usual.UsualPace;

/** The run that an unhurried host makes: each choice goes the usual way, and code takes its usual time. */
public final class UsualRun extends Replay {
    private final Subject subject;
    private final Consumer<Event> listener;
    private final List<Times.Move> moves = new ArrayList<>();
    private long lastMillis;
    private long mostSteps = Long.MAX_VALUE;

    private UsualRun(Subject subject, Consumer<Event> listener, long allowance) {
        super(subject, UsualPace.clock(), allowance);
        this.subject = subject;
        this.listener = listener;
        submitTo(subject.supervisor());
    }

    public static Witness of(Subject subject) {
        return of(subject, NOBODY);
    }

    public static Witness of(Subject subject, Consumer<Event> listener) {
        return new UsualRun(subject, listener, WORK_PER_RUN).witness();
    }

    /** With a smaller budget, for an answer that does not depend on the usual run coming to an end. */
    public static Witness brief(Subject subject) {
        return new UsualRun(subject, NOBODY, WORK_PER_RUN / 10).witness();
    }

    /** The first steps. The rest of the run is not computed. */
    public static Witness first(Subject subject, long mostSteps) {
        UsualRun usual = new UsualRun(subject, NOBODY, WORK_PER_RUN);
        usual.mostSteps = mostSteps;
        return usual.witness();
    }

    /** The first steps, with their details. */
    public static TracedRun traced(Subject subject, long mostSteps) {
        Witness witness = first(subject, mostSteps);
        Trace trace = ScheduledRun.trace(subject, witness.schedule(), true, mostSteps);
        Optional<Shortage> stoppedBy = witness.run().stoppedBy().or(trace::stoppedBy);
        return new TracedRun(
                witness.schedule(),
                new Trace(
                        trace.steps(),
                        trace.output(),
                        trace.unresumed(),
                        stoppedBy,
                        witness.run().excess()));
    }

    @Override
    protected Optional<Ending> cutHere() {
        return countedSteps() == mostSteps ? Optional.of(Ending.ENDLESS) : Optional.empty();
    }

    private Witness witness() {
        Run run = run();
        return new Witness(run, schedule(subject, moves), ((ConcreteClock) loop().clock()).latency());
    }

    @Override
    public boolean watchesScreen() {
        return !listener.equals(NOBODY);
    }

    @Override
    public int choose(Choice choice) {
        return Usual.option(choice);
    }

    @Override
    protected boolean watchesForCycles() {
        return true;
    }

    @Override
    protected void hear(Event event) {
        super.hear(event);
        listener.accept(event);
        if (event instanceof Event.ClockRead read && read.reading().millis() != lastMillis) {
            lastMillis = read.reading().millis();
            moves.add(new Times.Move(read.reading().index(), lastMillis, false));
        }
    }
}

package org.loopspec.checker.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.loopspec.Excess;
import org.loopspec.Output;
import org.loopspec.Run;
import org.loopspec.Schedule;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.CycleDetector;
import org.loopspec.checker.run.Execution;
import org.loopspec.checker.run.Paints;
import org.loopspec.checker.run.Subject;
import org.loopspec.checker.run.World;
import org.loopspec.explorer.Shortage;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Impossible;
import org.loopspec.loop.time.Times;

/** One whole run from the start, to its end or until it is seen to have none. Subclasses make the choices. */
public abstract class Replay extends Execution {
    /** The listener of a run whose events nobody wants. */
    public static final Consumer<Event> NOBODY = event -> {};

    private final List<Chunk> output = new ArrayList<>();
    private final List<Schedule.Pick> picks = new ArrayList<>();
    private final CycleDetector cycles = new CycleDetector();
    private Optional<Schedule.Cut> cut = Optional.empty();
    private final boolean ioIsLag;
    private long lonePaints;

    public Replay(Subject subject, Clock clock) {
        this(subject, clock, WORK_PER_RUN);
    }

    public Replay(Subject subject, Clock clock, long allowance) {
        super(subject.machine(), World.start(subject.machine(), clock), allowance);
        this.ioIsLag = subject.options().latency().isEmpty();
    }

    /** The ending of a run that is to be cut before its next step. */
    protected Optional<Ending> cutHere() {
        return Optional.empty();
    }

    /** Whether the same state twice means that the run has no end. It does once choices depend on the state alone. */
    protected abstract boolean watchesForCycles();

    @Override
    protected void hear(Event event) {
        cycles.note(event);
        Chunk chunk = Chunk.of(event);
        if (chunk != null) {
            output.add(chunk);
        } else if (event instanceof Event.Chose chose && !chose.choice().isClock()) {
            picks.add(new Schedule.Pick(chose.choice().kind(), chose.option()));
        } else if (event instanceof Event.Fired fired && Paints.isAlone(fired.rule())) {
            lonePaints++;
        }
    }

    /** The steps that a schedule counts: all but the frames that only paint, whose number depends on the kind of clock. */
    final long countedSteps() {
        return steps() - lonePaints;
    }

    public final Run run() {
        try {
            return result(finish(), Optional.empty(), Optional.empty());
        } catch (LimitExceeded e) {
            cutAs(Ending.ENDLESS);
            return result(Chunk.output(output, Ending.ENDLESS), Optional.of(shortageOf(e)), excessOf(e));
        }
    }

    private Output finish() {
        while (ending().isEmpty()) {
            Optional<Ending> ending = cutHere();
            if (ending.isPresent()) {
                return Chunk.output(output, cutAs(ending.get()));
            }
            step();
            CycleDetector.Found cycle = watchesForCycles() && ending().isEmpty() ? lookForCycle(cycles) : null;
            if (cycle != null && !cycle.progress().isFair()) {
                throw new Impossible();
            }
            if (cycle != null) {
                int stem = output.size() - cycle.printed();
                Output endless = Chunk.endless(
                        output.subList(0, stem),
                        output.subList(stem, output.size()),
                        cycle.progress().starving());
                cutAs(endless.ending());
                return endless;
            }
        }
        return Chunk.output(output, ending().get());
    }

    private Ending cutAs(Ending ending) {
        cut = Optional.of(new Schedule.Cut(countedSteps(), ending));
        return ending;
    }

    private Run result(Output printed, Optional<Shortage> shortage, Optional<Excess> excess) {
        long lag = loop().clock() instanceof ConcreteClock clock ? (ioIsLag ? clock.lag() : clock.lagOfTurns()) : 0;
        return new Run(printed, lag, shortage, excess);
    }

    /** The schedule of the run so far, given the times of its readings. */
    public final Schedule schedule(Subject subject, List<Times.Move> moves) {
        return subject.schedule(moves, picks, cut);
    }

    /** The budget that a limit of the language stands for. Source that is too deep is no matter of budget. */
    public static Shortage shortageOf(LimitExceeded exceeded) {
        return switch (exceeded.limit()) {
            case NESTING -> throw exceeded;
            case FUEL -> Shortage.STEPS;
            case PATIENCE -> Shortage.INTERRUPT;
            case STRING_LENGTH, ARRAY_LENGTH, BIGINT_SIZE, OUTPUT_SIZE, DATA_DEPTH, HEAP_SIZE -> Shortage.MEMORY;
        };
    }

    /** The stated limit on size, if that is what was passed. A full heap is no fault of one line. */
    public static Optional<Excess> excessOf(LimitExceeded exceeded) {
        return shortageOf(exceeded) == Shortage.MEMORY && exceeded.limit() != LimitExceeded.Limit.HEAP_SIZE
                ? Optional.of(
                        new Excess(String.valueOf(exceeded.getMessage()), new Place(exceeded.file(), exceeded.line())))
                : Optional.empty();
    }
}

package org.loopspec.checker.run;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.Step;
import org.loopspec.js.Site;
import org.loopspec.js.Unread;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.Limits;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Place;
import org.loopspec.loop.browser.BrowserState;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Zone;
import org.loopspec.runtime.engine.Driver;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Machine;
import org.loopspec.runtime.engine.NeverReturns;

/**
 * A run in progress, from some world on. It keeps one working copy of the heap for all its steps. Subclasses make
 * the choices and hear the events.
 */
public abstract class Execution implements Driver {
    /** A step of the loop takes about as long as this many calls or iterations of the program. */
    public static final int WORK_PER_STEP = 50;

    /** So does the fingerprint of one object. */
    protected static final int WORK_PER_OBJECT = 8;

    /** The most work in a run, or in a stretch of one that has no choice. */
    public static final long WORK_PER_RUN = 500_000_000;

    /** A zone may grow by so many rows before the unused ones are looked for. */
    private static final int SPARE_ROWS = 12;

    /** The most that a run, or a stretch of one, may print. */
    private static final int MOST_WRITES = 3_000_000;

    private static final int LONGEST_ADVANCE = 64;

    /** The steps of one advance share its draft, and so cost less than the first. */
    private static final int WORK_PER_FURTHER_STEP = 20;

    private final Embedding host;
    private final long allowance;
    private LoopState loop;
    private long steps;
    private int fired;
    private boolean spinning;
    private long otherWork;
    private int rowLimit;
    private int writes;
    private long characters;
    private @Nullable List<Step> recorded;
    private final StepEvents events = new StepEvents();
    private @Nullable Subject samplesFor;
    private @Nullable SharedPrefix prefix;
    private SharedPrefix.@Nullable Recording recording;

    public Execution(Machine machine, World world, long allowance) {
        this.host = machine.open(world.heap(), this);
        this.loop = world.loop();
        this.prefix = machine instanceof LoadingOnce shared ? shared.prefixAt(world) : null;
        this.allowance = allowance;
        this.rowLimit = rows() + SPARE_ROWS;
        host.vm().setFuel(allowance);
        Unread.presumeOfCombinators(host.vm(), this::presumesUnread);
    }

    /** Lets a full heap or an interrupt stop this run. One that only retraces a known path is not watched. */
    public final void submitTo(Workers workers) {
        host.vm().watchWith(workers);
    }

    /** Samples the clock, and discards unread results, as a search of this subject does. */
    public final void sampleFor(Subject subject) {
        samplesFor = subject;
        host.wallClock().fixLate(subject.lateness());
    }

    private long lateness() {
        return samplesFor == null ? 0 : samplesFor.lateness();
    }

    private boolean presumesUnread(Site site) {
        boolean presumes = samplesFor != null && samplesFor.presumesUnread(site);
        if (recording != null) {
            recording.require(other -> other.presumesUnread(site) == presumes);
        }
        return presumes;
    }

    @Override
    public final long sample(Reading later, Reading earlier, long least) {
        long value = valueOf(later, earlier, least);
        long lateness = lateness();
        if (recording != null) {
            recording.require(other -> other.lateness() == lateness && other.valueOf(later, earlier, least) == value);
        }
        return value;
    }

    /** The value that is sampled for the difference of two readings. */
    protected long valueOf(Reading later, Reading earlier, long least) {
        return least;
    }

    /** Hears an event of the step that is being taken. */
    protected abstract void hear(Event event);

    /** The time to record with the step that has just been taken. */
    protected long millis() {
        return 0;
    }

    @Override
    public final void emit(Event event) {
        if (recording != null) {
            recording.hear(event);
        }
        if (event instanceof Event.Fired) {
            fired++;
        } else if (event instanceof Event.Printed printed) {
            characters += printed.text().length();
            if (++writes > MOST_WRITES || characters > Limits.STRING_LENGTH) {
                throw new LimitExceeded(LimitExceeded.Limit.OUTPUT_SIZE);
            }
        }
        if (recorded != null) {
            // The interpreter reports only a statement's first line, and a chain of calls may have many.
            if (event instanceof Event.Queued
                    && vm().observer() != null
                    && host.place().isKnown()) {
                events.add(new Event.LineReached(host.place()));
            }
            events.add(event);
        }
        hear(event);
    }

    /** Adds each step from now on to this list. */
    public final void recordInto(List<Step> list) {
        recorded = list;
    }

    public final boolean isRecorded() {
        return recorded != null;
    }

    /** Lets another execution record this one's steps anew, since the callbacks that it makes are other objects. */
    public final void recordAgainBy(Execution other) {
        if (recorded != null) {
            recorded.subList(recorded.size() - (int) steps, recorded.size()).clear();
            other.recordInto(recorded);
        }
    }

    /** Takes one step. If it throws, the loop is as it was, and the heap may not be. */
    public final void step() {
        advance(1);
    }

    /** Takes one step, and then those that surely make no choice and run no code. */
    public final void advance() {
        advance(recorded == null ? LONGEST_ADVANCE : 1);
    }

    private void advance(int mostSteps) {
        host.vm().spend(WORK_PER_STEP + rows() * rows() / 4);
        fired = 0;
        try {
            loop = prefix == null ? host.advance(loop, mostSteps) : stepFrom(prefix);
        } catch (NeverReturns e) {
            spinning = true;
            emit(new Event.Ended(Ending.STARVED));
        } catch (InvalidPathException e) {
            throw host.vm().notModelled("a file name that this system cannot spell");
        } catch (StackOverflowError e) {
            throw new LimitExceeded(LimitExceeded.Limit.DATA_DEPTH);
        }
        steps += fired;
        addWork((long) WORK_PER_FURTHER_STEP * Math.max(0, fired - 1));
        if (recorded != null) {
            recorded.add(events.close(loop, millis()));
        }
        if (rows() > rowLimit) {
            loop = snapshot().world().loop();
            rowLimit = rows() + SPARE_ROWS;
        }
    }

    /** Takes over the step of an earlier run, or else takes it for later ones too. An observer must see the code run. */
    private LoopState stepFrom(SharedPrefix place) {
        Vm vm = host.vm();
        prefix = null;
        if (vm.observer() != null || allowsMoreRuns()) {
            return host.step(loop);
        }
        Optional<SharedPrefix.Taken> known = place.stepOf(this);
        if (known.isPresent()) {
            vm.spend(known.get().work());
            vm.goOnFrom(known.get().heap());
            known.get().events().forEach(this::emit);
            prefix = known.get().next();
            return known.get().loop();
        }
        long fuel = vm.fuel();
        SharedPrefix.Recording step = place.record(loop.clock());
        boolean watchesScreen = watchesScreen();
        if (vm.engine().isBrowser()) {
            step.require(other -> other.watchesScreen() == watchesScreen);
        }
        recording = step;
        try {
            LoopState after = host.step(loop.withClock(step.clock()));
            prefix = step.finish(after, vm.freeze(), fuel - vm.fuel());
            return after.clock() instanceof TapedClock taped ? after.withClock(taped.unwrapped()) : after;
        } finally {
            recording = null;
        }
    }

    /** Looks for a cycle after a step. In a browser, one that starves an agent ends the run, though others would go on. */
    protected final CycleDetector.@Nullable Found lookForCycle(CycleDetector cycles) {
        CycleDetector.Found cycle = cycles.look(this);
        if (cycle != null
                && cycle.progress().starving()
                && loop instanceof BrowserState browser
                && browser.agents().all().size() > 1) {
            if (browser.agents().current() != BrowserState.PAGE) {
                throw vm().notModelled("a worker or an isolated frame whose microtasks never end");
            }
            hear(new Event.Sampled("what other agents do while the page's microtasks never end", Place.HOST));
        }
        return cycle;
    }

    /** Replaces the loop's state, between two steps. */
    protected final void goOnFrom(LoopState other) {
        loop = other;
        prefix = null;
    }

    protected final void addWork(long work) {
        otherWork += work;
    }

    private int rows() {
        return loop.clock() instanceof Zone zone ? zone.size() : 0;
    }

    public final Snapshot snapshot() {
        return snapshot(/* isRoot= */ false);
    }

    public final Snapshot snapshot(boolean isRoot) {
        Snapshot snapshot = Snapshot.of(new World(loop, host.vm().freeze()), isRoot);
        otherWork += (long) WORK_PER_OBJECT * snapshot.size() + (long) rows() * rows();
        return snapshot;
    }

    public final Vm vm() {
        return host.vm();
    }

    public final LoopState loop() {
        return loop;
    }

    public final Optional<Ending> ending() {
        return spinning ? Optional.of(Ending.STARVED) : loop.ending().toJavaOptional();
    }

    public final long steps() {
        return steps;
    }

    public final long work() {
        return allowance - host.vm().fuel() + otherWork;
    }
}

package org.loopspec.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Activation;
import org.loopspec.js.ErrorStack;
import org.loopspec.js.Heap;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Embedder;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.promise.StartedWork;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Place;
import org.loopspec.loop.Site;
import org.loopspec.loop.Time;
import org.loopspec.loop.time.Reading;
import org.loopspec.runtime.usual.Cost;

/**
 * A host at work on a private copy of a heap. It lasts for a stretch of steps, and keeps nothing from one step to the
 * next: whatever must last is in the loop's state or the heap.
 */
public abstract class Embedding implements Embedder {
    /** The topic of the {@link Event.Noted} for an uncaught error or unhandled rejection that does not end the run. */
    public static final String UNCAUGHT = "uncaught";

    /** The topic of the {@link Event.Noted} that names something {@linkplain #assumed assumed}. */
    public static final String ASSUMED = "assumed";

    /** The topic of the {@link Event.Noted} that says that work is left which nothing can finish any more. */
    public static final String HANG = "hang";

    /** The topic of a note that the real host prints other words. It matters only to a question about output. */
    public static final String INEXACT_TEXT = "inexact text";

    /** How the file names of the host's own JavaScript begin. */
    public static final String HOST_FILE = "node:";

    private final Setup setup;
    private final Driver environment;
    private final Vm vm;
    private final WallClock wallClock;

    protected Embedding(Setup setup, Heap heap, Driver environment) {
        this.setup = setup;
        this.environment = environment;
        this.vm = new Vm(heap, this);
        this.wallClock = new WallClock(this);
    }

    public static Embedding of(Vm vm) {
        return (Embedding) vm.embedder();
    }

    /** The transition function: fires one rule, and runs the program's code if the rule calls for it. */
    public final LoopState step(LoopState state) {
        return advance(state, 1);
    }

    /** Takes at least one step and at most so many, as {@link org.loopspec.loop.EventLoop#advance} does. */
    public abstract LoopState advance(LoopState state, long mostSteps);

    /** The clock of the running step. */
    public abstract Time time();

    /** Reports an exception that no caller can catch, such as one from an event listener, and goes on. */
    public abstract void reportException(Value error);

    /** Queues a microtask. */
    public abstract void queueMicrotask(Task task);

    /** Queues a task with {@code process.nextTick}, or as a microtask where there is no such thing. */
    public abstract void nextTick(Task task);

    /** Runs a task after a delay, without keeping a process alive for it, as {@code AbortSignal.timeout} does. */
    public abstract void afterTimeout(long millis, Task task);

    /** Whether this run's browser follows a policy. Node follows none. */
    public boolean follows(BrowserPolicy policy) {
        return false;
    }

    /** Runs a task whenever something from outside arrives, such as a response, which usually takes so long. */
    public abstract void onArrival(Task task, int usualMicros);

    /** Lets the usual run's clock move on by what something costs. */
    public final void spend(Cost cost) {
        cost.pay(time());
    }

    public final Vm vm() {
        return vm;
    }

    public final Setup setup() {
        return setup;
    }

    public final Driver environment() {
        return environment;
    }

    public final WallClock wallClock() {
        return wallClock;
    }

    /** Prints text, which carries its own line ends. */
    public void print(Event.Output output, String text) {
        vm.noteHostEffect();
        vm.spend(text.length());
        StandIns.lookFor(this, text);
        if (output == Event.Output.STDOUT && ErrorStack.hasFrames(text)) {
            environment.emit(new Event.Noted(INEXACT_TEXT, ErrorStack.FRAMES));
        }
        environment.emit(new Event.Printed(output, text, place()));
    }

    /** Whether neither the driver nor the program can see what the console prints. */
    public boolean logsUnread(Event.Output output) {
        return false;
    }

    /** Prints what the console has to say. */
    public void log(Event.Output output, String text) {
        print(output, text);
    }

    /** A listener is to be called with an event or, for null, the innermost one is done. */
    public void listening(@Nullable Obj event) {}

    /** The URL that relative ones start from; empty where there is none. */
    public String baseUrl() {
        return "";
    }

    /** Issues a warning, which is an error object with its own name. Node sends it through {@code process}. */
    public void emitWarning(Obj warning) {
        print(Event.Output.STDERR, vm.toText(vm.get(warning, "message")).concat("\n"));
    }

    /** Picks one of the ways in which the host may go on. */
    public final int decide(Choice choice) {
        vm.noteHostEffect();
        return environment.decide(choice);
    }

    /** Records that the model picked one of many possible values, so that the answer is not complete. */
    @Override
    public final void sampled(String what) {
        environment.emit(new Event.Sampled(what, place()));
    }

    @Override
    public final void approximated(String text, String what) {
        StandIns.noteApproximation(this, text, what);
    }

    /** Records that the answer is for one of several hosts or situations. It stays complete, and names this. */
    public final void assumed(String what) {
        environment.emit(new Event.Noted(ASSUMED, what));
    }

    /** Hears that the clock does not let a reading come within so many milliseconds of an earlier one. */
    protected void ruledOut(Reading later, Reading earlier, long millis) {}

    /** The line of the program that is running. */
    public final Place place() {
        org.loopspec.js.Site site = programLocation();
        return site == null ? Place.HOST : placeOf(site);
    }

    /** Where the program is running, or where it called the host's own JavaScript; null if it did not. */
    public final org.loopspec.js.@Nullable Site programLocation() {
        org.loopspec.js.Site top = vm.location();
        if (top == null || !top.isHost()) {
            return top;
        }
        for (org.loopspec.js.Site site : vm.callStack()) {
            if (!site.isHost()) {
                return site;
            }
        }
        return null;
    }

    public static Place placeOf(org.loopspec.js.Site site) {
        return site.isHost() ? Place.HOST : new Place(site.file(), site.line());
    }

    /** The label of a task that the running line schedules, and that calls this function (or no function). */
    public final Label label(String kind, Value function) {
        Place place = place();
        String name = vm.siteOf(function) == null ? "" : vm.nameOf(function);
        name = name.startsWith("bound ") ? name.substring("bound ".length()) : name;
        return new Label(kind, name, place, "", callerOf(place));
    }

    /** The nearest other line of the program on the stack. */
    private Place callerOf(Place place) {
        for (Activation frame = vm.runningFrame(); frame != null; frame = frame.caller()) {
            Place line = placeOf(frame.site());
            if (line.isKnown() && (line.line() != place.line() || !line.file().equals(place.file()))) {
                return line;
            }
        }
        return Place.HOST;
    }

    /** The running line, as a reader of the clock. */
    public final Site site(String what) {
        return new Site(what, place());
    }

    /** The host has run out of work. Says so if some of the program's is unfinished. */
    public final void noteHang() {
        if (StartedWork.isUnfinished(vm)) {
            environment.emit(new Event.Noted(HANG, "work that the top level started will never finish"));
        }
    }

    @Override
    public final boolean isEntry(String file) {
        return !setup.circumstances().allowsPending() && isEntryFile(file);
    }

    protected boolean isEntryFile(String file) {
        return file.equals(setup.file().toString());
    }

    /** The host's own JavaScript holds things weakly only to save memory. */
    @Override
    public final void collectionMatters() {
        org.loopspec.js.Site caller = vm.location();
        if (caller != null && !caller.isHost()) {
            sampled("garbage collection");
        }
    }

    @Override
    public void enqueueMicrotask(Job job) {
        queueMicrotask(Task.of(vm, job));
    }

    @Override
    public final Value now() {
        return wallClock.date();
    }

    @Override
    public String timeZone() {
        return setup.circumstances().variables().getOrDefault("TZ", "UTC");
    }

    @Override
    public final Value randomValue() {
        return environment.allowsMoreRuns() ? OpenNumber.random(vm) : Num.of(random());
    }

    @Override
    public final @Nullable Value anyWhole(long least, long most) {
        return environment.allowsMoreRuns()
                ? OpenNumber.whole(new OpenNumber.Range((double) least, (double) most))
                : null;
    }

    @Override
    public final boolean makesOpaqueText() {
        return environment.allowsMoreRuns();
    }

    @Override
    public final double random() {
        return Randomness.next(this);
    }

    /** Node 10 and Node 24 both count to 1e9 in about 450 ms. */
    @Override
    public final void iterationsSkipped(long count) {
        int micros = (int) Math.min(Integer.MAX_VALUE, count * 450 / 1_000_000);
        spend(new Cost("a counting loop", micros, micros));
    }

    @Override
    public final void iterationWatched() {
        wallClock.watchIteration();
    }

    @Override
    public final void busyWait() {
        wallClock.skipWait();
    }
}

package org.loopspec.checker.untimed;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.run.Execution;
import org.loopspec.checker.run.World;
import org.loopspec.checker.space.Monitor;
import org.loopspec.explorer.reduction.Access;
import org.loopspec.js.Unread;
import org.loopspec.loop.Backlog;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.time.Impossible;
import org.loopspec.runtime.engine.OpenNumber;

/** One way in which one event goes: a macrotask with its drain, or the start of the program up to its first backlog. */
final class EventRun extends Execution {
    /** What an event comes to. */
    enum Result {
        /** The loop is between macrotasks again. */
        RESTS,
        ENDS,
        /** The monitor has found the run. */
        FOUND,
        /** It did something that the untimed search cannot follow. */
        UNKNOWN
    }

    /** An event with more choices than this is probably waiting for a time, which here need never come. */
    private static final int MOST_CHOICES = 24;

    /** A drain that is longer than this is left to the zone search, which can tell if it starves the loop. */
    private static final int MOST_STEPS = 200_000;

    private final UntimedSystem system;
    private final @Nullable UntimedState from;
    private final int fired;
    private final World start;
    private final List<Integer> given;
    private final List<Integer> options = new ArrayList<>();
    private final List<Integer> sizes = new ArrayList<>();
    private Map<OpenNumber, OpenNumber.Range> ranges = Map.of();
    private @Nullable FootprintLog log;
    private @Nullable Consumer<Event> listener;
    private int monitor;
    private long signature;
    private boolean isUnknown;

    /** Past the given options, it takes the first of each choice. */
    EventRun(UntimedSystem system, @Nullable UntimedState from, int fired, World start, List<Integer> given) {
        super(system.space().machine(), start, system.space().allowance());
        this.system = system;
        this.from = from;
        this.fired = fired;
        this.start = start;
        this.given = given;
        this.monitor = from == null ? 0 : from.monitor;
        sampleFor(system.space().subject());
        submitTo(system.space().subject().supervisor());
        if (from != null && system.takesFootprints()) {
            log = new FootprintLog(system.locations(), from.numbers, system::forgetsOrderAt, vm());
            log.touch(Locations.BACKLOG, 0, Locations.SUM);
        }
    }

    /** The same run, not yet begun. */
    EventRun again() {
        return new EventRun(system, from, fired, start, options);
    }

    /** Gives some numbers wider ranges than they were made with. */
    void widen(Map<OpenNumber, OpenNumber.Range> wider) {
        ranges = wider;
    }

    void tell(Consumer<Event> newListener) {
        listener = newListener;
    }

    Result run() {
        vm().logAccesses(log == null ? null : system.listenerFor(log));
        if (log != null) {
            // Not before the heap is logging, or the call would not be seen to race with what cancels it.
            start.loop().stack().forEach(this::called);
        }
        try {
            while (!isUnknown && monitor >= 0 && ending().isEmpty() && !rests()) {
                advance();
                isUnknown |= steps() > MOST_STEPS;
            }
        } catch (Unread.Used used) {
            throw used;
        } catch (RuntimeException e) {
            // The real loop may have no such run, so a limit, a refusal or a broken invariant here says nothing.
            return Result.UNKNOWN;
        } finally {
            vm().logAccesses(null);
        }
        if (monitor >= 0 && ending().isPresent()) {
            monitor = system.space().monitor().end(monitor, ending().get());
            touchOutput(Access.READ);
        } else if (monitor >= 0 && !isUnknown && waitsInVain()) {
            return Result.FOUND;
        }
        if (isUnknown || monitor < 0) {
            return !isUnknown && monitor == Monitor.FOUND ? Result.FOUND : Result.UNKNOWN;
        }
        return ending().isPresent() ? Result.ENDS : Result.RESTS;
    }

    private boolean rests() {
        Backlog backlog = loop().backlog().getOrNull();
        isUnknown |= backlog == null ? loop().isBetweenTasks() : !backlog.isWhole();
        if (backlog != null && backlog.followUp().isDefined()) {
            goOnFrom(backlog.followUp().get());
            return false;
        }
        return backlog != null || isUnknown;
    }

    /** Whether the loop is held open with nothing to wait for, and the monitor finds that. */
    private boolean waitsInVain() {
        Backlog backlog = loop().backlog().get();
        return backlog.handles() > 0
                && backlog.macrotasks().isEmpty()
                && system.space().monitor().end(monitor, Ending.ENDLESS) == Monitor.FOUND;
    }

    /** The state in which it rests. */
    UntimedState state() {
        UntimedState state =
                new UntimedState(system, new World(loop(), vm().freeze()), monitor, timing(), from == null);
        addWork((long) WORK_PER_OBJECT * (state.numbers.reached() + state.macrotasks.length));
        return state;
    }

    /** If no long timer was set before, time counts from this event. */
    private UntimedState.Timing timing() {
        Deadlines rules = system.abstraction().deadlines();
        long[] earlier = from == null ? null : from.deadlines;
        if (from == null
                && start.loop()
                        .lanes()
                        .exists(lane ->
                                lane.lane().isTimed() && lane.callbacks().nonEmpty())) {
            // A run that starts from a checkpoint has timers that were set at some unknown time before.
            return new UntimedState.Timing(macrotask -> rules.longDelay(), rules.longDelay());
        }
        if (from == null || earlier == null) {
            return new UntimedState.Timing(
                    macrotask -> rules.after(rules.lag(), macrotask), rules.finishAfter(rules.lag()));
        }
        Map<Callback, Long> kept = new HashMap<>();
        for (int other = 0; other < from.finish(); other++) {
            Callback callback = from.macrotasks[other].callback();
            if (other != fired) {
                kept.put(callback, log().touched(callback) ? -1 - earlier[other] : earlier[other]);
            }
        }
        return new UntimedState.Timing(
                macrotask -> {
                    long known = kept.getOrDefault(macrotask.callback(), -1L);
                    // One that was touched may have been set again, or not.
                    return known >= 0 ? known : Math.max(-1 - known, rules.after(earlier[fired], macrotask));
                },
                Math.max(earlier[from.finish()], rules.finishAfter(earlier[fired])));
    }

    FootprintLog log() {
        return requireNonNull(log);
    }

    /** The options that it took, in order. */
    List<Integer> options() {
        return options;
    }

    /** The options of the next way for the event to go, in the order of an odometer, or null after the last. */
    @Nullable
    List<Integer> nextOptions() {
        for (int last = options.size() - 1; last >= 0; last--) {
            if (options.get(last) + 1 < sizes.get(last)) {
                List<Integer> next = new ArrayList<>(options.subList(0, last));
                next.add(options.get(last) + 1);
                return next;
            }
        }
        return null;
    }

    /** Names the callbacks that it called. */
    long signature() {
        return signature;
    }

    @Override
    public int choose(Choice choice) {
        return branch(choice.size());
    }

    @Override
    public int branch(int ways) {
        if (ways == 1) {
            return 0;
        }
        if (options.size() == MOST_CHOICES) {
            throw new Impossible();
        }
        int option = options.size() < given.size() ? Math.min(given.get(options.size()), ways - 1) : 0;
        options.add(option);
        sizes.add(ways);
        return option;
    }

    @Override
    public boolean allowsMoreRuns() {
        return true;
    }

    @Override
    public OpenNumber.Range rangeOf(OpenNumber number) {
        return ranges.getOrDefault(number, number.firstRange());
    }

    /** A monitor that heeds no unfinished line heeds none. */
    @Override
    public boolean ignoresText() {
        return !system.space().monitor().heeds(new Chunk(Event.Output.STDOUT, "?"));
    }

    @Override
    public boolean ignoresDelays() {
        return !system.abstraction().keepsQueues() && !isTimed();
    }

    @Override
    public boolean watchesScreen() {
        return false;
    }

    @Override
    public void touches(Callback callback) {
        if (log != null) {
            log.touch(callback, Access.WRITE);
        }
    }

    @Override
    public void touchesAll() {
        if (log != null) {
            log.touch(Locations.BACKLOG, 0, Access.READ);
        }
    }

    @Override
    protected void hear(Event event) {
        if (listener != null) {
            listener.accept(event);
        }
        Chunk chunk = Chunk.of(event);
        if (event instanceof Event.Called call) {
            sign(call.callback());
        } else if (chunk != null && monitor >= 0) {
            Monitor watcher = system.space().monitor();
            monitor = watcher.next(monitor, chunk);
            touchOutput(watcher.heeds(chunk) ? Access.WRITE : Access.READ);
        } else if (event instanceof Event.Sampled
                || system.space().heedsInexactText(event)
                || (event instanceof Event.ClockRead read && read.waited() && isTimed())) {
            isUnknown = true;
        } else {
            system.space().note(event);
        }
    }

    private boolean isTimed() {
        return system.abstraction().deadlines().longDelay() != Deadlines.NONE.longDelay();
    }

    private void called(Callback macrotask) {
        sign(macrotask);
        log().touch(macrotask, Access.READ);
    }

    private void sign(Callback callback) {
        signature = signature * 1_000_003
                + callback.label().kind().hashCode() * 31L
                + callback.label().place().line();
    }

    private void touchOutput(int mode) {
        if (log != null) {
            log.touch(Locations.OUTPUT, 0, mode);
        }
    }
}

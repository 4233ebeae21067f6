package org.loopspec.loop.browser;

import io.vavr.collection.IndexedSeq;
import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import org.loopspec.loop.Agents;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.Site;
import org.loopspec.loop.time.Moment;

/** What {@code setTimeout} and its relatives do to the loop (HTML, "timer initialization steps"). */
public final class TimerOperations {
    /** Timers that are set above this nesting level are clamped. */
    private static final int FREE_LEVELS = 5;

    /** The same in Firefox. */
    private static final int FIREFOX_FREE_LEVELS = 3;

    private static final int CLAMP = 4;

    /** A background tab's timers wake on whole seconds. */
    private static final int BACKGROUND_MILLIS = 1000;

    private final BrowserDraft s;

    TimerOperations(BrowserDraft draft) {
        this.s = draft;
    }

    /** Sets a timeout or an interval, with a delay that is not negative. */
    public void set(int realm, Callback callback, long delay, boolean repeats, Site site) {
        boolean nested = !s.agent.isInMicrotask() || s.has(Deviation.MICROTASKS_KEEP_NESTING);
        int level = nested ? s.agent.running.get().nesting() : 0;
        s.time.read(site);
        Timers.Timer timer = timer(s, realm, callback, delay, repeats, level);
        clampEarly(s, timer);
        add(s, timer);
    }

    /** Lets a new timer pass the nested ones that only Firefox has clamped. Nothing else can tell that it did. */
    private static void clampEarly(BrowserDraft s, Timers.Timer fresh) {
        if (fresh.kind().delay() >= CLAMP
                || fresh.nesting() > FIREFOX_FREE_LEVELS + 1
                || !s.has(Deviation.MAY_CLAMP_EARLY)) {
            return;
        }
        for (Timers.Timer nested : s.agent.timers.nestedBefore(fresh, FIREFOX_FREE_LEVELS + 1)) {
            if (s.operations.follows(BrowserPolicy.CLAMPS_EARLY)) {
                Timers.Kind kind = new Timers.Kind(nested.kind().realm(), Timers.Purpose.SET_TIMEOUT, CLAMP);
                long more = CLAMP - nested.kind().delay();
                Readiness old = nested.task().due();
                Moment from = old.from().head().plus(more);
                QueuedTask task =
                        nested.task().due(Readiness.after(from, old.by().plus(more), from.micros()));
                s.agent.timers = s.agent.timers.add(new Timers.Timer(kind, nested.period(), nested.nesting(), task));
                s.environment.emit(new Event.TimerSet(task.callback(), CLAMP, nested.period() >= 0, from));
            }
        }
    }

    /** Runs steps after a timeout, for something other than {@code setTimeout}. Nothing is clamped. */
    public void after(Timers.Kind kind, Callback callback, Site site) {
        s.time.read(site);
        add(s, new Timers.Timer(kind, -1, 0, s.waiting(callback, due(s, kind.delay()))));
    }

    /** Clears a timer, even one that is due or is running. */
    public void clear(Callback callback) {
        AgentDraft agent = s.agent;
        if (agent.timers.byCallback().containsKey(callback)) {
            agent.timers = agent.timers.remove(s.cancelled(agent, TaskSource.TIMER, callback));
        }
        agent.running = agent.running.map(task -> task.timer(
                task.nesting(),
                task.repeat().filter(tick -> !tick.timer().task().callback().equals(callback))));
    }

    /** Takes a timer off the list as its task begins. */
    static void begin(BrowserDraft s, Callback callback) {
        AgentDraft agent = s.agent;
        Timers.Timer timer = agent.timers.byCallback().get(callback).get();
        agent.timers = agent.timers.remove(callback);
        Option<RunningTask.NextTick> next = Option.when(timer.period() >= 0, () -> atItsPace(s, timer));
        agent.running = agent.running.map(task -> task.timer(timer.nesting(), next));
    }

    /**
     * The next tick, as if set now. One that catches up after a late tick keeps the place of that tick, which matters
     * if a later turn has set a timer.
     */
    private static RunningTask.NextTick atItsPace(BrowserDraft s, Timers.Timer tick) {
        Timers.Timer next = again(s, tick, tick.nesting());
        List<Timers.Timer> timeouts = passable(s, tick).filter(timer -> timer.period() < 0);
        boolean mayCatchUp = timeouts.exists(timer -> timer.isTimeoutAfter(tick))
                || (timeouts.nonEmpty()
                        && next.kind().delay() > 0
                        && s.has(Deviation.INTERVAL_KEEPS_ITS_PACE)
                        && stalled(s, tick));
        long period = next.kind().delay();
        Readiness last = tick.task().due();
        Readiness due = next.task().due();
        if (period > 0 && !s.program.isHidden()) {
            due = due.expectedAt(s.estimates.tick(last.estimate(), period, s.time.now()));
        }
        List<Moment> paced = mayCatchUp && period > 0 ? last.from().map(from -> from.plus(period)) : List.empty();
        return new RunningTask.NextTick(
                next.with((mayCatchUp ? tick : next).task().due(due)), paced);
    }

    /** Whether the turn that set an interval was held up before it set its timeouts, so that ticks may pass them. */
    private static boolean stalled(BrowserDraft s, Timers.Timer tick) {
        return s.environment.decide(new LoopChoice.Stalled(tick.task().callback())) == 1;
    }

    /** Sets an interval again, once its callback and that callback's microtasks have run. */
    static void repeat(BrowserDraft s) {
        RunningTask task = s.agent.running.get();
        RunningTask.NextTick next = task.repeat().get();
        Timers.Timer early = next.timer();
        s.agent.running = Option.some(task.timer(task.nesting(), Option.none()));
        if (!s.has(Deviation.INTERVAL_KEEPS_ITS_PACE)) {
            s.time.read(Site.host("setInterval"));
            add(s, again(s, early, task.nesting()));
        } else if (passable(s, early).nonEmpty() && passes(s, early)) {
            for (Timers.Timer passed :
                    passable(s, early).filter(timer -> timer.kind().equals(early.kind()))) {
                next.paced()
                        .forEach(pace ->
                                s.time.withinLag(pace, passed.task().due().by()));
            }
            add(s, early);
        } else {
            add(s, early.with(s.waiting(early.task().callback(), early.task().due())));
        }
    }

    /** Of each delay, the last timer set after this tick, if the standard would have the next tick wait for it. */
    private static List<Timers.Timer> passable(BrowserDraft s, Timers.Timer tick) {
        long period = tick.kind().delay();
        return s.agent.timers.byKind().values().toList().map(TreeSet::last).filter(timer -> {
            long delay = timer.kind().delay();
            return timer.kind().isOrderedWith(tick.kind())
                    && timer.serial() > tick.serial()
                    && (delay == period || (delay > 0 && delay < period));
        });
    }

    private static boolean passes(BrowserDraft s, Timers.Timer tick) {
        IndexedSeq<LoopChoice.Contender> rivals = s.agent
                .timers
                .inOrderOfStart()
                .iterator()
                .filter(timer -> timer.serial() >= tick.serial()
                        && timer.kind().delay() >= tick.kind().delay())
                .map(timer -> timer.task().contender(s.agent.id))
                .toVector();
        return s.environment.decide(new LoopChoice.KeepsPace(tick.task().contender(s.agent.id), rivals)) == 1;
    }

    private static Timers.Timer again(BrowserDraft s, Timers.Timer tick, int level) {
        return timer(s, tick.kind().realm(), tick.task().callback(), tick.period(), true, level);
    }

    private static Timers.Timer timer(
            BrowserDraft s, int realm, Callback callback, long asked, boolean repeats, int level) {
        long delay = level > FREE_LEVELS ? Math.max(asked, CLAMP) : asked;
        return new Timers.Timer(
                new Timers.Kind(realm, Timers.Purpose.SET_TIMEOUT, delay),
                repeats ? asked : -1,
                Math.min(level, FREE_LEVELS) + 1,
                s.waiting(callback, due(s, delay)));
    }

    private static Readiness due(BrowserDraft s, long delay) {
        Moment from = s.time.present().plus(delay);
        Moment by = s.turnStart().plus(delay);
        if (delay == 0) {
            // It is ready at once, but a horizon can still stop it.
            Readiness ready = s.ready();
            return s.hasHorizon() ? new Readiness(ready.from(), by, ready.estimate(), true) : ready;
        }
        if (s.program.isHidden() && s.agent.id == Agents.MAIN) {
            return Readiness.after(from, by.plus(BACKGROUND_MILLIS), s.estimates.throttledTimer(from));
        }
        return Readiness.after(from, by, from.micros());
    }

    private static void add(BrowserDraft s, Timers.Timer timer) {
        Callback callback = s.queued(s.agent, TaskSource.TIMER, timer.task().callback());
        s.agent.timers = s.agent.timers.add(timer);
        Moment due = timer.task().due().from().head();
        s.environment.emit(new Event.TimerSet(callback, timer.kind().delay(), timer.period() >= 0, due));
    }
}

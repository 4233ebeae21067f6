package org.loopspec.loop.browser;

import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Site;

/** What {@code setTimeout} and its relatives do to the loop (HTML, "timer initialization steps"). */
public final class TimerOperations {
    /** Timers that are set above this nesting level are clamped. */
    private static final int FREE_LEVELS = 5;

    /** The same in Firefox. */
    private static final int FIREFOX_FREE_LEVELS = 3;

    private static final int CLAMP = 4;

    /** A background tab's timers wake on whole seconds. */
    private static final int BACKGROUND_MILLIS = 1000;

    private TimerOperations() {}

    /** Sets a timeout or an interval, with a delay that is not negative. */
    public static void set(BrowserStep s, int realm, Callback callback, long delay, boolean repeats, Site site) {
        boolean nested = !s.agent.isInMicrotask() || s.has(Deviation.MICROTASKS_KEEP_NESTING);
        int level = nested ? s.agent.running.get().nesting() : 0;
        s.time.read(site);
        Timers.Timer timer = timer(s, realm, callback, delay, repeats, level);
        clampEarly(s, timer);
        add(s, timer);
    }

    /** Lets a new timer pass the nested ones that only Firefox has clamped. Nothing else can tell that it did. */
    private static void clampEarly(BrowserStep s, Timers.Timer fresh) {
        if (fresh.kind().delay() >= CLAMP
                || fresh.nesting() > FIREFOX_FREE_LEVELS + 1
                || !s.has(Deviation.MAY_CLAMP_EARLY)) {
            return;
        }
        for (Timers.Timer nested : s.agent.timers.nestedBefore(fresh, FIREFOX_FREE_LEVELS + 1)) {
            if (s.follows(Policy.CLAMPS_EARLY)) {
                Timers.Kind kind = new Timers.Kind(nested.kind().realm(), Timers.Purpose.SET_TIMEOUT, CLAMP);
                s.agent.timers =
                        s.agent.timers.add(new Timers.Timer(kind, nested.period(), nested.nesting(), nested.task()));
            }
        }
    }

    /** Runs steps after a timeout, for something other than {@code setTimeout}. Nothing is clamped. */
    public static void after(BrowserStep s, Timers.Kind kind, Callback callback, Site site) {
        s.time.read(site);
        add(s, new Timers.Timer(kind, -1, 0, s.waiting(callback, due(s, kind.delay()))));
    }

    /** Clears a timer, even one that is due or is running. */
    public static void clear(BrowserStep s, Callback callback) {
        AgentDraft agent = s.agent;
        if (agent.timers.byCallback().containsKey(callback)) {
            agent.timers = agent.timers.remove(s.cancelled(agent, Source.TIMER, callback));
        }
        agent.running = agent.running.map(task -> task.timer(
                task.nesting(),
                task.repeat().filter(tick -> !tick.task().callback().equals(callback))));
    }

    /** Takes a timer off the list as its task begins. */
    static void begin(BrowserStep s, Callback callback) {
        AgentDraft agent = s.agent;
        Timers.Timer timer = agent.timers.byCallback().get(callback).get();
        agent.timers = agent.timers.remove(callback);
        Option<Timers.Timer> next = Option.when(timer.period() >= 0, () -> atItsPace(s, timer));
        agent.running = agent.running.map(task -> task.timer(timer.nesting(), next));
    }

    /**
     * The next tick, as if set now. One that catches up after a late tick keeps the place of that tick, which matters
     * if a later turn has set a timer. Usually the ticks do not drift, and those that were missed are skipped.
     */
    private static Timers.Timer atItsPace(BrowserStep s, Timers.Timer tick) {
        Timers.Timer next = again(s, tick, tick.nesting());
        List<Timers.Timer> timeouts = passable(s, tick).filter(timer -> timer.period() < 0);
        boolean mayCatchUp = timeouts.exists(timer -> timer.isTimeoutAfter(tick))
                || (timeouts.nonEmpty()
                        && next.kind().delay() > 0
                        && s.has(Deviation.INTERVAL_KEEPS_ITS_PACE)
                        && stalled(s, tick));
        long step = next.kind().delay() * 1000;
        long last = tick.task().due().usualMicros();
        Due due = next.task().due();
        if (step > 0 && !s.program.isHidden()) {
            due = due.usuallyAt(last + (Math.max(0, s.time.now().micros() - last) / step + 1) * step);
        }
        if (mayCatchUp && step > 0) {
            // Until the interval is set again, a second moment tells when this tick was to come at the interval's own
            // pace.
            due = due.from(due.from()
                    .appendAll(tick.task()
                            .due()
                            .from()
                            .map(from -> from.plus(next.kind().delay()))));
        }
        return next.with((mayCatchUp ? tick : next).task().due(due));
    }

    /** Whether the turn that set an interval was held up before it set its timeouts, so that ticks may pass them. */
    private static boolean stalled(BrowserStep s, Timers.Timer tick) {
        String name = tick.task().callback().label().text();
        Choice choice = Choice.of(
                "stall",
                2,
                0,
                option -> name + (option == 1 ? " was" : " was not") + " set well before the timers after it");
        return s.environment.decide(choice) == 1;
    }

    /** Sets an interval again, once its callback and that callback's microtasks have run. */
    static void repeat(BrowserStep s) {
        Running task = s.agent.running.get();
        Timers.Timer paced = task.repeat().get();
        Due due = paced.task().due();
        Timers.Timer early = paced.with(paced.task().due(due.from(due.from().take(1))));
        s.agent.running = Option.some(task.timer(task.nesting(), Option.none()));
        if (!s.has(Deviation.INTERVAL_KEEPS_ITS_PACE)) {
            s.time.read(Site.host("setInterval"));
            add(s, again(s, early, task.nesting()));
        } else if (passable(s, early).nonEmpty() && passes(s, early)) {
            for (Timers.Timer passed :
                    passable(s, early).filter(timer -> timer.kind().equals(early.kind()))) {
                due.from()
                        .drop(1)
                        .forEach(pace ->
                                s.time.withinLag(pace, passed.task().due().by()));
            }
            add(s, early);
        } else {
            add(s, early.with(s.waiting(early.task().callback(), early.task().due())));
        }
    }

    /** Of each delay, the last timer set after this tick, if the standard would have the next tick wait for it. */
    private static List<Timers.Timer> passable(BrowserStep s, Timers.Timer tick) {
        long period = tick.kind().delay();
        return s.agent.timers.byKind().values().toList().map(TreeSet::last).filter(timer -> {
            long delay = timer.kind().delay();
            return timer.kind().isOrderedWith(tick.kind())
                    && timer.serial() > tick.serial()
                    && (delay == period || (delay > 0 && delay < period));
        });
    }

    private static boolean passes(BrowserStep s, Timers.Timer tick) {
        Label label = tick.task().callback().label();
        boolean usuallyFirst = s.agent
                .timers
                .inOrderOfStart()
                .forAll(timer -> timer.serial() < tick.serial()
                        || timer.kind().delay() < tick.kind().delay()
                        || timer.task().due().usualMicros() >= tick.task().due().usualMicros());
        Choice choice = Choice.of(
                "interval",
                2,
                usuallyFirst ? 1 : 0,
                option -> label.text() + (option == 1 ? " keeps its pace" : " is set again after its callback"));
        return s.environment.decide(choice) == 1;
    }

    private static Timers.Timer again(BrowserStep s, Timers.Timer tick, int level) {
        return timer(s, tick.kind().realm(), tick.task().callback(), tick.period(), true, level);
    }

    private static Timers.Timer timer(
            BrowserStep s, int realm, Callback callback, long asked, boolean repeats, int level) {
        long delay = level > FREE_LEVELS ? Math.max(asked, CLAMP) : asked;
        return new Timers.Timer(
                new Timers.Kind(realm, Timers.Purpose.SET_TIMEOUT, delay),
                repeats ? asked : -1,
                Math.min(level, FREE_LEVELS) + 1,
                s.waiting(callback, due(s, delay)));
    }

    private static Due due(BrowserStep s, long delay) {
        Moment from = s.time.present().plus(delay);
        Moment by = s.turnStart().plus(delay);
        if (delay == 0) {
            // It is ready at once, but a horizon can still stop it.
            Due ready = s.ready();
            return s.hasHorizon() ? new Due(ready.from(), by, ready.usualMicros(), true) : ready;
        }
        if (s.program.isHidden() && s.agent.id == BrowserState.PAGE) {
            long second = BACKGROUND_MILLIS * 1000L;
            long usual = (Due.micros(from) / second + 1) * second;
            return Due.after(from, by.plus(BACKGROUND_MILLIS), usual + Due.micros(from) % second / 1000);
        }
        return Due.after(from, by, Due.micros(from));
    }

    private static void add(BrowserStep s, Timers.Timer timer) {
        Callback callback = s.queued(s.agent, Source.TIMER, timer.task().callback());
        s.agent.timers = s.agent.timers.add(timer);
        Moment due = timer.task().due().from().head();
        s.environment.emit(new Event.TimerSet(callback, timer.kind().delay(), timer.period() >= 0, due));
    }
}

package org.loopspec.loop.node;

import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Site;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/** What {@code setTimeout} and its relatives do to the loop ({@code lib/timers.js}, {@code lib/internal/timers.js}). */
public final class TimerOperations {
    /** The reader of the clock that decides which timers are due. */
    public static final Site PHASE = Site.host("the timers phase");

    /** Stands for the close callback of a Node 10 timer handle, which keeps the loop turning but runs no code. */
    static final Callback HANDLE_CLOSED = () -> new Label("timer handle", "", Place.HOST);

    private final NodeDraft s;

    TimerOperations(NodeDraft draft) {
        this.s = draft;
    }

    /** Sets a timer of at least 1 ms, or refreshes it: it starts at a fresh reading, at the end of its list. */
    public void start(Callback callback, double delay, boolean repeats, boolean referenced, Site site) {
        s.environment.touches(callback);
        double kept = s.has(Variation.DELAYS_KEEP_FRACTIONS) ? delay : Math.floor(delay);
        Reading start = readLoopTime(s, site);
        if (!s.timers.active().contains(callback)) {
            s.timers = s.timers.with(callback, new Timers.Timer(kept, repeats, true, Timers.keyOf(kept)));
        }
        insert(s, callback, start.plus((long) Math.ceil(kept) + s.time.ahead()));
        if (!referenced) {
            reference(callback, false, site);
        }
    }

    /** {@code unenroll}: only a referenced timer takes its empty list with it. */
    public void clear(Callback callback) {
        s.environment.touches(callback);
        for (Timers.Timer timer : s.timers.timer(callback)) {
            s.timers = s.timers.without(s.cancelled(NodeLane.TIMERS, callback));
            if (timer.referenced() || s.has(Variation.HANDLE_PER_TIMER_LIST)) {
                emptyList(s, timer.list()).forEach(list -> abandon(s, list));
            }
        }
    }

    public void reference(Callback callback, boolean referenced, Site site) {
        s.environment.touches(callback);
        for (Timers.Timer timer : s.timers.timer(callback)) {
            long list = timer.list();
            if (s.has(Variation.HANDLE_PER_TIMER_LIST) && !referenced && list > 0) {
                list = moveToOwnHandle(s, callback, timer, site);
            }
            s.timers = s.timers.with(
                    callback,
                    new Timers.Timer(
                            list < 0 ? Math.floor(timer.delay()) : timer.delay(), timer.repeats(), referenced, list));
            s.environment.emit(new Event.Referenced(callback, referenced));
        }
    }

    /** Node 10's {@code Timeout.prototype.unref}. Gives the key of the timer's new list. */
    private static long moveToOwnHandle(NodeDraft s, Callback callback, Timers.Timer timer, Site site) {
        Moment now = readLoopTime(s, site).moment();
        Option<Moment> due = s.timers
                .lists()
                .get(timer.list())
                .flatMap(list -> list.members().get(callback))
                .map(timer::expiry);
        s.timers = s.timers.unlinked(callback);
        emptyList(s, timer.list()).forEach(list -> s.timers = s.timers.withoutList(list));
        long key = -1 - s.timers.active().mark();
        s.timers = s.timers.with(callback, new Timers.Timer(timer.delay(), timer.repeats(), false, key));
        due.forEach(moment -> s.timers = s.timers.linked(callback, moment, s.time.later(moment, now)));
        return key;
    }

    static void insert(NodeDraft s, Callback callback, Moment due) {
        Timers.Timer timer = s.timers.timer(callback).get();
        s.timers = s.timers.linked(s.queued(NodeLane.TIMERS, callback), due, timer.expiry(due));
        if (timer.list() < 0) {
            s.timers = s.timers.keyed(timer.list(), due);
        }
        s.environment.emit(new Event.TimerSet(callback, timer.duration(), timer.repeats(), due));
    }

    /** Node's {@code getLibuvNow}, which also brings libuv's cached time up to date. */
    static Reading readLoopTime(NodeDraft s, Site site) {
        Reading now = s.time.read(site);
        if (s.timers.loopTime().isDefined()) {
            s.timers = s.timers.withLoopTime(Option.some(now));
        }
        return now;
    }

    private static Option<Timers.TimerList> emptyList(NodeDraft s, long key) {
        return s.timers.lists().get(key).filter(list -> list.members().isEmpty());
    }

    /** Deleting a list does not reset the alarm, so the loop still wakes at its expiry. */
    private static void abandon(NodeDraft s, Timers.TimerList list) {
        delete(s, list);
        if (s.has(Variation.HANDLE_PER_TIMER_LIST) || s.timers.pass().isDefined()) {
            return;
        }
        Moment expiry = list.expiry().due();
        if (!s.time.surelyHasDueBy(s.timers.expiries(), expiry)) {
            s.timers = s.timers.abandoning(expiry);
        }
    }

    static void delete(NodeDraft s, Timers.TimerList list) {
        s.timers = s.timers.withoutList(list);
        if (s.has(Variation.HANDLE_PER_TIMER_LIST)) {
            s.operations.close(HANDLE_CLOSED);
        }
    }
}

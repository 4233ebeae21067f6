package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.loopspec.loop.Awaited;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Untraced;
import org.loopspec.loop.time.Agenda;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/**
 * Node's timers: one first-in first-out list for each delay, and a priority queue of the lists.
 *
 * @param active every timer that is set or is running
 * @param lists by {@linkplain #keyOf key}, which is negative for a Node 10 timer with a handle of its own
 * @param expiries the keys of the lists, and {@link #ABANDONED} for a deleted one that the alarm may still be set for
 * @param loopTime libuv's cached time, while the timers phase depends on it
 */
public record Timers(
        CallbackQueue<Timer> active,
        TreeMap<Long, TimerList> lists,
        Agenda<Long> expiries,
        @Untraced("counts the referenced timers") int referenced,
        Alarm alarm,
        Option<Reading> loopTime,
        Option<TimerPass> pass) {

    static final long ABANDONED = 0;
    static final Moment LONG_AGO = Reading.ORIGIN.plus(-1);
    static final Timers NONE = new Timers(
            CallbackQueue.empty(), TreeMap.empty(), Agenda.empty(), 0, Alarm.UNSET, Option.none(), Option.none());

    /**
     * A timer.
     *
     * @param delay in milliseconds, with a fraction only under {@link Variation#DELAYS_KEEP_FRACTIONS}
     * @param list the key of the list that it joins
     */
    public record Timer(double delay, boolean repeats, boolean referenced, long list) {
        /** How many whole milliseconds after its start it is due. */
        public long duration() {
            return (long) Math.ceil(delay);
        }

        boolean hasFraction() {
            return delay < duration();
        }

        /** When its list's handle goes off for this deadline: libuv drops the fraction. */
        Moment expiry(Moment due) {
            return hasFraction() ? due.plus(-1) : due;
        }
    }

    /** The key of the list for a delay. A whole number is its own key. */
    static long keyOf(double delay) {
        return delay == (long) delay ? (long) delay : Double.doubleToLongBits(delay);
    }

    /** Timers with their deadlines. The expiry is the deadline of whichever was first when the list was last keyed. */
    public record TimerList(Agenda.Entry<Long> expiry, CallbackQueue<Moment> members) {}

    /** Node's one libuv timer. It goes off at the earliest expiry, but not before the given moment. */
    public record Alarm(
            Option<Moment> notBefore,
            @Untraced("each is among the expiries") List<Agenda.Entry<Long>> abandoned) {
        static final Alarm UNSET = new Alarm(Option.none(), List.empty());
    }

    public Option<Timer> timer(Callback callback) {
        return active.get(callback);
    }

    /** Makes a timer active, or changes it. */
    Timers with(Callback callback, Timer timer) {
        int count = referenced - weight(callback) + (timer.referenced ? 1 : 0);
        // A timer that changes lists counts as the newest, so that no two get one key from the mark of the active
        // timers.
        CallbackQueue<Timer> all = timer(callback).exists(old -> old.list == timer.list)
                ? active.update(callback, timer)
                : active.append(callback, timer);
        return new Timers(all, lists, expiries, count, alarm, loopTime, pass);
    }

    Timers without(Callback callback) {
        Timers rest = unlinked(callback);
        return new Timers(
                active.remove(callback), rest.lists, expiries, referenced - weight(callback), alarm, loopTime, pass);
    }

    private int weight(Callback callback) {
        return timer(callback).exists(Timer::referenced) ? 1 : 0;
    }

    boolean isLinked(Callback callback) {
        return listOf(callback).exists(list -> list.members.contains(callback));
    }

    private Option<TimerList> listOf(Callback callback) {
        return timer(callback).flatMap(timer -> lists.get(timer.list));
    }

    /** Takes a timer out of its list, and leaves the list's expiry alone. */
    Timers unlinked(Callback callback) {
        return listOf(callback)
                .map(list -> withList(new TimerList(list.expiry, list.members.remove(callback)), expiries))
                .getOrElse(this);
    }

    /** Puts an active timer at the end of its list. A list that has to be made for it gets this expiry. */
    Timers linked(Callback callback, Moment due, Moment expiry) {
        Timer timer = timer(callback).get();
        Timers keyed = lists.containsKey(timer.list) ? this : keyed(timer.list, expiry);
        TimerList list = keyed.lists.get(timer.list).get();
        TreeMap<Long, TimerList> all =
                keyed.lists.put(timer.list, new TimerList(list.expiry, list.members.append(callback, due)));
        return new Timers(active.append(callback, timer), all, keyed.expiries, referenced, alarm, loopTime, pass);
    }

    /** Gives a list a new expiry and a new id, so that it loses ties. */
    Timers keyed(long key, Moment expiry) {
        Option<TimerList> old = lists.get(key);
        Agenda<Long> others = old.map(list -> expiries.remove(list.expiry)).getOrElse(expiries);
        Agenda.Entry<Long> entry = others.entry(expiry, key);
        return withList(
                new TimerList(entry, old.map(TimerList::members).getOrElse(CallbackQueue::empty)), others.add(entry));
    }

    private Timers withList(TimerList list, Agenda<Long> agenda) {
        return new Timers(active, lists.put(list.expiry.value(), list), agenda, referenced, alarm, loopTime, pass);
    }

    Timers withoutList(TimerList list) {
        return new Timers(
                active,
                lists.remove(list.expiry.value()),
                expiries.remove(list.expiry),
                referenced,
                alarm,
                loopTime,
                pass);
    }

    Timers rearmed(Option<Moment> notBefore) {
        return new Timers(active, lists, expiries, referenced, new Alarm(notBefore, alarm.abandoned), loopTime, pass);
    }

    /** Keeps the alarm set for a list that has been deleted. */
    Timers abandoning(Moment expiry) {
        Agenda.Entry<Long> entry = expiries.entry(expiry, ABANDONED);
        Alarm set = new Alarm(alarm.notBefore, alarm.abandoned.prepend(entry));
        return new Timers(active, lists, expiries.add(entry), referenced, set, loopTime, pass);
    }

    /** The alarm has gone off, and is set for nothing until the pass ends. */
    Timers withoutAlarm() {
        Agenda<Long> rest = alarm.abandoned.foldLeft(expiries, Agenda::remove);
        return new Timers(active, lists, rest, referenced, Alarm.UNSET, loopTime, pass);
    }

    Timers withLoopTime(Option<Reading> reading) {
        return new Timers(active, lists, expiries, referenced, alarm, reading, pass);
    }

    Timers withPass(Option<TimerPass> current) {
        return new Timers(active, lists, expiries, referenced, alarm, loopTime, current);
    }

    /** The list that the pass is in, unless it has been deleted since. */
    public Option<TimerList> currentList() {
        return pass.flatMap(TimerPass::list)
                .flatMap(entry -> lists.get(entry.value()).filter(list -> list.expiry.serial() == entry.serial()));
    }

    /** What the loop waits for when it waits for a list. */
    Awaited awaited(long key) {
        return lists.get(key)
                .filter(list -> !list.members.isEmpty())
                .<Awaited>map(list -> new Awaited.Timer(list.members.head().callback()))
                .getOrElse(Awaited.ClearedTimer::new);
    }

    void describe(Sink sink) {
        sink.each(expiries.inOrderOfEntry(), entry -> {
            sink.each(Option.when(entry.due().offset() >= 0, entry.due()), sink::moment);
            sink.number(
                    entry.value() < 0
                            ? -1
                                    - lists.keySet()
                                            .takeWhile(key -> key < entry.value())
                                            .size()
                            : entry.value());
            sink.flag(currentList().exists(list -> list.expiry.serial() == entry.serial()));
            CallbackQueue<Moment> members =
                    lists.get(entry.value()).map(TimerList::members).getOrElse(CallbackQueue::empty);
            sink.each(members.entries(), member -> sink.moment(member.value()));
        });
        // Each list has its timers in this order too, so the deadlines above need not name theirs.
        active.describe(sink, 0, timer -> {
            sink.number(keyOf(timer.delay));
            sink.number((timer.repeats ? 2 : 0) + (timer.referenced ? 1 : 0));
            sink.number(
                    timer.list < 0
                            ? lists.keySet().takeWhile(key -> key < timer.list).size()
                            : -1);
        });
        sink.each(alarm.notBefore, sink::moment);
        sink.each(loopTime, sink::reading);
        sink.each(pass, current -> current.describe(sink));
    }
}

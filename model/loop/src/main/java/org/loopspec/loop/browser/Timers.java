package org.loopspec.loop.browser;

import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Time;
import org.loopspec.loop.Untraced;

/**
 * The timeouts of one agent (HTML, "run steps after a timeout"). One waits for another only if they have the same
 * global and purpose, and the other started earlier with a delay that is no longer. No rule compares deadlines.
 */
public record Timers(
        @Untraced("an index of the timers") Map<Callback, Timer> byCallback,
        @Untraced("an index of the timers") TreeMap<Kind, TreeSet<Timer>> byKind,
        TreeSet<Timer> inOrderOfStart) {
    private static final TreeSet<Timer> EMPTY = TreeSet.empty((a, b) -> Long.compare(a.serial(), b.serial()));
    static final Timers NONE = new Timers(HashMap.empty(), TreeMap.empty(Kind::compare), EMPTY);

    /** More timers than this are not worth settling after every choice. */
    private static final int FEW = 32;

    /** The standard's ordering identifier. */
    public enum Purpose {
        SET_TIMEOUT,
        POST_TASK,
        IDLE_TIMEOUT,
        ABORT_SIGNAL,
        REQUEST_TIMEOUT
    }

    /** Timers of one kind run in the order in which they started. */
    public record Kind(int realm, Purpose purpose, long delay) {
        private static int compare(Kind a, Kind b) {
            int order = a.realm != b.realm ? a.realm - b.realm : a.purpose.compareTo(b.purpose);
            return order != 0 ? order : Long.compare(a.delay, b.delay);
        }

        boolean isOrderedWith(Kind other) {
            return realm == other.realm && purpose == other.purpose;
        }
    }

    /**
     * One timeout.
     *
     * @param kind has the delay after clamping
     * @param period the delay that an interval asked for, or -1
     * @param nesting the timer nesting level of its task, which is counted only as far as it matters
     */
    public record Timer(Kind kind, long period, int nesting, QueuedTask task) {
        Timer unnested() {
            return new Timer(kind, period, 0, task);
        }

        Timer with(QueuedTask other) {
            return new Timer(kind, period, nesting, other);
        }

        /** Whether this is a timeout that was set in a later turn than the other was. */
        boolean isTimeoutAfter(Timer other) {
            return period < 0
                    && task.due().by().reading().index()
                            > other.task.due().by().reading().index();
        }

        long serial() {
            return task.serial();
        }

        void describe(Sink sink) {
            sink.number(kind.realm);
            sink.constant(kind.purpose);
            sink.number(kind.delay);
            sink.number(period);
            sink.number(nesting);
            task.describe(sink);
        }
    }

    Timers add(Timer timer) {
        Timers others = remove(timer.task.callback());
        TreeSet<Timer> peers = others.byKind.getOrElse(timer.kind, EMPTY);
        return new Timers(
                others.byCallback.put(timer.task.callback(), timer),
                others.byKind.put(timer.kind, peers.add(timer)),
                others.inOrderOfStart.add(timer));
    }

    Timers remove(Callback callback) {
        for (Timer timer : byCallback.get(callback)) {
            TreeSet<Timer> rest = byKind.get(timer.kind).get().remove(timer);
            return new Timers(
                    byCallback.remove(callback),
                    rest.isEmpty() ? byKind.remove(timer.kind) : byKind.put(timer.kind, rest),
                    inOrderOfStart.remove(timer));
        }
        return this;
    }

    /** The timers that wait for no other, shortest first. */
    List<Timer> unblocked() {
        List<Timer> found = List.empty();
        for (Tuple2<Kind, TreeSet<Timer>> peers : byKind) {
            Timer first = peers._2.head();
            if (found.isEmpty()
                    || !found.head().kind.isOrderedWith(first.kind)
                    || first.serial() < found.head().serial()) {
                found = found.prepend(first);
            }
        }
        return found.reverse();
    }

    /** The timers above a nesting level that a new one waits for.  */
    List<Timer> nestedBefore(Timer fresh, int level) {
        return List.ofAll(byKind.iterator()
                .filter(peers -> peers._1.isOrderedWith(fresh.kind) && peers._1.delay <= fresh.kind.delay)
                // If the last of its peers is not nested, setting that one has dealt with those before it.
                .filter(peers -> peers._2.last().nesting > level)
                .flatMap(peers -> peers._2.iterator())
                .filter(timer -> timer.nesting > level));
    }

    Timers settled(Time time) {
        Timers result = this;
        for (Timer timer : inOrderOfStart.size() > FEW ? EMPTY : inOrderOfStart) {
            Readiness due = timer.task.due().settled(time);
            result = due.ahead() == timer.task.due().ahead() ? result : result.add(timer.with(timer.task.due(due)));
        }
        return result;
    }

    void describe(Sink sink) {
        sink.each(inOrderOfStart, timer -> timer.describe(sink));
        for (Timer interval : inOrderOfStart) {
            if (interval.period >= 0) {
                describeAround(sink, interval);
            }
        }
    }

    /** Which timers an interval's tick could pass depends on where they stand from it. */
    void describeAround(Sink sink, Timer tick) {
        for (Timer timer : inOrderOfStart) {
            sink.number((timer.serial() > tick.serial() ? 2 : 0) + (timer.isTimeoutAfter(tick) ? 1 : 0));
        }
    }
}

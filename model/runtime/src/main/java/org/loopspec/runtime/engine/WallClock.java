package org.loopspec.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Value;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Event;
import org.loopspec.loop.Place;
import org.loopspec.loop.Site;
import org.loopspec.loop.Time;
import org.loopspec.loop.time.Bound;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.NoClock;
import org.loopspec.loop.time.Reading;

/** The clocks that a program can read, and the comparisons that it makes with their values. */
public final class WallClock {
    /** What {@code Date.now()} shows at the start of every run: the first moment of 2024, UTC. */
    public static final long EPOCH = 1_704_067_200_000L;

    /** The topic of the {@link Event.Noted} that says that the program found some time not yet to have come. */
    public static final String NOT_YET = "not yet";

    /** Who reads the clock at the two ends of a busy-wait. */
    public static final String BUSY_WAIT = "a busy-wait";

    /** What an answer lists as sampled once a reading has been fixed. */
    public static final String SAMPLED = "a clock reading";

    /** What the monotonic clocks show at the start of a run: a real host has taken about this long to start. */
    private static final long UPTIME = 30;

    /** {@code performance.timeOrigin}. */
    public static final long TIME_ORIGIN = EPOCH - UPTIME;

    /** No run lasts so many milliseconds, which are ten years. */
    static final long NEVER = 320_000_000_000L;

    /** A reading, and the comparison that mostly follows it, take about as long as so many calls. */
    private static final int WORK_PER_READING = 100;

    private static final String DATE = "Date.now()";
    private static final String MONOTONIC = "performance.now()";
    private static final String HRTIME = "process.hrtime";

    private final Embedding host;
    private int watchedFrom;
    private @Nullable Moment awaited;
    private boolean fixedAnew;
    private long lateness;

    WallClock(Embedding host) {
        this.host = host;
    }

    /** Whether a reading of the clock is one that the program asked for. */
    public static boolean isReadAt(Site site) {
        return site.place().isKnown()
                && (site.what().equals(DATE)
                        || site.what().equals(MONOTONIC)
                        || site.what().equals(HRTIME));
    }

    /** {@code Date.now()}. */
    public Value date() {
        return new ClockValue(read(DATE), Reading.ORIGIN, EPOCH + host.time().ahead(), Elapsed.Resolution.WHOLE_MILLIS);
    }

    /** {@code performance.now()}, in whole milliseconds. */
    public Value monotonic() {
        // Browsers coarsen it, so two calls can give the same.
        Elapsed.Resolution resolution =
                host.vm().engine().isBrowser() ? Elapsed.Resolution.WHOLE_MILLIS : Elapsed.Resolution.FINE_MILLIS;
        return new ClockValue(
                read(MONOTONIC), Reading.ORIGIN, UPTIME + host.time().ahead(), resolution);
    }

    /** What {@code performance.now()} would show at a moment, such as that of a frame. */
    public static Value monotonic(Moment moment) {
        return new ClockValue(
                moment.reading(), Reading.ORIGIN, UPTIME + moment.offset(), Elapsed.Resolution.WHOLE_MILLIS);
    }

    /** The milliseconds from a reading to a moment, such as the time left until a deadline. */
    public static Value between(Reading from, Moment to) {
        return new ClockValue(to.reading(), from, to.offset(), Elapsed.Resolution.WHOLE_MILLIS);
    }

    /** {@code process.hrtime.bigint()}. */
    public Value nanoseconds() {
        return new ClockValue(read(HRTIME), Reading.ORIGIN, UPTIME * 1_000_000, Elapsed.Resolution.NANOS);
    }

    private Reading read(String what) {
        host.vm().spend(WORK_PER_READING);
        return host.time().readWall(host.site(what));
    }

    long fix(Reading later, Reading earlier) {
        Time time = host.time();
        host.sampled(SAMPLED);
        if (Math.max(later.index(), earlier.index()) > watchedFrom) {
            fixedAnew = true;
        }
        if (lateness > 0) {
            boolean ordered = later.key() >= earlier.key();
            putOff(ordered ? later : earlier, ordered ? earlier : later);
        }
        return time.fix(later, earlier);
    }

    /** Has readings fixed so much later than their earliest value, or as late as lag allows. */
    public void fixLate(long millis) {
        lateness = millis;
    }

    private void putOff(Reading later, Reading earlier) {
        Clock clock = host.time().clock();
        long allowed = clock.least(later, earlier);
        long tooLate = allowed + lateness + 1;
        while (tooLate - allowed > 1) {
            long middle = (allowed + tooLate) >> 1;
            if (clock.allows(atLeast(later, earlier, middle))) {
                allowed = middle;
            } else {
                tooLate = middle;
            }
        }
        host.time().assume(atLeast(later, earlier, allowed));
    }

    private static Bound atLeast(Reading later, Reading earlier, long millis) {
        return new Bound(later, earlier, millis - 1).negated();
    }

    /** Whether {@code left - right <= most}; a choice if the clock leaves that open. */
    boolean atMost(Reading left, Reading right, long most) {
        if (Math.abs(most) > NEVER || left.key() == right.key()) {
            return most >= 0;
        }
        if (host.time().clock() instanceof NoClock) {
            Place place = host.place();
            return host.time().holds(new Bound(left, right, most), () -> new ClockChoice.IsWithin(most + 1, place));
        }
        if (left.key() < right.key()) {
            return !atMost(/* left= */ right, /* right= */ left, -most - 1);
        }
        if (most < 0 || (right.index() > 0 && !host.time().clock().allows(new Bound(left, right, most)))) {
            host.ruledOut(left, right, most);
            return false;
        }
        if (right.index() == 0) {
            // The time since the host started is unknown, so this is only one of the possible answers.
            return fix(left, right) <= most;
        }
        Place place = host.place();

        boolean within =
                host.time().holds(new Bound(left, right, most), () -> new ClockChoice.IsWithin(most + 1, place));
        if (within) {
            notYet(left, right.plus(most + 1));
        }
        return within;
    }

    private void notYet(Reading reading, Moment until) {
        host.environment().emit(new Event.Noted(NOT_YET, "the time that the program waits for has not come"));
        if (reading.index() > watchedFrom
                && until.reading().index() <= watchedFrom
                && (awaited == null || host.time().holds(until.before(awaited), ClockChoice.EndsFirst::new))) {
            awaited = until;
        }
    }

    void watchIteration() {
        watchedFrom = host.time().now().index();
        awaited = null;
        fixedAnew = false;
    }

    /** Nothing in the loop can change until the earliest time that it waits for, or the next tick if it fixed a value. */
    void skipWait() {
        if (fixedAnew) {
            host.time().busyWait(host.time().clock().wall().plus(1), host.site(BUSY_WAIT));
        } else if (awaited != null) {
            host.time().busyWait(awaited, host.site(BUSY_WAIT));
        }
    }
}

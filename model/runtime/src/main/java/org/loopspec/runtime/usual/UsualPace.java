package org.loopspec.runtime.usual;

import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import org.loopspec.loop.Time;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Pace;
import org.loopspec.loop.time.Reading;

/** The pace of an unhurried host: time passes only by the {@link Cost}s that are paid, and by waiting. */
public final class UsualPace implements Pace {
    /** Enough that a loop which counts until some time comes to an end. */
    private static final int MICROS_PER_READING = 1;

    /** How far into a millisecond a sleeping loop wakes. */
    private static final int WAKE_MICROS = 100;

    private static final ConcreteClock START =
            ConcreteClock.following(new UsualPace(HashSet.empty(), List.of(0L, 0L, 0L, 0L)));

    private final Set<String> paid;

    /** When each of the four threads of Node's default pool is next free, soonest first. */
    private final List<Long> threadsFree;

    private UsualPace(Set<String> paid, List<Long> threadsFree) {
        this.paid = paid;
        this.threadsFree = threadsFree;
    }

    /** The clock at the start of a usual run. */
    public static ConcreteClock clock() {
        return START;
    }

    /** Books the first free thread of the pool for a trip, and gives the microsecond at which that trip ends. */
    public static long bookThread(Time time, Reading start, int micros) {
        if (!(time.clock() instanceof ConcreteClock clock && clock.pace() instanceof UsualPace pace)) {
            return start.micros() + micros;
        }
        long end = Math.max(start.micros(), pace.threadsFree.head()) + micros;
        UsualPace booked =
                new UsualPace(pace.paid, pace.threadsFree.tail().prepend(end).sorted());
        time.pace(before -> before.later(0, booked));
        return end;
    }

    boolean hasPaid(Cost cost) {
        return paid.contains(cost.what());
    }

    UsualPace paying(Cost cost) {
        return hasPaid(cost) ? this : new UsualPace(paid.add(cost.what()), threadsFree);
    }

    @Override
    public long reading(int index, long present) {
        return present + MICROS_PER_READING;
    }

    @Override
    public long waking(int index, long expected) {
        return expected;
    }

    /** What has been paid stays paid. */
    @Override
    public Pace after(Pace earlier) {
        return earlier instanceof UsualPace ? earlier : this;
    }

    @Override
    public long alarm(long millis) {
        return millis * 1000 + WAKE_MICROS;
    }
}

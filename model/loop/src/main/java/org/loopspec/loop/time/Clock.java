package org.loopspec.loop.time;

import java.util.function.LongConsumer;

/**
 * What is known about time. {@link Zone} knows bounds, and {@link ConcreteClock} knows values; the rules see no
 * difference, and make the same readings on both.
 */
public interface Clock {
    /** The latest reading of the loop's clock. */
    Reading now();

    /** The reading at which the current turn of the loop began. */
    Reading turnStart();

    /** Makes a new reading: no earlier than the last, and within the lag of the turn's start. */
    Clock read();

    /** Makes a new reading after a wait of any length, and starts a turn there. A {@link Pace} may heed the expected end. */
    Clock wake(long expectedMicros);

    /** The same, for a wait whose timeout is this millisecond of a concrete clock. */
    default Clock sleep(long untilMillis) {
        return wake(untilMillis * 1000);
    }

    /** Starts a turn at the latest reading. */
    Clock startTurn();

    /** The wall clock at the latest reading: the loop's clock plus 0 or 1 ms, and never going back. */
    Reading wall();

    boolean allows(Bound bound);

    /**
     * Adds a bound.
     *
     * @throws Impossible if the clock does not allow it
     */
    Clock assume(Bound bound);

    /** Whether a later reading is known to be no less than an earlier one. A clock that is left free knows not even that. */
    default boolean ordersReadings() {
        return true;
    }

    /** Whether lag or latency is limited or measured. If not, upper bounds on waits need not be worked out. */
    boolean mindsLag();

    /**
     * Records that the time between two moments is lag.
     *
     * @throws Impossible if that is more lag than is allowed
     */
    Clock withinLag(Moment later, Moment earlier);

    /** The same for time that is spent waiting for I/O, which may have a bound of its own. */
    default Clock withinLatency(Moment later, Moment earlier) {
        return withinLag(later, earlier);
    }

    /** The least possible value of {@code later - earlier}. */
    long least(Reading later, Reading earlier);

    /** Whether every reading has one value, which it carries. */
    boolean isConcrete();

    /**
     * This clock, which has made no reading, going on from where another has got to. The readings of that one keep their
     * values, and a turn starts at its latest.
     */
    Clock after(ConcreteClock past);

    /** Forgets the readings that nothing refers to. */
    Clock keeping(Readings live);

    /** Describes what is known about the live readings, and nothing of their place in the run. */
    void describe(Readings live, LongConsumer sink);
}

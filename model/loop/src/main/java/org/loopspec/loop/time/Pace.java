package org.loopspec.loop.time;

/** What gives a {@link ConcreteClock} its values. The semantics allows any pace at which time does not go back. */
public interface Pace {
    /** The microsecond of a reading, when the clock has reached {@code present}. */
    long reading(int index, long present);

    /** The microsecond of a reading that ends a wait, which is expected to end at {@code expected}. */
    default long waking(int index, long expected) {
        return reading(index, expected);
    }

    /** When a sleep until this millisecond is expected to end. */
    default long alarm(long millis) {
        return millis * 1000;
    }

    /** The pace at which a clock goes on, when it takes over from one that had another. */
    default Pace after(Pace earlier) {
        return this;
    }

    /** Whether the wall clock is a millisecond ahead of the loop's at a reading. */
    default boolean isWallAhead(int index) {
        return false;
    }
}

package org.loopspec.loop.time;

/** The clock of a search with no clock. It numbers its readings, but does not even know that they move forward. */
public record NoClock(Reading now) implements OpenClock {
    public static final NoClock START = new NoClock(Reading.ORIGIN);

    @Override
    public NoClock read() {
        return new NoClock(new Reading(now.index() + 1, false, 0));
    }

    @Override
    public Reading wall() {
        return new Reading(now.index(), true, 0);
    }

    @Override
    public NoClock after(ConcreteClock past) {
        return new NoClock(past.now());
    }
}

package org.loopspec.loop.time;

import java.util.function.LongConsumer;

/** A clock of which nothing is known, not even that it moves forward. Every comparison can go either way, every time. */
public record NoClock(Reading now) implements Clock {
    public static final NoClock START = new NoClock(Reading.ORIGIN);

    @Override
    public Reading turnStart() {
        return now;
    }

    @Override
    public NoClock read() {
        return new NoClock(new Reading(now.index() + 1, false, 0));
    }

    @Override
    public NoClock wake(long expectedMicros) {
        return read();
    }

    @Override
    public NoClock startTurn() {
        return this;
    }

    @Override
    public Reading wall() {
        return new Reading(now.index(), true, 0);
    }

    @Override
    public boolean allows(Bound bound) {
        return true;
    }

    @Override
    public NoClock assume(Bound bound) {
        return this;
    }

    @Override
    public boolean mindsLag() {
        return false;
    }

    @Override
    public NoClock withinLag(Moment later, Moment earlier) {
        return this;
    }

    /** Whoever needs a value has sampled, and so proves nothing. */
    @Override
    public long least(Reading later, Reading earlier) {
        return 0;
    }

    @Override
    public boolean isConcrete() {
        return false;
    }

    @Override
    public NoClock after(ConcreteClock past) {
        return new NoClock(past.now());
    }

    @Override
    public NoClock keeping(Readings live) {
        return this;
    }

    @Override
    public void describe(Readings live, LongConsumer sink) {}
}

package org.loopspec.properties.general;

import java.util.function.LongConsumer;
import org.loopspec.loop.time.Bound;
import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Readings;

/** A clock that knows nothing and learns nothing, so every comparison can go either way. That only adds runs. */
enum FreeClock implements Clock {
    INSTANCE;

    @Override
    public Reading now() {
        return Reading.ORIGIN;
    }

    @Override
    public Reading turnStart() {
        return Reading.ORIGIN;
    }

    @Override
    public Clock read() {
        return this;
    }

    @Override
    public Clock wake(long expectedMicros) {
        return this;
    }

    @Override
    public Clock startTurn() {
        return this;
    }

    @Override
    public Reading wall() {
        return Reading.ORIGIN;
    }

    @Override
    public boolean allows(Bound bound) {
        return true;
    }

    @Override
    public Clock assume(Bound bound) {
        return this;
    }

    @Override
    public boolean ordersReadings() {
        return false;
    }

    @Override
    public boolean mindsLag() {
        return false;
    }

    @Override
    public Clock withinLag(Moment later, Moment earlier) {
        return this;
    }

    @Override
    public long least(Reading later, Reading earlier) {
        return 0;
    }

    @Override
    public boolean isConcrete() {
        return false;
    }

    @Override
    public Clock after(ConcreteClock past) {
        return this;
    }

    @Override
    public Clock keeping(Readings live) {
        return this;
    }

    @Override
    public void describe(Readings live, LongConsumer sink) {}
}

package org.loopspec.properties.general;

import org.loopspec.loop.time.Clock;
import org.loopspec.loop.time.ConcreteClock;
import org.loopspec.loop.time.OpenClock;
import org.loopspec.loop.time.Reading;

/** An open clock whose readings are all one, so that states do not differ in them. That only adds runs. */
enum FreeClock implements OpenClock {
    INSTANCE;

    @Override
    public Reading now() {
        return Reading.ORIGIN;
    }

    @Override
    public Clock read() {
        return this;
    }

    @Override
    public Reading wall() {
        return Reading.ORIGIN;
    }

    @Override
    public boolean ordersReadings() {
        return false;
    }

    @Override
    public Clock after(ConcreteClock past) {
        return this;
    }
}

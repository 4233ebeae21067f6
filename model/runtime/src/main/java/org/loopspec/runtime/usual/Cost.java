package org.loopspec.runtime.usual;

import org.loopspec.loop.Time;
import org.loopspec.loop.time.ConcreteClock;

/** How long something usually takes, the first time and later. Only the usual run pays it. */
public record Cost(String what, int firstMicros, int laterMicros) {
    public void pay(Time time) {
        if (time.clock() instanceof ConcreteClock) {
            time.pace(this::paidOn);
        }
    }

    /** The clock once this has been paid. */
    public ConcreteClock paidOn(ConcreteClock clock) {
        return clock.pace() instanceof UsualPace pace
                ? clock.later(pace.hasPaid(this) ? laterMicros : firstMicros, pace.paying(this))
                : clock;
    }
}

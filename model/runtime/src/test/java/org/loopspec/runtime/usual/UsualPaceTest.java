package org.loopspec.runtime.usual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.time.ConcreteClock;

class UsualPaceTest {
    @Test
    void theUsualClockPaysMoreForACostTheFirstTime() {
        Cost print = new Cost("print", 5000, 100);
        ConcreteClock once = print.paidOn(UsualPace.clock()).read();
        ConcreteClock twice = print.paidOn(once).read();
        assertEquals(
                List.of(5001L, 5102L),
                List.of(once, twice).map(clock -> clock.now().micros()));
        assertEquals(5, twice.lag());
    }

    @Test
    void aWaitIsNoLagAndNeverGoesBack() {
        ConcreteClock awake = UsualPace.clock().wake(9000).wake(2000).read();
        assertEquals(9001, awake.now().micros());
        assertEquals(0, awake.lag());
    }
}

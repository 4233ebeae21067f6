package org.loopspec.loop.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Description;
import org.loopspec.loop.Policies;

class ConcreteClockTest {
    @Test
    void aScriptedClockMovesOnlyWhereItsTimesDo() {
        java.util.List<Times.Move> moves = java.util.List.of(new Times.Move(2, 7, true), new Times.Move(4, 9, false));
        List<ConcreteClock> clocks = Iterator.iterate(ConcreteClock.following(new Times(moves)), ConcreteClock::read)
                .take(5)
                .toList();
        assertEquals(
                List.of(0L, 0L, 7L, 7L, 9L), clocks.map(clock -> clock.now().millis()));
        assertEquals(
                List.of(0L, 0L, 8L, 8L, 9L), clocks.map(clock -> clock.wall().millis()));
        assertThrows(
                Impossible.class,
                () -> clocks.last().assume(new Bound(clocks.last().now(), Reading.ORIGIN, 8)));
    }

    @Test
    void theEarliestTimesListOnlyTheReadingsAtWhichAClockMoves() {
        Zone zone = Zone.start(Zone.ANY_LAG, true).withLedger().read().read();
        Zone bounded =
                zone.assume(new Bound(Reading.ORIGIN, zone.now(), -3)).read().read();
        assertEquals(
                java.util.List.of(new Times.Move(2, 3, false)),
                bounded.earliestTimes().moves());
    }

    @Test
    void theDescriptionHasTheAgesOfTheLiveReadings() {
        ConcreteClock early = Policies.NONE.clock().wake(2000);
        Readings live = new Readings();
        live.number(early.now());
        assertEquals("5 ", Description.of(sink -> early.wake(7000).keeping(live).describe(live, sink::number)));
    }
}

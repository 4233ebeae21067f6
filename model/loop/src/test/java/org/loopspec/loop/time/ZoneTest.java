package org.loopspec.loop.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.loopspec.loop.Description;

class ZoneTest {
    private static final int READINGS = 8;
    private static final Reading FIRST = new Reading(1, false, 0);
    private static final Reading SECOND = new Reading(2, false, 0);

    private static Readings live(Iterable<Reading> readings) {
        Readings live = new Readings();
        readings.forEach(live::number);
        return live;
    }

    private static String described(Clock clock, Reading... readings) {
        Readings live = live(List.of(readings));
        return Description.of(sink -> clock.keeping(live).describe(live, sink::number));
    }

    private static Zone twoReadings() {
        return Zone.start(Zone.ANY_LAG, false).read().read();
    }

    private static Zone apart(long least, long most) {
        return twoReadings().assume(new Bound(FIRST, SECOND, -least)).assume(new Bound(SECOND, FIRST, most));
    }

    @Test
    void aSparseZoneKnowsExactlyWhatAFullMatrixDoes() {
        for (int seed = 0; seed < 150; seed++) {
            compare(new Random(seed), seed % 3 == 0 ? Zone.ANY_LAG : seed % 7, seed % 2 == 0);
        }
    }

    /** Reads, bounds and forgets at random. Only loop readings are compared once a wall reading may be forgotten. */
    private static void compare(Random random, long lag, boolean forgets) {
        Zone zone = Zone.start(lag, false).withLedger();
        NaiveZone naive = new NaiveZone(READINGS);
        List<Reading> known = List.of(zone.now());
        while (zone.now().index() < READINGS - 1) {
            zone = random.nextInt(3) == 0 ? zone.wake(0) : zone.read();
            if (zone.mindsLag()) {
                naive.assume(new Bound(zone.now(), zone.turnStart(), lag));
            }
            zone = random.nextInt(4) == 0 ? zone.startTurn() : zone;
            known = known.prepend(zone.now()).prependAll(Option.when(!forgets && random.nextBoolean(), zone.wall()));
            Bound bound = new Bound(
                    known.get(random.nextInt(known.size())),
                    known.get(random.nextInt(known.size())),
                    random.nextInt(13) - 6);
            assertEquals(
                    naive.most(/* left= */ bound.right(), /* right= */ bound.left()) >= -bound.most(),
                    zone.allows(bound));
            if (zone.allows(bound)) {
                zone = zone.assume(bound);
                naive.assume(bound);
            }
            known = forgets && random.nextBoolean() ? known.removeAt(random.nextInt(known.size())) : known;
            zone = zone.keeping(live(known));
            for (Tuple2<Reading, Reading> pair : known.crossProduct(known.remove(Reading.ORIGIN))) {
                assertEquals(-naive.most(pair._2, pair._1), zone.least(pair._1, pair._2));
            }
        }
        Times times = zone.earliestTimes();
        for (int key = 0; key < 2 * READINGS; key++) {
            Reading reading = new Reading(key / 2, key % 2 == 1, 0);
            assertEquals(-naive.most(Reading.ORIGIN, reading), times.of(reading));
        }
    }

    @Test
    void readingsOfWhichOnlyTheOrderIsKnownNeedNoRows() {
        Zone zone = Zone.start(Zone.ANY_LAG, false);
        Readings live = new Readings();
        for (int i = 0; i < 100; i++) {
            zone = zone.read();
            assertEquals(i, live.number(zone.now()));
        }
        assertEquals(1, zone.size());
        assertEquals(1, zone.keeping(live).size());
        assertEquals(List.range(0, 100), List.ofAll(live.all()).map(live::number));
        assertEquals(2, apart(1, 2).size());
    }

    @Test
    void aBoundIsIgnoredIfItIsKnownAndRefusedIfItIsImpossible() {
        Zone zone = apart(2, 5);
        assertSame(zone, zone.assume(new Bound(SECOND, FIRST, 5)));
        assertThrows(Impossible.class, () -> zone.assume(new Bound(SECOND, FIRST, 1)));
    }

    @Test
    void onlyAZoneThatKeepsTheOriginTellsTheTime() {
        Zone zone = Zone.start(Zone.ANY_LAG, true)
                .read()
                .assume(new Bound(Reading.ORIGIN, FIRST, -7))
                .read();
        assertEquals(7, zone.keeping(new Readings()).least(SECOND, Reading.ORIGIN));
        assertEquals(List.of(true, false), List.of(zone, twoReadings()).map(Zone::keepsOrigin));
        assertThrows(OriginForgotten.class, () -> twoReadings().least(SECOND, Reading.ORIGIN));
    }

    @Test
    void aWallClockThatWasAheadIsRememberedUntilTheLoopsClockCatchesUp() {
        Zone first = Zone.start(Zone.ANY_LAG, false).read();
        Zone ahead = first.assume(new Bound(FIRST, first.wall(), -1)).keeping(new Readings());
        assertEquals(1, ahead.least(ahead.wall(), FIRST));
        Zone later = ahead.read().assume(new Bound(FIRST, SECOND, -1));
        assertEquals(described(first), described(later));
    }

    @Test
    void theDescriptionHasBoundsAndRolesButNotThePlaceInTheRun() {
        Reading third = new Reading(3, false, 0);
        Zone later = twoReadings().read().assume(new Bound(SECOND, third, -2)).assume(new Bound(third, SECOND, 5));
        assertEquals(described(apart(2, 5), FIRST), described(later, SECOND));
        assertNotEquals(described(apart(2, 5), FIRST), described(apart(2, 6), FIRST));
        assertNotEquals(described(twoReadings(), FIRST, SECOND), described(twoReadings(), SECOND, FIRST));
        Zone firstGap = apart(1, Zone.ANY_LAG - 1).read().read();
        assertNotEquals(described(firstGap, FIRST, SECOND, third), described(later.read(), FIRST, SECOND, third));
    }

    @Test
    void theLayoutMarksWallReadingsAndTheStartOfTheTurn() {
        Zone zone = Zone.start(5, false).wake(0).read();
        Readings live = live(List.of(zone.wall(), FIRST, SECOND));
        assertEquals("6 8 1 ", Description.of(sink -> zone.layOut(live, sink::number)));
        assertEquals("4 8 1 ", Description.of(sink -> twoReadings().layOut(live, sink::number)));
    }

    @Test
    void anOutlineIncludesThoseWithTighterBounds() {
        Function<Zone, Outline> outline =
                zone -> zone.keeping(live(List.of(FIRST))).layOut(live(List.of(FIRST)), role -> {});
        List<Outline> others = List.of(apart(2, 5), apart(3, 4), apart(1, 5), apart(2, 6), twoReadings())
                .map(outline);
        assertEquals(List.of(true, true, false, false, false), others.map(others.head()::includes));
        assertTrue(others.forAll(others.last()::includes));
        assertFalse(others.head().isTrivial());
        assertTrue(twoReadings().layOut(new Readings(), role -> {}).isTrivial());
    }

    @Test
    void aBoundOnAForgottenReadingCanLeaveTheRunWithoutTimes() {
        Zone forgetful =
                twoReadings().withLedger().assume(new Bound(FIRST, SECOND, -5)).keeping(new Readings());
        Zone contradictory = forgetful.assume(new Bound(SECOND, FIRST, 0));
        assertThrows(IllegalStateException.class, contradictory::earliestTimes);
    }

    @Test
    void theSameBoundsOnOtherReadingsAreDescribedDifferently() {
        Reading third = new Reading(3, false, 0);
        Zone zone = twoReadings().read();
        assertNotEquals(
                described(zone.assume(new Bound(FIRST, SECOND, -2)), FIRST, SECOND, third),
                described(zone.assume(new Bound(SECOND, third, -2)), FIRST, SECOND, third));
    }
}

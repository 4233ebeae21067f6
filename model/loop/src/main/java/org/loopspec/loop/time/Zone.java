package org.loopspec.loop.time;

import io.vavr.collection.List;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * The symbolic clock: readings are integer variables, and what is known is bounds on their differences. Bounds are
 * exact and never widened, so every path through zones can be given real times.
 */
public final class Zone implements Clock {
    /** The lag of a zone that does not limit it. */
    public static final long ANY_LAG = Matrix.UNBOUNDED;

    /** With {@code start}, the reading that the zone begins at. Those before it are concrete, and have no rows. */
    private record Settings(long lag, long latency, boolean keepsOrigin, boolean keepsLedger, Reading start) {}

    private final Settings settings;
    private final Matrix matrix;
    private final Reading now;
    private final Reading turnStart;
    private final List<Bound> ledger;

    private Zone(Settings settings, Matrix matrix, Reading now, Reading turnStart, List<Bound> ledger) {
        this.settings = settings;
        this.matrix = matrix;
        this.now = now;
        this.turnStart = turnStart;
        this.ledger = ledger;
    }

    /**
     * The zone at the start of a run. One that keeps the origin knows the absolute time, and therefore never meets
     * the same state at two different times.
     */
    public static Zone start(long lag, boolean keepsOrigin) {
        return start(lag, /* latency= */ lag, keepsOrigin);
    }

    /** The same, with a bound of its own on how long one I/O trip takes. */
    public static Zone start(long lag, long latency, boolean keepsOrigin) {
        Settings settings = new Settings(lag, latency, keepsOrigin, false, Reading.ORIGIN);
        return new Zone(settings, Matrix.of(Reading.ORIGIN.key()), Reading.ORIGIN, Reading.ORIGIN, List.empty());
    }

    /** This zone, remembering from here on every bound that it is given, for {@link #earliestTimes}. */
    public Zone withLedger() {
        return new Zone(
                new Settings(settings.lag, settings.latency, settings.keepsOrigin, true, settings.start),
                matrix,
                now,
                turnStart,
                ledger);
    }

    @Override
    public Zone after(ConcreteClock past) {
        Reading start = past.now();
        Settings resumed =
                new Settings(settings.lag, settings.latency, settings.keepsOrigin, settings.keepsLedger, start);
        return new Zone(
                resumed,
                Matrix.of(start.key()),
                start,
                start,
                noting(new Bound(Reading.ORIGIN, start, -start.millis())));
    }

    private boolean isPast(Reading reading) {
        return reading.index() <= settings.start.index() && settings.start.index() > 0;
    }

    /** A concrete reading is the start, plus an offset. */
    private Moment fromStart(Reading reading) {
        return isPast(reading) ? settings.start.plus(reading.millis() - settings.start.millis()) : reading.moment();
    }

    private Bound fromStart(Bound bound) {
        return isPast(bound.left()) || isPast(bound.right())
                ? fromStart(bound.left()).notAfter(fromStart(bound.right()).plus(bound.most()))
                : bound;
    }

    /** The earliest times for all the run's readings that satisfy its ledger. */
    public Times earliestTimes() {
        return Times.earliest(now.index(), ledger);
    }

    public long lag() {
        return settings.lag;
    }

    /** The bound on how long one I/O trip takes. */
    public long latency() {
        return settings.latency;
    }

    public boolean keepsOrigin() {
        return settings.keepsOrigin;
    }

    /** The number of rows, which {@link #keeping} brings down. */
    public int size() {
        return matrix.size();
    }

    @Override
    public Reading now() {
        return now;
    }

    @Override
    public Reading turnStart() {
        return turnStart;
    }

    @Override
    public Zone read() {
        Reading next = new Reading(now.index() + 1, false, 0);
        Matrix longer = matrix.extend(now.key(), next.key(), turnStart.key(), settings.lag);
        List<Bound> noted = settings.lag != ANY_LAG ? noting(new Bound(next, turnStart, settings.lag)) : ledger;
        return new Zone(settings, longer, next, turnStart, noted);
    }

    @Override
    public Zone wake(long micros) {
        Reading next = new Reading(now.index() + 1, false, 0);
        return new Zone(settings, matrix.extend(now.key(), next.key(), now.key(), ANY_LAG), next, next, ledger);
    }

    @Override
    public Zone startTurn() {
        return new Zone(settings, matrix, now, now, ledger);
    }

    @Override
    public Reading wall() {
        return new Reading(now.index(), true, now.micros());
    }

    @Override
    public boolean allows(Bound given) {
        Bound bound = fromStart(given);
        return matrix.most(bound.right().key(), bound.left().key()) >= -bound.most();
    }

    @Override
    public Zone assume(Bound given) {
        Bound bound = fromStart(given);
        if (!allows(bound.negated())) {
            return this;
        }
        if (!allows(bound)) {
            throw new Impossible();
        }
        Matrix tighter = matrix.assume(bound.left().key(), bound.right().key(), bound.most());
        return new Zone(settings, tighter, now, turnStart, noting(bound));
    }

    private List<Bound> noting(Bound bound) {
        return settings.keepsLedger ? ledger.prepend(bound) : ledger;
    }

    @Override
    public boolean mindsLag() {
        return settings.lag != ANY_LAG || settings.latency != ANY_LAG;
    }

    @Override
    public Zone withinLag(Moment later, Moment earlier) {
        return within(settings.lag, later, earlier);
    }

    @Override
    public Zone withinLatency(Moment later, Moment earlier) {
        return within(settings.latency, later, earlier);
    }

    private Zone within(long most, Moment later, Moment earlier) {
        return most == ANY_LAG ? this : assume(later.notAfter(earlier.plus(most)));
    }

    @Override
    public long least(Reading later, Reading earlier) {
        if (earlier.key() == Reading.ORIGIN.key() && !settings.keepsOrigin) {
            throw new OriginForgotten();
        }
        Bound shifted = fromStart(new Bound(earlier, later, 0));
        return shifted.most()
                - matrix.most(shifted.left().key(), shifted.right().key());
    }

    @Override
    public boolean isConcrete() {
        return false;
    }

    @Override
    public Zone keeping(Readings live) {
        return new Zone(settings, matrix.keeping(keys(live)), now, turnStart, ledger);
    }

    @Override
    public void describe(Readings live, LongConsumer sink) {
        layOut(live, sink).describe(sink);
    }

    /** Describes the order and roles of the live readings, and gives the bounds among them. */
    public Outline layOut(Readings live, LongConsumer sink) {
        int[] keys = keys(live);
        for (Reading reading : live.all()) {
            if (isPast(reading)) {
                sink.accept(live.numberOf(reading.key()));
                sink.accept(reading.millis());
            }
        }
        for (int key : keys) {
            long roles = (Matrix.isWall(key) ? 1 : 0) | (mindsLag() && key == turnStart.key() ? 2 : 0);
            sink.accept(live.numberOf(key) * 4L + roles);
        }
        return new Outline(keys, matrix);
    }

    /** The sorted keys of the live readings and of those that the zone itself needs. */
    private int[] keys(Readings live) {
        int[] keys = new int[2 * live.all().size() + 4];
        int count = 0;
        for (Reading reading : live.all()) {
            int key = isPast(reading) ? settings.start.key() : reading.key();
            keys[count++] = key;
            keys[count++] = key & ~1;
        }
        int wall = matrix.lastWall();
        boolean wallMayBeAhead = wall >= 0 && matrix.most(wall, now.key()) > 0;
        keys[count++] = now.key();
        keys[count++] = wallMayBeAhead ? wall : now.key();
        keys[count++] = mindsLag() ? turnStart.key() : now.key();
        keys[count] = settings.keepsOrigin ? settings.start.key() : now.key();
        Arrays.sort(keys);
        int distinct = 1;
        for (int key : keys) {
            if (key != keys[distinct - 1]) {
                keys[distinct++] = key;
            }
        }
        return Arrays.copyOf(keys, distinct);
    }
}

package org.loopspec.loop.time;

import java.util.function.LongConsumer;

/** A clock with one value for each reading, which its {@link Pace} gives. It measures the lag of its run. */
public final class ConcreteClock implements Clock {

    private final Pace pace;
    private final long micros;
    private final Reading now;
    private final Reading turnStart;
    private final long lag;
    private final long latency;

    private ConcreteClock(Pace pace, long micros, Reading now, Reading turnStart, long lag, long latency) {
        this.pace = pace;
        this.micros = micros;
        this.now = now;
        this.turnStart = turnStart;
        this.lag = lag;
        this.latency = latency;
    }

    public static ConcreteClock following(Pace pace) {
        return new ConcreteClock(pace, 0, Reading.ORIGIN, Reading.ORIGIN, 0, 0);
    }

    public Pace pace() {
        return pace;
    }

    /** This clock so many microseconds later, with no new reading, and going on at this pace. */
    public ConcreteClock later(long passedMicros, Pace next) {
        return new ConcreteClock(next, micros + passedMicros, now, turnStart, lag, latency);
    }

    /** The lag of the run so far, where I/O has no bound of its own. */
    public long lag() {
        return Math.max(lag, latency);
    }

    public long lagOfTurns() {
        return lag;
    }

    /** The longest wait for I/O so far. */
    public long latency() {
        return latency;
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
    public ConcreteClock read() {
        Reading next = next(pace.reading(now.index() + 1, micros));
        long longest = Math.max(lag, least(next, turnStart));
        return new ConcreteClock(pace, next.micros(), next, turnStart, longest, latency);
    }

    @Override
    public ConcreteClock wake(long expectedMicros) {
        Reading next = next(pace.waking(now.index() + 1, Math.max(micros, expectedMicros)));
        return new ConcreteClock(pace, next.micros(), next, next, lag, latency);
    }

    @Override
    public ConcreteClock sleep(long untilMillis) {
        return wake(pace.alarm(untilMillis));
    }

    private Reading next(long value) {
        return new Reading(now.index() + 1, false, value);
    }

    @Override
    public ConcreteClock startTurn() {
        return new ConcreteClock(pace, micros, now, now, lag, latency);
    }

    @Override
    public Reading wall() {
        boolean ahead = pace.isWallAhead(now.index());
        return new Reading(now.index(), true, now.micros() + (ahead ? 1000 : 0));
    }

    @Override
    public boolean allows(Bound bound) {
        return least(bound.left(), bound.right()) <= bound.most();
    }

    @Override
    public ConcreteClock assume(Bound bound) {
        if (!allows(bound)) {
            throw new Impossible();
        }
        return this;
    }

    @Override
    public boolean mindsLag() {
        return true;
    }

    @Override
    public ConcreteClock withinLag(Moment later, Moment earlier) {
        long longest = Math.max(lag, later.millis() - earlier.millis());
        return new ConcreteClock(pace, micros, now, turnStart, longest, latency);
    }

    @Override
    public ConcreteClock withinLatency(Moment later, Moment earlier) {
        long longest = Math.max(latency, later.millis() - earlier.millis());
        return new ConcreteClock(pace, micros, now, turnStart, lag, longest);
    }

    @Override
    public long least(Reading later, Reading earlier) {
        return later.millis() - earlier.millis();
    }

    @Override
    public boolean isConcrete() {
        return true;
    }

    @Override
    public ConcreteClock after(ConcreteClock past) {
        return new ConcreteClock(pace.after(past.pace), past.micros, past.now, past.now, 0, 0);
    }

    @Override
    public ConcreteClock keeping(Readings live) {
        return this;
    }

    @Override
    public void describe(Readings live, LongConsumer sink) {
        live.all().forEach(reading -> sink.accept(least(now, reading)));
    }
}

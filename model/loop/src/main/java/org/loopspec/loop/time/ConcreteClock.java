package org.loopspec.loop.time;

import io.vavr.collection.HashSet;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.util.function.LongConsumer;

/**
 * A clock with one value for each reading, which measures the lag of its run. It either follows given {@link Times},
 * or keeps the usual pace by adding up {@link Cost}s.
 */
public final class ConcreteClock implements Clock {
    /** Enough that a loop which counts until some time comes to an end. */
    private static final int MICROS_PER_READING = 1;

    private final Option<Times> script;
    private final Set<String> paid;
    private final long micros;
    private final Reading now;
    private final Reading turnStart;
    private final long lag;

    private ConcreteClock(
            Option<Times> script, Set<String> paid, long micros, Reading now, Reading turnStart, long lag) {
        this.script = script;
        this.paid = paid;
        this.micros = micros;
        this.now = now;
        this.turnStart = turnStart;
        this.lag = lag;
    }

    public static ConcreteClock usual() {
        return new ConcreteClock(Option.none(), HashSet.empty(), 0, Reading.ORIGIN, Reading.ORIGIN, 0);
    }

    public static ConcreteClock following(Times times) {
        return new ConcreteClock(Option.some(times), HashSet.empty(), 0, Reading.ORIGIN, Reading.ORIGIN, 0);
    }

    /** The lag of the run so far. */
    public long lag() {
        return lag;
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
        Reading next = next(micros + MICROS_PER_READING);
        long longest = Math.max(lag, least(next, turnStart));
        return new ConcreteClock(script, paid, next.micros(), next, turnStart, longest);
    }

    @Override
    public ConcreteClock wake(long usualMicros) {
        Reading next = next(Math.max(micros, usualMicros));
        return new ConcreteClock(script, paid, next.micros(), next, next, lag);
    }

    private Reading next(long usualMicros) {
        int index = now.index() + 1;
        return new Reading(
                index,
                false,
                script.isEmpty() ? usualMicros : script.get().at(index).millis() * 1000);
    }

    @Override
    public ConcreteClock startTurn() {
        return new ConcreteClock(script, paid, micros, now, now, lag);
    }

    @Override
    public Reading wall() {
        boolean ahead = script.isDefined() && script.get().at(now.index()).wallAhead();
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
        return new ConcreteClock(script, paid, micros, now, turnStart, longest);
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
    public ConcreteClock spend(Cost cost) {
        if (paid.contains(cost.what())) {
            return new ConcreteClock(script, paid, micros + cost.laterMicros(), now, turnStart, lag);
        }
        return new ConcreteClock(script, paid.add(cost.what()), micros + cost.firstMicros(), now, turnStart, lag);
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

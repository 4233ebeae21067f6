package org.loopspec.loop.time;

import java.util.function.LongConsumer;

/** A clock that knows nothing and learns nothing, so that every comparison can go either way, every time. */
public interface OpenClock extends Clock {
    @Override
    default Reading turnStart() {
        return now();
    }

    @Override
    default Clock wake(long expectedMicros) {
        return read();
    }

    @Override
    default Clock startTurn() {
        return this;
    }

    @Override
    default boolean allows(Bound bound) {
        return true;
    }

    @Override
    default Clock assume(Bound bound) {
        return this;
    }

    @Override
    default boolean mindsLag() {
        return false;
    }

    @Override
    default Clock withinLag(Moment later, Moment earlier) {
        return this;
    }

    /** Any value will do: a run that asks for one is sampled, and so proves nothing. */
    @Override
    default long least(Reading later, Reading earlier) {
        return 0;
    }

    @Override
    default boolean isConcrete() {
        return false;
    }

    @Override
    default Clock keeping(Readings live) {
        return this;
    }

    @Override
    default void describe(Readings live, LongConsumer sink) {}
}

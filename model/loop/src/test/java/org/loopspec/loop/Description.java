package org.loopspec.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.vavr.collection.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Readings;

/** What a state says of itself, as text. */
public final class Description implements Sink {
    private final StringBuilder text = new StringBuilder();
    private final Readings readings = new Readings();
    private final boolean mindsLag;

    private Description(boolean mindsLag) {
        this.mindsLag = mindsLag;
    }

    public static String of(Consumer<Sink> subject) {
        Description description = new Description(true);
        subject.accept(description);
        return description.text.toString();
    }

    /** The readings that a search keeps for a state. */
    static Readings liveIn(LoopState state) {
        Description description = new Description(state.clock().mindsLag());
        state.describe(description);
        return description.readings;
    }

    /** Asserts that a search could tell each of these from all the others. */
    @SafeVarargs
    public static <T> void assertAllDiffer(BiConsumer<T, Sink> describe, T... values) {
        java.util.Map<String, Integer> first = new java.util.HashMap<>();
        for (int i = 0; i < values.length; i++) {
            T value = values[i];
            String text = of(sink -> describe.accept(value, sink));
            first.putIfAbsent(text, i);
            assertEquals(i, first.get(text), "two values are described as " + text);
        }
    }

    @Override
    public void number(long value) {
        text.append(value).append(' ');
    }

    @Override
    public void callback(Callback callback) {
        text.append(callback.label().name()).append("() ");
    }

    @Override
    public void reading(Reading reading) {
        readings.number(reading);
        text.append('r').append(reading.key()).append(' ');
    }

    @Override
    public void lagReading(Reading reading) {
        if (mindsLag) {
            reading(reading);
        }
    }

    @Override
    public <T> void inAnyOrder(Iterable<T> items, Function<T, Callback> owner, Consumer<T> describe) {
        each(List.ofAll(items).sortBy(item -> owner.apply(item).label().name()), describe);
    }
}

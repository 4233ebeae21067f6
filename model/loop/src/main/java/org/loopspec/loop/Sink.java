package org.loopspec.loop;

import io.vavr.collection.Seq;
import java.util.Collections;
import java.util.function.Consumer;
import java.util.function.Function;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/** Receives all that a state's future depends on, and nothing else, so that equal futures get equal fingerprints. */
public interface Sink {
    void number(long value);

    void callback(Callback callback);

    void reading(Reading reading);

    /** A reading that matters only to a bound on lag. */
    void lagReading(Reading reading);

    /** Describes items whose order makes no difference, each of which belongs to a callback. */
    <T> void inAnyOrder(Iterable<T> items, Function<T, Callback> owner, Consumer<T> describe);

    @SuppressWarnings("EnumOrdinal") // Descriptions are compared within one process only.
    default void constant(Enum<?> value) {
        number(value.ordinal());
    }

    default void flag(boolean value) {
        number(value ? 1 : 0);
    }

    default void moment(Moment moment) {
        reading(moment.reading());
        number(moment.offset());
    }

    /** A moment that matters only to a bound on lag. */
    default void lagMoment(Moment moment) {
        lagReading(moment.reading());
        number(moment.offset());
    }

    /**
     * A moment that the loop waits for but never compares with another. It matters to a bound on lag, to a horizon,
     * and to a program that holds a clock value.
     */
    default void deadline(Moment moment) {
        moment(moment);
    }

    /** Describes a sequence so that it cannot be confused with what follows it. */
    default <T> void each(Iterable<T> items, Consumer<T> describe) {
        for (T item : items) {
            number(1);
            describe.accept(item);
        }
        number(0);
    }

    default void callbacks(Seq<Callback> callbacks) {
        each(callbacks.isEmpty() ? Collections.emptyList() : callbacks, this::callback);
    }
}

package org.loopspec.runtime.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Reading;

/** The time from one reading to another, in the units of some clock, plus an offset. */
record Elapsed(Reading later, Reading earlier, long offset, Resolution resolution) {
    /** A fine clock never shows the same time twice, so within one millisecond it is taken to move by this much. */
    private static final double MOMENT = 0x1p-6;

    /** What kind of clock it is. */
    enum Resolution {
        WHOLE_MILLIS,
        FINE_MILLIS,
        NANOS
    }

    /** The value if the readings are so many milliseconds apart. */
    double at(double millis) {
        boolean moves = millis == 0 && isFine();
        double passed = moves ? MOMENT * Long.compare(later.key(), earlier.key()) : millis;
        return passed * (resolution == Resolution.NANOS ? 1e6 : 1) + (double) offset;
    }

    /** Whether it is a span between two readings of a clock that shows fractions of a millisecond. */
    boolean isFine() {
        return resolution != Resolution.WHOLE_MILLIS && later.index() != 0 && earlier.index() != 0;
    }

    Elapsed shifted(long by) {
        return new Elapsed(later, earlier, offset + by, resolution);
    }

    Elapsed negated() {
        return new Elapsed(/* later= */ earlier, /* earlier= */ later, -offset, resolution);
    }

    /** The sum, or null unless one begins where the other ends. */
    @Nullable
    Elapsed plus(Elapsed other) {
        Resolution coarser = resolution == other.resolution ? resolution : Resolution.WHOLE_MILLIS;
        if (earlier.key() == other.later.key()) {
            return new Elapsed(later, other.earlier, offset + other.offset, coarser);
        }
        return later.key() == other.earlier.key()
                ? new Elapsed(other.later, earlier, offset + other.offset, coarser)
                : null;
    }

    boolean isConstant() {
        return later.key() == earlier.key();
    }

    /** The origin is not a reading that needs to be kept. */
    void describe(Sink sink) {
        for (Reading reading : List.of(later, earlier)) {
            sink.flag(reading.index() == 0);
            if (reading.index() != 0) {
                sink.reading(reading);
            }
        }
        sink.number(offset);
        sink.flag(resolution == Resolution.WHOLE_MILLIS);
        sink.flag(resolution == Resolution.NANOS);
    }
}

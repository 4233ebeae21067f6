package org.loopspec.loop.time;

/** A reading plus a constant number of milliseconds, such as a deadline. */
public record Moment(Reading reading, long offset) {
    public Moment plus(long millis) {
        return new Moment(reading, offset + millis);
    }

    /** The value on a concrete clock. */
    public long millis() {
        return reading.millis() + offset;
    }

    public long micros() {
        return reading.micros() + offset * 1000;
    }

    public Bound notAfter(Moment other) {
        return new Bound(reading, other.reading, other.offset - offset);
    }

    public Bound before(Moment other) {
        return plus(1).notAfter(other);
    }
}

package org.loopspec.loop.browser;

import io.vavr.collection.List;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Time;

/**
 * When a task becomes ready to run.
 *
 * @param from it is ready no sooner than each of these
 * @param by without lag, it is ready no later than this
 * @param usualMicros when it usually is; the usual run takes tasks in this order
 * @param ahead whether the loop may have to wait for it
 * @param wasAhead whether it was ahead until it was {@link #settled}; no description contains this
 */
public record Due(List<Moment> from, Moment by, long usualMicros, boolean ahead, boolean wasAhead) {
    Due(List<Moment> from, Moment by, long usualMicros, boolean ahead) {
        this(from, by, usualMicros, ahead, false);
    }

    /** Something that the loop waits for. */
    static Due after(Moment from, Moment by, long usualMicros) {
        return new Due(List.of(from), by, usualMicros, true);
    }

    Due from(List<Moment> others) {
        return new Due(others, by, usualMicros, ahead);
    }

    Due usuallyAt(long micros) {
        return new Due(from, by, micros, ahead, wasAhead);
    }

    /**
     * The same, with no wait left if the clock says so. Without a bound on lag, a task may be passed over for ever;
     * this keeps the states on the way from differing in how long it has been.
     */
    Due settled(Time time) {
        boolean passed = ahead
                && from.forAll(moment -> time.surely(moment.notAfter(time.now().moment())));
        return passed ? new Due(from, by, usualMicros, false, true) : this;
    }

    void describe(Sink sink) {
        sink.flag(ahead);
        sink.each(from, ahead ? sink::deadline : sink::lagMoment);
        sink.lagMoment(by);
    }

    static long micros(Moment moment) {
        return moment.reading().micros() + moment.offset() * 1000;
    }
}

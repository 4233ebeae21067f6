package org.loopspec.loop.browser;

import io.vavr.collection.List;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Time;
import org.loopspec.loop.Untraced;
import org.loopspec.loop.time.Moment;

/**
 * When a task becomes ready to run.
 *
 * @param from it is ready no sooner than each of these
 * @param by without lag, it is ready no later than this
 * @param estimate the microsecond at which it is expected to be
 * @param ahead whether the loop may have to wait for it
 * @param wasAhead whether it was ahead until it was {@link #settled}
 */
public record Readiness(
        List<Moment> from,
        Moment by,
        @Untraced("no guard reads an estimate") long estimate,
        boolean ahead,

        @Untraced("it changes only how many readings are made")
        boolean wasAhead) {
    Readiness(List<Moment> from, Moment by, long estimate, boolean ahead) {
        this(from, by, estimate, ahead, false);
    }

    /** Something that the loop waits for. */
    static Readiness after(Moment from, Moment by, long estimate) {
        return new Readiness(List.of(from), by, estimate, true);
    }

    Readiness expectedAt(long micros) {
        return new Readiness(from, by, micros, ahead, wasAhead);
    }

    /**
     * The same, with no wait left if the clock says so. Without a bound on lag, a task may be passed over for ever;
     * this keeps the states on the way from differing in how long it has been.
     */
    Readiness settled(Time time) {
        boolean passed = ahead
                && from.forAll(moment -> time.surely(moment.notAfter(time.now().moment())));
        return passed ? new Readiness(from, by, estimate, false, true) : this;
    }

    void describe(Sink sink) {
        sink.flag(ahead);
        sink.each(from, ahead ? sink::deadline : sink::lagMoment);
        sink.lagMoment(by);
    }
}

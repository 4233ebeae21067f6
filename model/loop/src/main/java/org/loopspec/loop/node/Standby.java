package org.loopspec.loop.node;

import io.vavr.collection.Queue;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Moment;

/**
 * What a thread needs in order to take turns with others. A thread that is alone needs none of it.
 *
 * @param outbox what it has printed or posted, and the other threads have yet to see
 * @param ready while it waits for its turn, the moment from which it could go on
 * @param estimate the microsecond at which it is expected to
 * @param turns how many turns it has had; only fairness looks at this
 * @param ending how it ends, once its outbox is empty
 */
public record Standby(Queue<Outgoing> outbox, Option<Moment> ready, long estimate, long turns, Option<Ending> ending) {
    static final Standby NONE = new Standby(Queue.empty(), Option.none(), 0, 0, Option.none());

    /** An effect, and the thread's own time when it caused it. */
    public record Outgoing(Callback effect, Moment at) {}

    Standby withOutbox(Queue<Outgoing> other) {
        return new Standby(other, ready, estimate, turns, ending);
    }

    Standby readyAt(Moment moment, long expected) {
        return new Standby(outbox, Option.some(moment), expected, turns, ending);
    }

    Standby resumed() {
        return new Standby(outbox, Option.none(), 0, turns + 1, ending);
    }

    Standby endingAs(Ending how) {
        return new Standby(outbox, ready, estimate, turns, Option.some(how));
    }

    void describe(Sink sink) {
        sink.number(outbox.size() * 4L + (ready.isDefined() ? 2 : 0) + (ending.isDefined() ? 1 : 0));
        for (Outgoing outgoing : outbox) {
            sink.callback(outgoing.effect);
            describe(sink, outgoing.at);
        }
        if (ready.isDefined()) {
            describe(sink, ready.get());
        }
        if (ending.isDefined()) {
            sink.constant(ending.get().kind());
            sink.number(ending.get().status());
        }
    }

    /** A moment is ahead of its reading only after a busy-wait. Any other has passed, and matters only to lag. */
    private static void describe(Sink sink, Moment moment) {
        sink.flag(moment.offset() > 0);
        if (moment.offset() > 0) {
            sink.deadline(moment);
        } else {
            sink.lagMoment(moment);
        }
    }
}

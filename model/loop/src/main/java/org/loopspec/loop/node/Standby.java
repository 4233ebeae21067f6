package org.loopspec.loop.node;

import io.vavr.collection.Queue;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Untraced;
import org.loopspec.loop.time.Moment;

/**
 * What a thread needs in order to take turns with others. A thread that is alone needs none of it.
 *
 * @param outbox what it has printed or posted, and the other threads have yet to see
 * @param pause why and since when it waits for its turn, if it does
 * @param ending how it ends, once its outbox is empty
 * @param calls how many callbacks it has run since it last had its turn
 */
public record Standby(
        Queue<Outgoing> outbox,
        Option<Pause> pause,
        Option<Ending> ending,
        int calls,
        @Untraced("only fairness counts a thread's turns") long turns) {
    static final Standby NONE = new Standby(Queue.empty(), Option.none(), Option.none(), 0, 0);

    /** An effect, and the thread's own time when it caused it. */
    public record Outgoing(Callback effect, Moment at) {}

    /**
     * A thread's wait for its turn.
     *
     * @param since its own time when it stopped, which a busy-wait puts ahead of the clock
     * @param blocked whether it is about to block in poll, so that only a timer, a request or a message moves it
     */
    public record Pause(
            Moment since,
            boolean blocked,
            @Untraced("no guard reads an estimate") long estimate) {}

    Standby sending(Outgoing outgoing) {
        return new Standby(outbox.enqueue(outgoing), pause, ending, calls, turns);
    }

    Standby called() {
        return new Standby(outbox, pause, ending, calls + 1, turns);
    }

    Standby sent() {
        return new Standby(outbox.tail(), pause, ending, calls, turns + 1);
    }

    Standby paused(Pause how) {
        return new Standby(outbox, Option.some(how), ending, calls, turns);
    }

    Standby resumed() {
        return new Standby(outbox, Option.none(), ending, 0, turns + 1);
    }

    Standby endingAs(Ending how) {
        return new Standby(outbox, pause, Option.some(how), calls, turns);
    }

    /** Whether the thread is in a callback that never returns, and has nothing left to send. */
    boolean isStuck() {
        return outbox.isEmpty() && ending.contains(Ending.STARVED);
    }

    /** Whether the thread has nothing to do until a timer, a request or a message comes. */
    boolean isBlocked() {
        return outbox.isEmpty() && pause.exists(Pause::blocked);
    }

    void describe(Sink sink) {
        sink.number(outbox.size() * 4L + (pause.isDefined() ? 2 : 0) + (ending.isDefined() ? 1 : 0));
        sink.number(calls);
        for (Outgoing outgoing : outbox) {
            sink.callback(outgoing.effect);
            describe(sink, outgoing.at);
        }
        if (pause.isDefined()) {
            sink.flag(pause.get().blocked);
            describe(sink, pause.get().since);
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

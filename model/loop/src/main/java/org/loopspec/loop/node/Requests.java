package org.loopspec.loop.node;

import io.vavr.collection.Vector;
import java.util.function.Predicate;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Lineup;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Reading;

/**
 * What the loop waits for from outside.
 *
 * @param visible marks the end of those that the current poll phase can see finish; 0 outside it
 */
public record Requests(Lineup<Request> inFlight, long visible, int referenced) {
    static final Requests NONE = new Requests(Lineup.empty(), 0, 0);

    /** Who does the work. */
    public enum Kind {
        /** One trip through the thread pool. */
        TRIP,
        /** The kernel, for a request such as a connect. */
        SOCKET_REQUEST,
        /** The kernel, with news for a socket. It is the socket's handle that keeps the loop alive, if anything does. */
        SOCKET_EVENT
    }

    /** One piece of work. */
    public record Request(Kind kind, Reading started, int usualMicros) {
        long usualEnd() {
            return started.micros() + usualMicros;
        }

        private int weight() {
            return kind == Kind.SOCKET_EVENT ? 0 : 1;
        }
    }

    Requests add(Callback callback, Request request) {
        return new Requests(inFlight.append(callback, request), visible, referenced + request.weight());
    }

    public Requests remove(Callback callback) {
        return new Requests(
                inFlight.remove(callback),
                visible,
                referenced - inFlight.get(callback).get().weight());
    }

    Requests seeing(long mark) {
        return new Requests(inFlight, mark, referenced);
    }

    /** The visible requests of these kinds, oldest first. */
    Vector<Lineup.Entry<Request>> candidates(Predicate<Kind> kinds) {
        return io.vavr.collection.Iterator.ofAll(inFlight.entries())
                .filter(entry -> entry.serial() < visible && kinds.test(entry.value().kind))
                .toVector();
    }

    void describe(Sink sink) {
        sink.inAnyOrder(inFlight.entries(), Lineup.Entry::callback, entry -> {
            sink.callback(entry.callback());
            sink.flag(entry.serial() < visible);
            sink.constant(entry.value().kind);
            sink.lagReading(entry.value().started);
        });
    }
}

package org.loopspec.loop.node;

import io.vavr.collection.Iterator;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Lineup;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Reading;

/**
 * What the loop waits for from outside. Requests finish in any order, since the size of the thread pool is a setting.
 *
 * @param visible marks the end of those that the current poll phase can see finish; 0 outside it
 * @param all how many there are of each kind
 * @param seen how many of them are visible
 */
public record Requests(Lineup<Request> inFlight, long visible, Census all, Census seen) {
    static final Requests NONE = new Requests(Lineup.empty(), 0, Census.NONE, Census.NONE);

    /** Who does the work. */
    public enum Kind {
        /** One trip through the thread pool. */
        TRIP,
        /** The kernel, for a request such as a connect. */
        SOCKET_REQUEST,
        /** The kernel, with news for a socket. It is the socket's handle that keeps the loop alive, if anything does. */
        SOCKET_EVENT
    }

    /** Who tells the poll phase that a request has finished. */
    enum Reporter {
        POOL,
        SOCKETS,
        ANY;

        boolean reports(Kind kind) {
            return this == ANY || (this == POOL) == (kind == Kind.TRIP);
        }
    }

    /**
     * One piece of work.
     *
     * @param estimate the microsecond at which it was expected to finish
     */
    public record Request(Kind kind, Reading started, long estimate) {}

    /** How many requests there are of each kind. */
    public record Census(int trips, int socketRequests, int socketEvents) {
        static final Census NONE = new Census(0, 0, 0);

        Census plus(Kind kind, int change) {
            return new Census(
                    trips + (kind == Kind.TRIP ? change : 0),
                    socketRequests + (kind == Kind.SOCKET_REQUEST ? change : 0),
                    socketEvents + (kind == Kind.SOCKET_EVENT ? change : 0));
        }

        int of(Reporter reporter) {
            return (reporter.reports(Kind.TRIP) ? trips : 0)
                    + (reporter.reports(Kind.SOCKET_REQUEST) ? socketRequests : 0)
                    + (reporter.reports(Kind.SOCKET_EVENT) ? socketEvents : 0);
        }
    }

    /** How many keep the loop alive. */
    public int referenced() {
        return all.trips + all.socketRequests;
    }

    Requests add(Callback callback, Request request) {
        return new Requests(inFlight.append(callback, request), visible, all.plus(request.kind, 1), seen);
    }

    Requests remove(Callback callback) {
        Lineup.Entry<Request> entry = inFlight.entry(callback).get();
        Kind kind = entry.value().kind;
        Census stillSeen = entry.serial() < visible ? seen.plus(kind, -1) : seen;
        return new Requests(inFlight.remove(callback), visible, all.plus(kind, -1), stillSeen);
    }

    /** A poll phase begins, and can see all that is in flight now. */
    Requests seeingAll() {
        return new Requests(inFlight, inFlight.mark(), all, all);
    }

    Requests seeingNone() {
        return new Requests(inFlight, 0, all, Census.NONE);
    }

    /** The requests of this reporter, oldest first, so that the visible ones lead. */
    Iterator<Lineup.Entry<Request>> of(Reporter reporter) {
        return Iterator.ofAll(inFlight.entries()).filter(entry -> reporter.reports(entry.value().kind));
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

package org.loopspec.loop.node;

import io.vavr.collection.Iterator;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Untraced;
import org.loopspec.loop.time.Reading;

/**
 * What the loop waits for from outside. Requests finish in any order, since the size of the thread pool is a setting.
 *
 * @param visible marks the end of those that were in flight when the current poll phase began; 0 outside it
 * @param visibleTrips marks the end of the trips that it can see finish, which may include later ones
 * @param all how many there are of each kind
 * @param seen how many of them the poll phase can see finish
 */
public record Requests(
        CallbackQueue<Request> inFlight,
        long visible,
        long visibleTrips,
        @Untraced("counts the requests") Census all,
        @Untraced("counts the visible requests") Census seen) {
    static final Requests NONE = new Requests(CallbackQueue.empty(), 0, 0, Census.NONE, Census.NONE);

    /** Who does the work. */
    public enum Kind {
        /** One trip through the thread pool. */
        TRIP,
        /** The kernel, for a request such as a connect. */
        SOCKET_REQUEST,
        /** The kernel, with news for a socket. It is the socket's handle that keeps the loop alive, if anything does. */
        SOCKET_EVENT,
        /** A request that the kernel has finished already, as it does on loopback. The next poll phase must report it. */
        PROMPT_SOCKET_REQUEST,
        /** News that the kernel has already. */
        PROMPT_SOCKET_EVENT;

        boolean isPrompt() {
            return this == PROMPT_SOCKET_REQUEST || this == PROMPT_SOCKET_EVENT;
        }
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
    public record Request(
            Kind kind,
            Reading started,
            @Untraced("no guard reads an estimate") long estimate) {}

    /**
     * How many requests there are of each kind.
     *
     * @param prompt how many of the sockets' requests and events are prompt
     */
    public record Census(int trips, int socketRequests, int socketEvents, int prompt) {
        static final Census NONE = new Census(0, 0, 0, 0);

        Census plus(Kind kind, int change) {
            int prompts = kind.isPrompt() ? prompt + change : prompt;
            return switch (kind) {
                case TRIP -> new Census(trips + change, socketRequests, socketEvents, prompts);
                case SOCKET_REQUEST, PROMPT_SOCKET_REQUEST ->
                    new Census(trips, socketRequests + change, socketEvents, prompts);
                case SOCKET_EVENT, PROMPT_SOCKET_EVENT ->
                    new Census(trips, socketRequests, socketEvents + change, prompts);
            };
        }

        int of(Reporter reporter) {
            return (reporter == Reporter.SOCKETS ? 0 : trips)
                    + (reporter == Reporter.POOL ? 0 : socketRequests + socketEvents);
        }
    }

    /** How many keep the loop alive. */
    public int referenced() {
        return all.trips + all.socketRequests;
    }

    Requests add(Callback callback, Request request) {
        return new Requests(inFlight.append(callback, request), visible, visibleTrips, all.plus(request.kind, 1), seen);
    }

    Requests remove(Callback callback) {
        CallbackQueue.Entry<Request> entry = inFlight.entry(callback).get();
        Kind kind = entry.value().kind;
        return new Requests(
                inFlight.remove(callback),
                visible,
                visibleTrips,
                all.plus(kind, -1),
                isSeen(entry) ? seen.plus(kind, -1) : seen);
    }

    private boolean isSeen(CallbackQueue.Entry<Request> entry) {
        return entry.serial() < (entry.value().kind == Kind.TRIP ? visibleTrips : visible);
    }

    /** A poll phase begins, and can see all that is in flight now. */
    Requests seeingAll() {
        return new Requests(inFlight, inFlight.mark(), inFlight.mark(), all, all);
    }

    /** The pool is about to report, and can see the trips that began after the poll phase did too. */
    Requests seeingAllTrips() {
        return new Requests(inFlight, visible, inFlight.mark(), all, seen.plus(Kind.TRIP, all.trips - seen.trips));
    }

    Requests seeingNone() {
        return new Requests(inFlight, 0, 0, all, Census.NONE);
    }

    /** The requests of this reporter, oldest first, so that those that the poll phase can see lead. */
    Iterator<CallbackQueue.Entry<Request>> of(Reporter reporter) {
        return Iterator.ofAll(inFlight.entries()).filter(entry -> reporter.reports(entry.value().kind));
    }

    void describe(Sink sink) {
        sink.inAnyOrder(inFlight.entries(), CallbackQueue.Entry::callback, entry -> {
            sink.callback(entry.callback());
            sink.number(entry.serial() < visible ? 2 : isSeen(entry) ? 1 : 0);
            sink.constant(entry.value().kind);
            sink.lagReading(entry.value().started);
        });
    }
}

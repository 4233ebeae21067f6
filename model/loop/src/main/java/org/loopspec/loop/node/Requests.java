package org.loopspec.loop.node;

import io.vavr.collection.List;
import java.util.Iterator;
import java.util.function.Predicate;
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
 * @param threadsFree in the usual run, when each of the pool's default four threads is next free, soonest first
 */
public record Requests(Lineup<Request> inFlight, long visible, Census all, Census seen, List<Long> threadsFree) {
    static final Requests NONE = new Requests(Lineup.empty(), 0, Census.NONE, Census.NONE, List.of(0L, 0L, 0L, 0L));

    /** Who does the work. */
    public enum Kind {
        /** One trip through the thread pool. */
        TRIP,
        /** The kernel, for a request such as a connect. */
        SOCKET_REQUEST,
        /** The kernel, with news for a socket. It is the socket's handle that keeps the loop alive, if anything does. */
        SOCKET_EVENT
    }

    /**
     * One piece of work.
     *
     * @param usualEnd the microsecond at which it ends in the usual run
     * @param silent whether its callback is presumed to do nothing but start the next trip of the same operation
     */
    public record Request(Kind kind, Reading started, long usualEnd, boolean silent) {}

    /** How many requests there are of each kind. */
    public record Census(int trips, int socketRequests, int socketEvents) {
        static final Census NONE = new Census(0, 0, 0);

        Census plus(Kind kind, int change) {
            return new Census(
                    trips + (kind == Kind.TRIP ? change : 0),
                    socketRequests + (kind == Kind.SOCKET_REQUEST ? change : 0),
                    socketEvents + (kind == Kind.SOCKET_EVENT ? change : 0));
        }

        int of(Predicate<Kind> kinds) {
            return (kinds.test(Kind.TRIP) ? trips : 0)
                    + (kinds.test(Kind.SOCKET_REQUEST) ? socketRequests : 0)
                    + (kinds.test(Kind.SOCKET_EVENT) ? socketEvents : 0);
        }
    }

    /** How many keep the loop alive. */
    public int referenced() {
        return all.trips + all.socketRequests;
    }

    Requests add(Callback callback, Kind kind, Reading started, int usualMicros, boolean silent) {
        long end = Math.max(started.micros(), kind == Kind.TRIP ? threadsFree.head() : 0) + usualMicros;
        List<Long> free = kind == Kind.TRIP && started.micros() > 0
                ? threadsFree.tail().prepend(end).sorted()
                : threadsFree;
        return new Requests(
                inFlight.append(callback, new Request(kind, started, end, silent)),
                visible,
                all.plus(kind, 1),
                seen,
                free);
    }

    public Requests remove(Callback callback) {
        Lineup.Entry<Request> entry = inFlight.entry(callback).get();
        Kind kind = entry.value().kind;
        Census stillSeen = entry.serial() < visible ? seen.plus(kind, -1) : seen;
        return new Requests(inFlight.remove(callback), visible, all.plus(kind, -1), stillSeen, threadsFree);
    }

    /** A poll phase begins, and can see all that is in flight now. */
    public Requests seeingAll() {
        return new Requests(inFlight, inFlight.mark(), all, all, threadsFree);
    }

    Requests seeingNone() {
        return new Requests(inFlight, 0, all, Census.NONE, threadsFree);
    }

    /** The request at this position, from 0, among those of these kinds. The visible ones come first. */
    Lineup.Entry<Request> at(int position, Predicate<Kind> kinds) {
        int passed = 0;
        for (Lineup.Entry<Request> entry : inFlight.entries()) {
            if (kinds.test(entry.value().kind) && passed++ == position) {
                return entry;
            }
        }
        throw new IndexOutOfBoundsException(position);
    }

    /** Among the first so many of these kinds, the position of the one that usually ends first by the limit, or -1. */
    int usuallyFirst(int among, Predicate<Kind> kinds, long limit) {
        int best = -1;
        int position = 0;
        long latest = limit;
        for (Iterator<Lineup.Entry<Request>> entries = inFlight.entries().iterator(); position < among; ) {
            Request request = entries.next().value();
            if (kinds.test(request.kind)) {
                if (request.usualEnd <= latest) {
                    best = position;
                    latest = request.usualEnd - 1;
                }
                position++;
            }
        }
        return best;
    }

    /** Among the first so many, the position of one that is silent, or -1. */
    int firstSilent(int among) {
        Iterator<Lineup.Entry<Request>> entries = inFlight.entries().iterator();
        for (int position = 0; position < among; position++) {
            if (entries.next().value().silent) {
                return position;
            }
        }
        return -1;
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

package org.loopspec.loop.node;

import io.vavr.collection.Vector;
import java.util.function.Consumer;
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

    /** The threads of the pool. Later trips wait in line for one (libuv src/threadpool.c). */
    private static final int THREADS = 4;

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
        public long usualEnd() {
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

    /** Takes out a request that has finished. The trip that was next in line gets its thread. */
    Requests finish(Lineup.Entry<Request> done) {
        Vector<Lineup.Entry<Request>> waiting = waiting();
        Requests rest = remove(done.callback());
        if (done.value().kind != Kind.TRIP || waiting.isEmpty()) {
            return rest;
        }
        Request next = waiting.head().value();
        int waited = (int) Math.max(0, done.value().usualEnd() - next.started.micros());
        Request started = new Request(Kind.TRIP, next.started, waited + next.usualMicros);
        return new Requests(rest.inFlight.update(waiting.head().callback(), started), visible, rest.referenced);
    }

    /** The trips that have no thread yet, in the order in which they will get one. */
    public Vector<Lineup.Entry<Request>> waiting() {
        return referenced <= THREADS
                ? Vector.empty()
                : Vector.ofAll(inFlight.entries())
                        .filter(entry -> entry.value().kind == Kind.TRIP)
                        .drop(THREADS);
    }

    /** The visible requests of these kinds that can finish next, oldest first. */
    Vector<Lineup.Entry<Request>> candidates(Predicate<Kind> kinds) {
        long firstWaiting = waiting().headOption().map(Lineup.Entry::serial).getOrElse(Long.MAX_VALUE);
        return io.vavr.collection.Iterator.ofAll(inFlight.entries())
                .filter(entry -> entry.serial() < visible && kinds.test(entry.value().kind))
                .filter(entry -> entry.serial() < firstWaiting || entry.value().kind != Kind.TRIP)
                .toVector();
    }

    void describe(Sink sink) {
        Vector<Lineup.Entry<Request>> waiting = waiting();
        Consumer<Lineup.Entry<Request>> describe = entry -> {
            sink.callback(entry.callback());
            sink.flag(entry.serial() < visible);
            sink.constant(entry.value().kind);
            sink.lagReading(entry.value().started);
        };
        sink.inAnyOrder(
                waiting.isEmpty()
                        ? inFlight.entries()
                        : Vector.ofAll(inFlight.entries()).removeAll(waiting),
                Lineup.Entry::callback,
                describe);
        sink.number(waiting.size());
        waiting.forEach(describe);
    }
}

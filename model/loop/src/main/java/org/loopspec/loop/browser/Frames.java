package org.loopspec.loop.browser;

import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Untraced;
import org.loopspec.loop.time.Reading;

/**
 * The rendering of one agent's documents. There is a next frame only while something needs one, so a page at rest
 * has one state.
 *
 * @param requests animation frame callbacks, by realm; a parent's number is below its children's
 * @param next the coming rendering opportunity
 * @param last the timestamp of the running frame, or else of the latest one as long as it holds back the next
 * @param snapshot which callbacks the running frame has got to
 * @param paintMicros when a frame that only paints is expected
 */
public record Frames(
        TreeMap<Integer, CallbackQueue<Boolean>> requests,
        Option<QueuedTask> next,
        Option<Reading> last,
        Snapshot snapshot,

        @Untraced("no program can tell when a frame that only paints comes")
        Option<Long> paintMicros) {
    static final Frames NONE = new Frames(TreeMap.empty(), Option.none(), Option.none(), Snapshot.NONE, Option.none());

    /** The callbacks of one realm that were requested before the mark. */
    public record Snapshot(int realm, long mark) {
        static final Snapshot NONE = new Snapshot(-1, 0);
    }

    Frames request(int realm, Callback callback) {
        return with(realm, of(realm).append(callback, true));
    }

    Frames remove(int realm, Callback callback) {
        return with(realm, of(realm).remove(callback));
    }

    CallbackQueue<Boolean> of(int realm) {
        return requests.get(realm).getOrElse(CallbackQueue::empty);
    }

    private Frames with(int realm, CallbackQueue<Boolean> callbacks) {
        return new Frames(requests.put(realm, callbacks), next, last, snapshot, paintMicros);
    }

    boolean hasRequests() {
        return requests.exists(realm -> !realm._2.isEmpty());
    }

    Frames expecting(QueuedTask frame) {
        return new Frames(requests, Option.some(frame), last, snapshot, Option.none());
    }

    Frames beginning(Reading timestamp) {
        return new Frames(requests, Option.none(), Option.some(timestamp), Snapshot.NONE, paintMicros);
    }

    Frames paintingAt(Option<Long> micros) {
        return new Frames(requests, next, last, snapshot, micros);
    }

    Frames forgettingLast() {
        return new Frames(requests, next, Option.none(), snapshot, paintMicros);
    }

    /** The next callback of the snapshot. */
    Option<Callback> due() {
        CallbackQueue<Boolean> callbacks = of(snapshot.realm);
        return Option.when(
                callbacks.hasBefore(snapshot.mark), () -> callbacks.head().callback());
    }

    /** A snapshot of the next document that has callbacks. */
    Option<Snapshot> following() {
        return requests.find(realm -> realm._1 > snapshot.realm && !realm._2.isEmpty())
                .map(realm -> new Snapshot(realm._1, realm._2.mark()));
    }

    Frames at(Snapshot other) {
        return new Frames(requests, next, last, other, paintMicros);
    }

    List<Callback> callbacks() {
        return requests.values().toList().flatMap(CallbackQueue::callbacks);
    }

    void describe(Sink sink) {
        sink.each(requests.filterValues(callbacks -> !callbacks.isEmpty()), realm -> {
            sink.number(realm._1);
            realm._2.describe(sink, realm._1 == snapshot.realm ? snapshot.mark : 0, unused -> {});
        });
        sink.each(next, frame -> frame.due().describe(sink));
        sink.each(last, timestamp -> sink.deadline(timestamp.moment()));
        sink.number(snapshot.realm);
    }
}

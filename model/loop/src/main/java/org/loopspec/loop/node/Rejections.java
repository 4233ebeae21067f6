package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.collection.Queue;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Sink;

/**
 * Rejected promises that have yet to be reported.
 *
 * @param unhandled reports, in order of rejection
 * @param batch marks the end of those that are being reported now
 * @param handledLate callbacks that emit {@code rejectionHandled}
 */
public record Rejections(CallbackQueue<Boolean> unhandled, long batch, Queue<Callback> handledLate) {
    static final Rejections NONE = new Rejections(CallbackQueue.empty(), 0, Queue.empty());

    public boolean isEmpty() {
        return unhandled.isEmpty() && handledLate.isEmpty();
    }

    Rejections add(Callback report) {
        return new Rejections(unhandled.append(report, true), batch, handledLate);
    }

    Rejections remove(Callback report) {
        return new Rejections(unhandled.remove(report), batch, handledLate);
    }

    Rejections addLate(Callback callback) {
        return new Rejections(unhandled, batch, handledLate.enqueue(callback));
    }

    Rejections withoutFirstLate() {
        return new Rejections(unhandled, batch, handledLate.tail());
    }

    Rejections takingBatch() {
        return new Rejections(unhandled, unhandled.mark(), handledLate);
    }

    boolean hasBatch() {
        return unhandled.hasBefore(batch);
    }

    boolean canWithdraw(Callback report, boolean evenFromBatch) {
        return unhandled.entry(report).exists(entry -> evenFromBatch || entry.serial() >= batch);
    }

    List<Callback> callbacks() {
        return unhandled.callbacks().prependAll(handledLate);
    }

    void describe(Sink sink) {
        unhandled.describe(sink, batch, unused -> {});
        sink.callbacks(handledLate);
    }
}

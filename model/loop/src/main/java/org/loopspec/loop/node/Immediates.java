package org.loopspec.loop.node;

import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Untraced;

/**
 * The immediates that wait, each referenced or not.
 *
 * @param batch marks the end of those that the current check phase took
 */
public record Immediates(
        CallbackQueue<Boolean> queue,
        long batch,
        @Untraced("counts the referenced immediates") int referenced) {
    static final Immediates NONE = new Immediates(CallbackQueue.empty(), 0, 0);

    Immediates add(Callback callback) {
        return new Immediates(queue.append(callback, true), batch, referenced + 1);
    }

    Immediates remove(Callback callback) {
        return new Immediates(queue.remove(callback), batch, referenced - weight(callback));
    }

    Immediates reference(Callback callback, boolean isReferenced) {
        int count = referenced - weight(callback) + (isReferenced ? 1 : 0);
        return new Immediates(queue.update(callback, isReferenced), batch, count);
    }

    private int weight(Callback callback) {
        return queue.get(callback).get() ? 1 : 0;
    }

    Immediates takingBatch() {
        return new Immediates(queue, queue.mark(), referenced);
    }

    boolean hasBatch() {
        return queue.hasBefore(batch);
    }

    void describe(Sink sink) {
        queue.describe(sink, batch, sink::flag);
    }
}

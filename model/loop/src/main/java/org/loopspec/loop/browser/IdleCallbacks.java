package org.loopspec.loop.browser;

import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Sink;

/**
 * The idle callbacks of one agent, in order of request.
 *
 * @param requests each with the time at which its idle period is expected to start
 * @param period marks the end of those that the current idle period made runnable
 */
public record IdleCallbacks(CallbackQueue<QueuedTask> requests, long period) {
    static final IdleCallbacks NONE = new IdleCallbacks(CallbackQueue.empty(), 0);

    IdleCallbacks add(QueuedTask request) {
        return new IdleCallbacks(requests.append(request.callback(), request), period);
    }

    IdleCallbacks remove(Callback callback) {
        return new IdleCallbacks(requests.remove(callback), period);
    }

    IdleCallbacks startingPeriod() {
        return new IdleCallbacks(requests, requests.mark());
    }

    boolean hasRunnable() {
        return requests.hasBefore(period);
    }

    void describe(Sink sink) {
        requests.describe(sink, period, unused -> {});
    }
}

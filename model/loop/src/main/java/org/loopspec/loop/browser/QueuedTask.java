package org.loopspec.loop.browser;

import org.loopspec.loop.Callback;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.Sink;
import org.loopspec.loop.Untraced;

/**
 * A task that has yet to run.
 *
 * @param serial grows in order of queueing, across the whole run
 * @param rank the scheduler's effective priority, from 0 to 5; 0 for other sources
 */
public record QueuedTask(
        @Untraced("only the order of serial numbers matters, and that is described")
        long serial,

        int rank,
        Callback callback,
        Readiness due) {
    QueuedTask ranked(int other) {
        return new QueuedTask(serial, other, callback, due);
    }

    QueuedTask due(Readiness other) {
        return new QueuedTask(serial, rank, callback, other);
    }

    LoopChoice.Contender contender(int agent) {
        return new LoopChoice.Contender(callback, agent, serial, due.estimate());
    }

    void describe(Sink sink) {
        sink.number(rank);
        sink.callback(callback);
        due.describe(sink);
    }
}

package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.collection.Queue;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Lane;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Moment;

/**
 * The event loop of one thread.
 *
 * @param control where the loop is, and where it goes from there
 * @param closing handles being closed, the last first
 * @param batch what is left of the pending or closing callbacks that the current phase took, or of one socket's
 * @param standby how it takes turns with other threads
 * @param handles how many referenced sockets, servers and ports keep the loop alive
 */
public record NodeAgent(
        List<Callback> stack,
        List<Point> control,
        Queue<Callback> ticks,
        Queue<Callback> microtasks,
        Rejections rejections,
        Timers timers,
        Queue<Callback> pending,
        Requests requests,
        Ports ports,
        Immediates immediates,
        List<Callback> closing,
        List<Callback> batch,
        int handles,
        Standby standby) {

    /** A loop with nothing else queued, which has these points to pass. */
    static NodeAgent at(List<Point> control, List<Callback> batch, Standby standby) {
        return new NodeAgent(
                List.empty(),
                control,
                Queue.empty(),
                Queue.empty(),
                Rejections.NONE,
                Timers.NONE,
                Queue.empty(),
                Requests.NONE,
                Ports.NONE,
                Immediates.NONE,
                List.empty(),
                batch,
                0,
                standby);
    }

    public NodeAgent with(Timers otherTimers, Ports otherPorts) {
        return new NodeAgent(
                stack,
                control,
                ticks,
                microtasks,
                rejections,
                otherTimers,
                pending,
                requests,
                otherPorts,
                immediates,
                closing,
                batch,
                handles,
                standby);
    }

    /** This paused thread with other ports. A message that is ready ends its wait in poll. */
    NodeAgent withPorts(Ports other, Moment now) {
        boolean wakes = other.anyReady() && standby.pause().exists(Standby.Pause::blocked);
        return new NodeAgent(
                stack,
                control,
                ticks,
                microtasks,
                rejections,
                timers,
                pending,
                requests,
                other,
                immediates,
                closing,
                batch,
                handles,
                wakes ? standby.paused(new Standby.Pause(now, false, now.micros())) : standby);
    }

    /** Its oldest timer, its oldest request, and the turn that it waits for. */
    long[] oldestWaiting() {
        if (standby.isStuck()) {
            return new long[] {-1, -1, -1};
        }
        return new long[] {
            timers.active().oldest(),
            requests.inFlight().oldest(),
            standby.pause().isEmpty() || standby.isBlocked() ? -1 : standby.turns()
        };
    }

    List<Lane.Content> lanes(int id) {
        boolean batchIsClosing = control.contains(Point.CLOSING);
        return List.of(
                        lane(NodeLane.TIMERS, id, timers.active().callbacks()),
                        lane(NodeLane.PENDING, id, pending.toList().prependAll(batchIsClosing ? List.empty() : batch)),
                        lane(NodeLane.PREPARE, id, List.empty()),
                        lane(NodeLane.POLL, id, requests.inFlight().callbacks().appendAll(ports.messages())),
                        lane(NodeLane.CHECK, id, immediates.queue().callbacks()),
                        lane(NodeLane.CLOSE, id, closing.prependAll(batchIsClosing ? batch : List.empty())),
                        lane(NodeLane.TICKS, id, ticks.toList()),
                        lane(NodeLane.MICROTASKS, id, microtasks.toList()),
                        lane(NodeLane.REJECTIONS, id, rejections.callbacks()))
                .appendAll(Option.when(
                        standby.outbox().nonEmpty(),
                        () -> lane(
                                NodeLane.OUTBOX, id, standby.outbox().toList().map(Standby.Outgoing::effect))));
    }

    private static Lane.Content lane(NodeLane lane, int id, List<Callback> callbacks) {
        return new Lane.Content(lane.in(id), callbacks);
    }

    void describe(Sink sink) {
        sink.callbacks(stack);
        sink.each(control, sink::constant);
        sink.callbacks(ticks);
        sink.callbacks(microtasks);
        rejections.describe(sink);
        timers.describe(sink);
        sink.callbacks(pending);
        requests.describe(sink);
        ports.describe(sink);
        immediates.describe(sink);
        sink.callbacks(closing);
        sink.callbacks(batch);
        sink.number(handles);
        standby.describe(sink);
    }
}

package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.collection.Queue;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Lane;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Clock;

/**
 * The state of Node's event loop.
 *
 * @param control where the loop is, and where it goes from there
 * @param closing handles being closed, the last first
 * @param batch what is left of the pending or closing callbacks that the current phase took
 * @param handles how many referenced sockets, servers and ports keep the loop alive
 */
public record NodeState(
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
        Clock clock,
        Option<Ending> ending)
        implements LoopState {

    /** The state in which a process starts, with a CommonJS script or an ES module as its entry. */
    public static NodeState start(boolean module, Clock clock) {
        return new NodeState(
                List.empty(),
                List.of(module ? Point.MODULE_ENTRY : Point.SCRIPT_ENTRY, Point.LOOP_START),
                Queue.empty(),
                Queue.empty(),
                Rejections.NONE,
                Timers.NONE,
                Queue.empty(),
                Requests.NONE,
                Ports.NONE,
                Immediates.NONE,
                List.empty(),
                List.empty(),
                0,
                clock,
                Option.none());
    }

    @Override
    public NodeState withClock(Clock other) {
        return new NodeState(
                stack,
                control,
                ticks,
                microtasks,
                rejections,
                timers,
                pending,
                requests,
                ports,
                immediates,
                closing,
                batch,
                handles,
                other,
                ending);
    }

    @Override
    public String phase() {
        return control.iterator().flatMap(Point::phase).headOption().getOrElse("exit");
    }

    @Override
    public List<Lane.Content> lanes() {
        boolean batchIsClosing = control.contains(Point.CLOSING);
        return List.of(
                new Lane.Content(NodeLane.TIMERS, timers.active().callbacks()),
                new Lane.Content(NodeLane.PENDING, pending.toList().prependAll(batchIsClosing ? List.empty() : batch)),
                new Lane.Content(NodeLane.PREPARE, List.empty()),
                new Lane.Content(NodeLane.POLL, requests.inFlight().callbacks().appendAll(ports.messages())),
                new Lane.Content(NodeLane.CHECK, immediates.queue().callbacks()),
                new Lane.Content(NodeLane.CLOSE, closing.prependAll(batchIsClosing ? batch : List.empty())),
                new Lane.Content(NodeLane.TICKS, ticks.toList()),
                new Lane.Content(NodeLane.MICROTASKS, microtasks.toList()),
                new Lane.Content(NodeLane.REJECTIONS, rejections.callbacks()));
    }

    @Override
    public boolean isDraining() {
        return control.head().isInDrain();
    }

    @Override
    public long[] oldestWaiting() {
        return new long[] {timers.active().oldest(), requests.inFlight().oldest()};
    }

    @Override
    public void describe(Sink sink) {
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
    }
}

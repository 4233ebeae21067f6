package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.collection.Queue;
import io.vavr.control.Option;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Backlog;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.LoopState;

/** The {@link Backlog} of a process with one thread and no message ports, in which every macrotask has its drain. */
final class NodeBacklog implements Backlog {
    private static final long IMMEDIATES = -1;
    private static final long PENDING = -2;
    private static final List<Point> DRAIN = List.of(Point.TICKS, Point.LIVENESS);

    private final NodeState state;
    private final NodeAgent loop;

    NodeBacklog(NodeState state) {
        this.state = state;
        this.loop = state.agent();
    }

    /** Whether the loop is between macrotasks at a point, whatever else it is in the middle of. */
    static boolean restsAt(Point point) {
        // A test starts in the middle of a turn. With no clock, its first timers phase could go on for ever.
        return point == Point.TIMERS_PHASE
                || point == Point.LIVENESS
                || point == Point.LOOP_START
                || point == Point.POLL_END;
    }

    @Override
    public boolean isWhole() {
        return state.agents().others().isEmpty()
                && loop.standby().outbox().isEmpty()
                && loop.ports().all().isEmpty()
                && loop.ticks().isEmpty()
                && loop.microtasks().isEmpty()
                && loop.rejections().isEmpty();
    }

    @Override
    public java.util.List<Macrotask> macrotasks() {
        java.util.List<Macrotask> all = new ArrayList<>();
        for (CallbackQueue.Entry<Requests.Request> request :
                loop.requests().inFlight().entries()) {
            Requests.Kind kind = request.value().kind();
            boolean keepsAlive = kind != Requests.Kind.SOCKET_EVENT && kind != Requests.Kind.PROMPT_SOCKET_EVENT;
            all.add(new Macrotask(request.callback(), NodeLane.POLL, UNORDERED, keepsAlive, 0, true));
        }
        for (Callback pending : loop.pending()) {
            all.add(new Macrotask(pending, NodeLane.PENDING, PENDING, true, 0, false));
        }
        for (CallbackQueue.Entry<Boolean> immediate : loop.immediates().queue().entries()) {
            all.add(new Macrotask(immediate.callback(), NodeLane.CHECK, IMMEDIATES, immediate.value(), 0, false));
        }
        for (Callback closing : loop.closing()) {
            all.add(new Macrotask(closing, NodeLane.CLOSE, UNORDERED, true, 0, false));
        }
        for (CallbackQueue.Entry<Timers.Timer> entry : loop.timers().active().entries()) {
            // An interval stays where it is here, so it is in no order with the other timers of its list.
            Timers.Timer timer = entry.value();
            long queue = timer.repeats() ? UNORDERED : timer.list();
            all.add(new Macrotask(
                    entry.callback(), NodeLane.TIMERS, queue, timer.referenced(), (long) timer.duration(), false));
        }
        return all;
    }

    @Override
    public int handles() {
        return loop.handles();
    }

    @Override
    public Option<LoopState> followUp() {
        return loop.batch()
                .headOption()
                .map(next -> moving(List.of(next), DRAIN, null, loop.batch().tail()));
    }

    @Override
    public LoopState calling(Macrotask macrotask) {
        return moving(List.of(macrotask.callback()), DRAIN, macrotask, List.empty());
    }

    @Override
    public LoopState finishing() {
        return moving(List.empty(), List.of(Point.BEFORE_EXIT), null, List.empty());
    }

    private NodeState moving(
            List<Callback> stack, List<Point> control, @Nullable Macrotask called, List<Callback> batch) {
        Timers timers = loop.timers();
        Queue<Callback> pending = loop.pending();
        Requests requests = loop.requests();
        Immediates immediates = loop.immediates();
        List<Callback> closing = loop.closing();
        if (called != null) {
            Callback callback = called.callback();
            switch ((NodeLane) called.lane()) {
                case POLL -> requests = requests.remove(callback);
                case PENDING -> pending = pending.remove(callback);
                case CHECK -> immediates = immediates.remove(callback);
                case CLOSE -> closing = closing.remove(callback);
                default -> timers = timers.timer(callback).get().repeats() ? timers : timers.without(callback);
            }
        }
        NodeAgent next = new NodeAgent(
                stack,
                control,
                loop.ticks(),
                loop.microtasks(),
                loop.rejections(),
                timers,
                pending,
                requests,
                loop.ports(),
                immediates,
                closing,
                batch,
                loop.handles(),
                loop.standby());
        return new NodeState(Agents.only(next), state.clock(), state.ending());
    }
}

package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.collection.Queue;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.Time;
import org.loopspec.loop.time.Agenda;
import org.loopspec.loop.time.Moment;

/**
 * The working copy of a state, which rules change in place. It never leaves this package. The fields that it shares
 * with {@link NodeAgent} are those of the moving thread, and each holds an immutable value.
 */
final class NodeDraft {
    int id;
    List<Callback> stack;
    List<Point> control;
    Queue<Callback> ticks;
    Queue<Callback> microtasks;
    Rejections rejections;
    Timers timers;
    Queue<Callback> pending;
    Requests requests;
    Ports ports;
    Immediates immediates;
    List<Callback> closing;
    List<Callback> batch;
    int handles;
    Standby standby;
    TreeMap<Integer, NodeAgent> others;
    Option<Ending> ending;

    // The answers to the questions of choice points. Each lasts for one step.
    Option<Agenda.Entry<Long>> dueList = Option.none();
    boolean headIsDue;
    boolean alarmWillCome;
    boolean drainsFirst;
    Option<Integer> nextThread = Option.none();

    final Time time;
    final NodeProgram program;
    final Environment environment;
    final NodeOperations operations = new NodeOperations(this);

    private final NodeLoop loop;

    NodeDraft(NodeState state, NodeLoop loop, NodeProgram program, Environment environment, Option<Moment> horizon) {
        this.time = new Time(state.clock(), horizon, environment);
        this.loop = loop;
        this.program = program;
        this.environment = environment;
        this.ending = state.ending();
        load(state.agents());
        if (!isAlone()) {
            time.share();
        }
    }

    /** Takes up these threads. */
    void load(Agents<NodeAgent> agents) {
        NodeAgent agent = agents.moving();
        id = agents.current();
        others = agents.others();
        stack = agent.stack();
        control = agent.control();
        ticks = agent.ticks();
        microtasks = agent.microtasks();
        rejections = agent.rejections();
        timers = agent.timers();
        pending = agent.pending();
        requests = agent.requests();
        ports = agent.ports();
        immediates = agent.immediates();
        closing = agent.closing();
        batch = agent.batch();
        handles = agent.handles();
        standby = agent.standby();
    }

    Agents<NodeAgent> agents() {
        return new Agents<>(
                id,
                new NodeAgent(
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
                        standby),
                others);
    }

    NodeState state() {
        return new NodeState(agents(), time.clock(), ending);
    }

    Point point() {
        return stack.isEmpty() ? control.head() : Point.CALLBACK;
    }

    boolean has(Variation variation) {
        return loop.variations().contains(variation);
    }

    /** Leaves the current point for whatever follows it. */
    void goOn() {
        control = control.tail();
    }

    /** Leaves the current point, and goes through these on the way to whatever follows it. */
    void go(Point... points) {
        goOn();
        visit(points);
    }

    /** Goes through these points, and then comes back to the current one. */
    void visit(Point... points) {
        for (int i = points.length - 1; i >= 0; i--) {
            control = control.prepend(points[i]);
        }
    }

    void call(NodeLane lane, Callback callback) {
        stack = stack.prepend(callback);
        environment.emit(new Event.Called(lane.in(id), callback));
    }

    /** Calls the way that native code does: a drain follows, unless the callback throws. */
    void callAndDrain(NodeLane lane, Callback callback) {
        call(lane, callback);
        visit(Point.TICKS);
    }

    boolean isAlone() {
        return others.isEmpty() && standby.outbox().isEmpty();
    }

    /** Ends the moving thread. If there are others, they may get in first. */
    void end(Ending how) {
        if (isAlone()) {
            endProcess(how);
        } else {
            standby = standby.endingAs(how);
            control = List.of(Point.THREAD_END);
            ThreadRules.pause(this);
        }
    }

    void endProcess(Ending how) {
        ending = Option.some(how);
        environment.emit(new Event.Ended(how));
    }

    /** libuv's {@code uv__loop_alive}. */
    boolean isAlive() {
        return hasActiveWork() || pending.nonEmpty() || closing.nonEmpty();
    }

    boolean hasActiveWork() {
        return timers.referenced() > 0 || immediates.referenced() > 0 || requests.referenced() > 0 || handles > 0;
    }

    Callback queued(NodeLane lane, Callback callback) {
        environment.emit(new Event.Queued(lane.in(id), callback));
        return callback;
    }

    Callback cancelled(NodeLane lane, Callback callback) {
        environment.emit(new Event.Cancelled(lane.in(id), callback));
        return callback;
    }
}

package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.collection.Queue;
import io.vavr.control.Option;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Lane;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;
import org.loopspec.loop.time.Site;
import org.loopspec.loop.time.Time;

/**
 * The private working copy of a state, for one transition. Rules set its fields, each of which holds an immutable
 * value; the program schedules work through its public methods.
 */
public final class NodeStep {
    public List<Callback> stack;
    public List<Point> control;
    public Queue<Callback> ticks;
    public Queue<Callback> microtasks;
    public Rejections rejections;
    public Timers timers;
    public Queue<Callback> pending;
    public Requests requests;
    public Ports ports;
    public Immediates immediates;
    public List<Callback> closing;
    public List<Callback> batch;
    public int handles;
    public final Time time;
    public final NodeProgram program;
    public final Environment environment;

    private final NodeLoop loop;
    private Option<Ending> ending;

    NodeStep(NodeState state, NodeLoop loop, NodeProgram program, Environment environment, Option<Moment> horizon) {
        this.stack = state.stack();
        this.control = state.control();
        this.ticks = state.ticks();
        this.microtasks = state.microtasks();
        this.rejections = state.rejections();
        this.timers = state.timers();
        this.pending = state.pending();
        this.requests = state.requests();
        this.ports = state.ports();
        this.immediates = state.immediates();
        this.closing = state.closing();
        this.batch = state.batch();
        this.handles = state.handles();
        this.ending = state.ending();
        this.time = new Time(state.clock(), horizon, environment);
        this.loop = loop;
        this.program = program;
        this.environment = environment;
    }

    NodeState result() {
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
                time.clock(),
                ending);
    }

    // What rules do.

    public boolean has(Variation variation) {
        return loop.variations().contains(variation);
    }

    /** Leaves the current point, and goes through these on the way to whatever follows it. */
    public void go(Point... points) {
        control = control.tail();
        visit(points);
    }

    /** Goes through these points, and then comes back to the current one. */
    public void visit(Point... points) {
        for (int i = points.length - 1; i >= 0; i--) {
            control = control.prepend(points[i]);
        }
    }

    public void call(Lane lane, Callback callback) {
        stack = stack.prepend(callback);
        environment.emit(new Event.Called(lane, callback));
    }

    /** Calls the way that native code does: a drain follows, unless the callback throws. */
    public void callAndDrain(Lane lane, Callback callback) {
        call(lane, callback);
        visit(Point.TICKS);
    }

    public void end(Ending how) {
        ending = Option.some(how);
        environment.emit(new Event.Ended(how));
    }

    /** libuv's {@code uv__loop_alive}. */
    public boolean isAlive() {
        return hasActiveWork() || pending.nonEmpty() || closing.nonEmpty();
    }

    boolean hasActiveWork() {
        return timers.referenced() > 0 || immediates.referenced() > 0 || requests.referenced() > 0 || handles > 0;
    }

    // What programs do. Timers are in TimerOperations.

    public void nextTick(Callback callback) {
        ticks = ticks.enqueue(queued(NodeLane.TICKS, callback));
    }

    public void queueMicrotask(Callback callback) {
        microtasks = microtasks.enqueue(queued(NodeLane.MICROTASKS, callback));
    }

    public void setImmediate(Callback callback) {
        immediates = immediates.add(queued(NodeLane.CHECK, callback));
    }

    public void clearImmediate(Callback callback) {
        if (immediates.queue().contains(callback)) {
            immediates = immediates.remove(cancelled(NodeLane.CHECK, callback));
        }
    }

    public void referenceImmediate(Callback callback, boolean referenced) {
        if (immediates.queue().contains(callback)) {
            immediates = immediates.reference(callback, referenced);
            environment.emit(new Event.Referenced(callback, referenced));
        }
    }

    /** A promise was rejected with no handler. The report is called unless {@link #rejectionHandled} comes first. */
    public void rejected(Callback report) {
        rejections = rejections.add(queued(NodeLane.REJECTIONS, report));
    }

    /** A rejected promise got a handler before its report was called. */
    public void rejectionHandled(Callback report) {
        if (rejections.canWithdraw(report, has(Variation.HANDLED_REJECTION_LEAVES_BATCH))) {
            rejections = rejections.remove(cancelled(NodeLane.REJECTIONS, report));
        }
    }

    /** A rejected promise got a handler after it was reported. The callback emits {@code rejectionHandled}. */
    public void rejectionHandledLate(Callback callback) {
        rejections = rejections.addLate(queued(NodeLane.REJECTIONS, callback));
    }

    /** Starts something that finishes in some later poll phase, usually after so many microseconds. */
    public void request(Requests.Kind kind, Callback callback, int usualMicros) {
        request(kind, callback, usualMicros, /* silent= */ false);
    }

    /** The same, for a request that may be {@link Requests.Request#silent}. */
    public void request(Requests.Kind kind, Callback callback, int usualMicros, boolean silent) {
        Label label = callback.label();
        Reading started = time.read(new Site(label.kind(), label.place()));
        requests = requests.add(queued(NodeLane.POLL, callback), kind, started, usualMicros, silent);
    }

    /** From a socket's callback: has the same visit to the socket make another, once the drain is over. */
    public void followUp(Callback callback) {
        batch = batch.append(queued(NodeLane.POLL, callback));
    }

    public void cancelRequest(Callback callback) {
        if (requests.inFlight().contains(callback)) {
            requests = requests.remove(cancelled(NodeLane.POLL, callback));
        }
    }

    /** Leaves a callback for the pending phase, as libuv's {@code uv__io_feed} does. */
    public void defer(Callback callback) {
        pending = pending.enqueue(queued(NodeLane.PENDING, callback));
    }

    /** Closes a handle, as {@code uv_close} does. */
    public void close(Callback callback) {
        closing = closing.prepend(queued(NodeLane.CLOSE, callback));
    }

    /** Counts a referenced, active handle in (1) or out (-1). */
    public void hold(int change) {
        handles += change;
    }

    /** Makes a message port, which the given callback only names. It delivers nothing until it is started. */
    public void openPort(Callback port) {
        ports = ports.open(port);
    }

    public void startPort(Callback port, boolean started) {
        ports = ports.start(port, started);
    }

    /** Queues a message at a port. The notice that the other end has closed needs no started port. */
    public void post(Callback port, Callback message, boolean isCloseNotice) {
        if (ports.all().contains(port)) {
            ports = ports.post(port, new Ports.Message(queued(NodeLane.POLL, message), isCloseNotice));
        }
    }

    /** Whether this is the port that poll is visiting. Closing it does not end the visit. */
    public boolean isDelivering(Callback port) {
        return ports.all()
                .entry(port)
                .exists(entry -> entry.serial() == ports.visit().current());
    }

    /** Forgets a port, with the messages that wait at it. */
    public void dropPort(Callback port) {
        ports.inbox(port).forEach(message -> cancelled(NodeLane.POLL, message.callback()));
        ports = ports.drop(port);
    }

    Callback queued(Lane lane, Callback callback) {
        environment.emit(new Event.Queued(lane, callback));
        return callback;
    }

    Callback cancelled(Lane lane, Callback callback) {
        environment.emit(new Event.Cancelled(lane, callback));
        return callback;
    }
}

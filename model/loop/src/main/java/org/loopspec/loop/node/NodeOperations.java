package org.loopspec.loop.node;

import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.loopspec.loop.AgentOperations;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Site;
import org.loopspec.loop.Time;
import org.loopspec.loop.time.Reading;

/**
 * What a callback can do to Node's loop, and ask of it. One is handed to the program with each callback, and is good
 * until that returns.
 */
public final class NodeOperations implements AgentOperations {
    private final NodeDraft s;

    NodeOperations(NodeDraft draft) {
        this.s = draft;
    }

    NodeDraft draft() {
        return s;
    }

    @Override
    public int agent() {
        return s.id;
    }

    @Override
    public Time time() {
        return s.time;
    }

    /** The loop of the running thread, as it is now. A search must take this to depend on all other work. */
    public NodeAgent current() {
        s.environment.touchesAll();
        return s.agents().moving();
    }

    public boolean hasMicrotasks() {
        return s.microtasks.nonEmpty();
    }

    public Rejections rejections() {
        return s.rejections;
    }

    public boolean isReferencedImmediate(Callback callback) {
        s.environment.touches(callback);
        return s.immediates.queue().get(callback).getOrElse(false);
    }

    /** For a host that lets a request do early what it would otherwise do when it calls back. */
    public CallbackQueue<Requests.Request> requestsInFlight() {
        return s.requests.inFlight();
    }

    /** Whether this is the main script, or the drain that follows it. */
    public boolean isBeforeTheLoop() {
        return s.control.last() == Point.LOOP_START;
    }

    public TimerOperations timers() {
        return new TimerOperations(s);
    }

    public void nextTick(Callback callback) {
        s.ticks = s.ticks.enqueue(s.queued(NodeLane.TICKS, callback));
    }

    @Override
    public void queueMicrotask(Callback callback) {
        s.microtasks = s.microtasks.enqueue(s.queued(NodeLane.MICROTASKS, callback));
    }

    public void setImmediate(Callback callback) {
        s.immediates = s.immediates.add(s.queued(NodeLane.CHECK, callback));
    }

    public void clearImmediate(Callback callback) {
        s.environment.touches(callback);
        if (s.immediates.queue().contains(callback)) {
            s.immediates = s.immediates.remove(s.cancelled(NodeLane.CHECK, callback));
        }
    }

    public void referenceImmediate(Callback callback, boolean referenced) {
        s.environment.touches(callback);
        if (s.immediates.queue().contains(callback)) {
            s.immediates = s.immediates.reference(callback, referenced);
            s.environment.emit(new Event.Referenced(callback, referenced));
        }
    }

    /** A promise was rejected with no handler. The report is called unless {@link #rejectionHandled} comes first. */
    public void rejected(Callback report) {
        s.rejections = s.rejections.add(s.queued(NodeLane.REJECTIONS, report));
    }

    /** A rejected promise got a handler before its report was called. */
    public void rejectionHandled(Callback report) {
        if (s.rejections.canWithdraw(report, s.has(Variation.HANDLED_REJECTION_LEAVES_BATCH))) {
            s.rejections = s.rejections.remove(s.cancelled(NodeLane.REJECTIONS, report));
        }
    }

    /** A rejected promise got a handler after it was reported. The callback emits {@code rejectionHandled}. */
    public void rejectionHandledLate(Callback callback) {
        s.rejections = s.rejections.addLate(s.queued(NodeLane.REJECTIONS, callback));
    }

    /**
     * Starts something that finishes in some later poll phase.
     *
     * @param estimate given the start, the microsecond at which it is expected to finish; no guard depends on it
     */
    public void request(Requests.Kind kind, Callback callback, ToLongFunction<Reading> estimate) {
        Label label = callback.label();
        Reading started = s.time.read(new Site(label.kind(), label.place()));
        Requests.Request request = new Requests.Request(kind, started, estimate.applyAsLong(started));
        s.requests = s.requests.add(s.queued(NodeLane.POLL, callback), request);
    }

    /** The same, for something that is expected to take so many microseconds. */
    public void request(Requests.Kind kind, Callback callback, int expectedMicros) {
        request(kind, callback, started -> started.micros() + expectedMicros);
    }

    /** From a socket's callback: has the same visit to the socket make another, once the drain is over. */
    public void followUp(Callback callback) {
        s.batch = s.batch.append(s.queued(NodeLane.POLL, callback));
    }

    public void cancelRequest(Callback callback) {
        s.environment.touches(callback);
        if (s.requests.inFlight().contains(callback)) {
            s.requests = s.requests.remove(s.cancelled(NodeLane.POLL, callback));
        }
    }

    /** Leaves a callback for the pending phase, as libuv's {@code uv__io_feed} does. */
    public void defer(Callback callback) {
        s.pending = s.pending.enqueue(s.queued(NodeLane.PENDING, callback));
    }

    /** Takes a callback out of the pending queue, as {@code uv__io_close} does. */
    public void cancelDeferred(Callback callback) {
        s.environment.touches(callback);
        if (s.pending.contains(callback)) {
            s.pending = s.pending.remove(s.cancelled(NodeLane.PENDING, callback));
        } else if (s.control.contains(Point.PENDING) && s.batch.contains(callback)) {
            s.batch = s.batch.remove(s.cancelled(NodeLane.PENDING, callback));
        }
    }

    /** Closes a handle, as {@code uv_close} does. */
    public void close(Callback callback) {
        s.closing = s.closing.prepend(s.queued(NodeLane.CLOSE, callback));
    }

    /** Counts a referenced, active handle in (1) or out (-1). */
    public void hold(int change) {
        s.handles += change;
    }

    /** Makes a message port, which the given callback only names. It delivers nothing until it is started. */
    public void openPort(Callback port) {
        s.ports = s.ports.open(port);
    }

    public void startPort(Callback port, boolean started) {
        s.ports = s.ports.start(port, started);
    }

    /**
     * Queues a message at a port, in whichever thread that is. The notice that the other end has closed needs no
     * started port.
     */
    public void post(Callback port, Callback message, boolean isCloseNotice) {
        for (int owner : ownerOf(port)) {
            s.environment.emit(new Event.Queued(NodeLane.POLL.in(owner), message));
            changePorts(owner, ports -> ports.post(port, new Ports.Message(message, isCloseNotice, owner != s.id)));
        }
    }

    /** Takes the oldest message from a port of this thread without delivering it, as {@code receiveMessageOnPort} does. */
    public Option<Ports.Message> takeMessage(Callback port) {
        Option<Ports.Message> oldest = s.ports.inbox(port).headOption();
        for (Ports.Message message : oldest) {
            s.cancelled(NodeLane.POLL, message.callback());
            s.ports = s.ports.withoutFirst(port);
        }
        return oldest;
    }

    private Option<Integer> ownerOf(Callback port) {
        return s.ports.all().contains(port)
                ? Option.some(s.id)
                : s.others
                        .find(thread -> thread._2.ports().all().contains(port))
                        .map(Tuple2::_1);
    }

    private void changePorts(int agent, UnaryOperator<Ports> change) {
        if (agent == s.id) {
            s.ports = change.apply(s.ports);
        }
        for (NodeAgent thread : s.others.get(agent)) {
            s.others = s.others.put(
                    agent,
                    thread.withPorts(change.apply(thread.ports()), s.time.now().moment()));
        }
    }

    /** Whether this is the port that poll is visiting. Closing it does not end the visit. */
    public boolean isDelivering(Callback port) {
        return s.ports
                .all()
                .entry(port)
                .exists(entry -> entry.serial() == s.ports.visit().current());
    }

    /** Forgets a port, with the messages that wait at it. */
    public void dropPort(Callback port) {
        s.ports.inbox(port).forEach(message -> s.cancelled(NodeLane.POLL, message.callback()));
        s.ports = s.ports.drop(port);
    }

    @Override
    public boolean isAlone() {
        return s.isAlone();
    }

    @Override
    public void send(Callback effect) {
        s.standby = s.standby.sending(new Standby.Outgoing(s.queued(NodeLane.OUTBOX, effect), s.time.present()));
    }

    @Override
    public void spawn(int id, Callback first, int expectedMicros) {
        s.time.share();
        s.others = s.others.put(id, ThreadRules.worker(s, first, expectedMicros));
    }

    /** The running thread cannot be ended so: its callback completes with {@link NodeProgram.Completion.Ended}. */
    @Override
    public void terminate(int id) {
        s.others = s.others.remove(id);
    }
}

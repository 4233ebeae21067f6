package org.loopspec.loop.node;

import io.vavr.collection.List;
import io.vavr.collection.Queue;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Sink;

/**
 * Message ports, in order of creation.
 *
 * @param visit how far the current poll phase has got through them
 */
public record Ports(CallbackQueue<Port> all, Visit visit) {
    static final Ports NONE = new Ports(CallbackQueue.empty(), Visit.NONE);

    /** The most messages that a port delivers in one visit, unless more than that were waiting. */
    private static final int QUOTA = 1000;

    /**
     * A message that waits.
     *
     * @param mayBeLate whether another thread has posted it since its port was last visited
     */
    public record Message(Callback callback, boolean isCloseNotice, boolean mayBeLate) {}

    /** One port. */
    public record Port(Queue<Message> inbox, boolean started) {
        boolean isReady() {
            return inbox.nonEmpty() && (started || inbox.head().isCloseNotice);
        }
    }

    /** The ports after {@code current} and before {@code end} are still to come, and the current one has a quota left. */
    public record Visit(long current, int quota, long end) {
        static final Visit NONE = new Visit(-1, 0, -1);

        boolean includes(long serial) {
            return serial < end && (serial > current || (serial == current && quota > 0));
        }
    }

    Ports open(Callback port) {
        return new Ports(all.append(port, new Port(Queue.empty(), false)), visit);
    }

    Ports start(Callback port, boolean started) {
        return change(port, old -> new Port(old.inbox, started));
    }

    Ports post(Callback port, Message message) {
        return change(port, old -> new Port(old.inbox.enqueue(message), old.started));
    }

    Ports withoutFirst(Callback port) {
        return change(port, old -> new Port(old.inbox.tail(), old.started));
    }

    Ports drop(Callback port) {
        return new Ports(all.remove(port), visit);
    }

    private Ports change(Callback port, UnaryOperator<Port> change) {
        return all.get(port)
                .map(old -> new Ports(all.update(port, change.apply(old)), visit))
                .getOrElse(this);
    }

    Queue<Message> inbox(Callback port) {
        return all.get(port).map(Port::inbox).getOrElse(Queue.empty());
    }

    boolean anyReady() {
        return !all.isEmpty()
                && List.ofAll(all.entries()).exists(entry -> entry.value().isReady());
    }

    boolean isVisiting() {
        return visit.end >= 0;
    }

    /** The ports' descriptor is dispatched: this poll phase will visit those that exist now. */
    Ports visiting() {
        return new Ports(all, new Visit(-1, 0, all.mark()));
    }

    /** Ends the current port's visit, as a throw does. What waits there has the next turn. */
    Ports leavingCurrent() {
        return new Ports(all, new Visit(visit.current, 0, visit.end));
    }

    /** Ends the visit to a port as if its messages had come a moment later. */
    Ports passingOver(CallbackQueue.Entry<Port> port) {
        CallbackQueue<Port> settled = change(
                        port.callback(),
                        old -> new Port(
                                old.inbox.map(message -> new Message(message.callback, message.isCloseNotice, false)),
                                old.started))
                .all;
        return new Ports(settled, new Visit(port.serial(), 0, visit.end));
    }

    /** Whether the port that is next may be passed over in favour of a later one. */
    boolean mayPassOver() {
        return next().exists(port ->
                port.value().inbox.head().mayBeLate && passingOver(port).next().isDefined());
    }

    Ports visited() {
        return new Ports(all, Visit.NONE);
    }

    /** The port that delivers next in this visit. */
    Option<CallbackQueue.Entry<Port>> next() {
        return List.ofAll(all.entries())
                .find(entry -> visit.includes(entry.serial()) && entry.value().isReady());
    }

    Ports delivered(CallbackQueue.Entry<Port> port) {
        int quota = port.serial() == visit.current
                ? visit.quota
                : Math.max(QUOTA, port.value().inbox.size());
        CallbackQueue<Port> rest = withoutFirst(port.callback()).all;
        return new Ports(rest, new Visit(port.serial(), quota - 1, visit.end));
    }

    List<Callback> messages() {
        return List.ofAll(all.entries()).flatMap(entry -> entry.value().inbox).map(Message::callback);
    }

    void describe(Sink sink) {
        sink.flag(isVisiting());
        sink.each(all.entries(), entry -> {
            sink.callback(entry.callback());
            sink.flag(entry.value().started);
            sink.flag(visit.includes(entry.serial()));
            sink.number(entry.serial() == visit.current ? visit.quota : -1);
            sink.each(entry.value().inbox, message -> {
                sink.callback(message.callback);
                sink.flag(message.isCloseNotice);
                sink.flag(message.mayBeLate);
            });
        });
    }
}

package org.loopspec.loop.browser;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Queue;
import io.vavr.collection.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.loopspec.loop.Sink;

/** The port message queues that hold a message, by port. They belong to no agent, since ports travel. */
public record Ports(TreeMap<Long, Inbox> inboxes) {
    static final Ports NONE = new Ports(TreeMap.empty());

    /**
     * One port's queue.
     *
     * @param turns its places in line, if ports take turns; there is at least one
     */
    public record Inbox(Port port, Queue<QueuedTask> messages, Queue<Long> turns) {}

    Ports post(Port port, QueuedTask message) {
        Inbox old = inboxes.get(port.id()).getOrElse(() -> new Inbox(port, Queue.empty(), Queue.of(message.serial())));
        return with(new Inbox(port, old.messages.enqueue(message), old.turns));
    }

    /**
     * Moves, ships or stops a port, or starts it. A port that starts joins the line now, behind those that started
     * earlier, and its messages are not late for having waited.
     */
    Ports update(Port port, UnaryOperator<QueuedTask> arrivingNow) {
        return change(port.id(), old -> {
            if (old.port.enabled() || !port.enabled()) {
                return new Inbox(port, old.messages, old.turns);
            }
            Queue<QueuedTask> messages = Queue.ofAll(old.messages.toList().map(arrivingNow));
            return new Inbox(port, messages, Queue.of(messages.head().serial()));
        });
    }

    Ports withoutFirst(long port) {
        return change(port, old -> new Inbox(old.port, old.messages.tail(), old.turns));
    }

    /** Ends a port's turn, and puts it at the back of the line until it has so many places there. */
    Ports endTurn(long port, int places, long back) {
        return change(
                port, old -> new Inbox(old.port, old.messages, old.turns.tail().padTo(places, back)));
    }

    boolean takesTurns(long port) {
        return inboxes.get(port).exists(inbox -> !inbox.port.shipped());
    }

    Ports drop(long port) {
        return new Ports(inboxes.remove(port));
    }

    Queue<QueuedTask> messages(long port) {
        return inboxes.get(port).map(Inbox::messages).getOrElse(Queue.empty());
    }

    private Ports change(long port, UnaryOperator<Inbox> change) {
        return inboxes.get(port).map(old -> with(change.apply(old))).getOrElse(this);
    }

    private Ports with(Inbox inbox) {
        return inbox.messages.isEmpty() ? drop(inbox.port.id()) : new Ports(inboxes.put(inbox.port.id(), inbox));
    }

    List<Inbox> in(int agent) {
        return inboxes.values().toList().filter(inbox -> inbox.port.agent() == agent);
    }

    /** The queues that may deliver next: every shipped one, and the first of those that share the unshipped queue. */
    List<Inbox> ready(int agent, boolean takeTurns) {
        if (inboxes.isEmpty()) {
            return List.empty();
        }
        List<Inbox> enabled = in(agent).filter(inbox -> inbox.port.enabled());
        return enabled.filter(inbox -> inbox.port.shipped())
                .prependAll(enabled.filter(inbox -> !inbox.port.shipped())
                        .minBy(inbox -> takeTurns
                                ? inbox.turns.head()
                                : inbox.messages.head().serial()));
    }

    void describe(Sink sink) {
        sink.each(inboxes.values(), inbox -> {
            sink.number(inbox.port.id());
            sink.number(inbox.port.agent());
            sink.flag(inbox.port.enabled());
            sink.flag(inbox.port.shipped());
            sink.each(inbox.messages, message -> message.describe(sink));
        });
        List<Inbox> unshipped = inboxes.values().toList().filter(inbox -> !inbox.port.shipped());
        describeOrder(sink, unshipped, Inbox::turns);
        describeOrder(sink, unshipped, inbox -> inbox.messages.map(QueuedTask::serial));
    }

    private static void describeOrder(Sink sink, List<Inbox> ports, Function<Inbox, Queue<Long>> serials) {
        sink.each(
                ports.flatMap(inbox -> serials.apply(inbox).map(serial -> Tuple.of(serial, inbox.port.id())))
                        .sortBy(Tuple2::_1),
                place -> sink.number(place._2));
    }
}

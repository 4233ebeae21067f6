package org.loopspec.node.worker;

import io.vavr.collection.Queue;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;

/** The part of a port that belongs to no thread, and so can be transferred: Node's {@code MessagePortData}. */
final class PortData implements Slots {
    /**
     * A serialized message, or with no content the notice that the other end has closed.
     *
     * @param ports the data of the ports that it transfers
     */
    record Message(@Nullable Obj content, Vector<Obj> ports) implements Traceable {
        static final Message CLOSE = new Message(null, Vector.empty());

        @Override
        public void trace(Tracer tracer) {
            tracer.value(content);
            tracer.values(ports);
        }
    }

    /** The data of the other end, the name of a {@code BroadcastChannel}, or undefined once it is alone. */
    Value sibling = Value.UNDEFINED;

    Queue<Message> inbox = Queue.empty();

    /** The {@code MessagePort}, unless it is on its way to another. */
    @Nullable
    Obj owner;

    boolean isReferenced;
    boolean isClosing;

    @Override
    public PortData copy() {
        PortData copy = new PortData();
        copy.sibling = sibling;
        copy.inbox = inbox;
        copy.owner = owner;
        copy.isReferenced = isReferenced;
        copy.isClosing = isClosing;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(sibling);
        tracer.items(inbox);
        tracer.value(owner);
        tracer.flag(isReferenced);
        tracer.flag(isClosing);
    }
}

package org.loopspec.node.net;

import io.vavr.collection.Vector;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.loop.Place;
import org.loopspec.node.socket.Address;
import org.loopspec.runtime.engine.Task;

/** The slots of a {@code net.Socket}: its handle, and the two halves of its stream. */
final class SocketState implements Slots {
    /** Most are named as in Node's stream states. */
    enum Flag {
        HAS_HANDLE,
        CONNECTING,
        /** The handle has been connected, or has begun to connect. */
        DIALLED,
        DESTROYED,
        READING,
        FLOWING,
        PAUSED,
        RESUME_SCHEDULED,
        NEED_READABLE,
        EMITTED_READABLE,
        ENDED,
        END_EMITTED,
        ENDING,
        FINAL_CALLED,
        FINISHED
    }

    final Place place;
    Set<Flag> flags = EnumSet.noneOf(Flag.class);

    @Nullable
    Address target;

    @Nullable
    Address peer;

    Value errored = Value.NULL;
    Value server = Value.NULL;
    long bytesRead;
    long bytesWritten;

    /** The object of its {@link org.loopspec.node.socket.SocketHandle}. */
    final Obj handle;

    /** The callback of the last write, until its tick has come. */
    Value afterWrite = Value.UNDEFINED;

    @Nullable
    Task timer;

    long timeout;

    /** The {@code StringDecoder}, if there is an encoding. */
    @Nullable
    Obj decoder;

    /** Chunks that have been read from the kernel but not by the program. */
    Vector<Value> received = Vector.empty();

    /** Buffers written before the connection was made, and the callback of each, or undefined. */
    Vector<Value> early = Vector.empty();

    Vector<Value> earlyCallbacks = Vector.empty();
    Vector<Value> onFinished = Vector.empty();

    SocketState(Place place, Obj handle) {
        this.handle = handle;
        this.place = place;
    }

    @Override
    public SocketState copy() {
        SocketState copy = new SocketState(place, handle);
        copy.flags.addAll(flags);
        copy.target = target;
        copy.peer = peer;
        copy.errored = errored;
        copy.server = server;
        copy.bytesRead = bytesRead;
        copy.bytesWritten = bytesWritten;
        copy.afterWrite = afterWrite;
        copy.timer = timer;
        copy.timeout = timeout;
        copy.decoder = decoder;
        copy.received = received;
        copy.early = early;
        copy.earlyCallbacks = earlyCallbacks;
        copy.onFinished = onFinished;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(flags.size());
        flags.forEach(tracer::constant);
        tracer.item(target);
        tracer.item(peer);
        tracer.value(errored);
        tracer.value(server);
        tracer.integer(bytesRead);
        tracer.integer(bytesWritten);
        tracer.value(handle);
        tracer.value(afterWrite);
        tracer.item(timer);
        tracer.integer(timeout);
        tracer.value(decoder);
        tracer.values(received);
        tracer.values(early);
        tracer.values(earlyCallbacks);
        tracer.values(onFinished);
    }
}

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
import org.loopspec.runtime.engine.Task;

/** The slots of a {@code net.Socket}: its handle, and the two halves of its stream. */
final class SocketState implements Slots {
    /** Most are named as in Node's stream states. */
    enum Flag {
        HAS_HANDLE,
        CONNECTING,
        NO_DELAY,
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
    Watch watch = Watch.IDLE;
    Address target = Address.NONE;
    Address peer = Address.NONE;
    Value errored = Value.NULL;
    Value server = Value.NULL;
    long bytesRead;
    long bytesWritten;

    /** The {@link Endpoint}. */
    @Nullable
    Obj end;

    @Nullable
    Task timer;

    long timeout;

    /** The connect or the shutdown that poll has yet to report. */
    @Nullable
    Task request;

    /** The {@code StringDecoder}, if there is an encoding. */
    @Nullable
    Obj decoder;

    /** Chunks that have been read from the kernel but not by the program. */
    Vector<Value> received = Vector.empty();

    /** Buffers written before the connection was made, and the callback of each, or undefined. */
    Vector<Value> early = Vector.empty();

    Vector<Value> earlyCallbacks = Vector.empty();
    Vector<Value> onFinished = Vector.empty();

    SocketState(Place place) {
        this.place = place;
    }

    @Override
    public SocketState copy() {
        SocketState copy = new SocketState(place);
        copy.flags.addAll(flags);
        copy.watch = watch;
        copy.target = target;
        copy.peer = peer;
        copy.errored = errored;
        copy.server = server;
        copy.bytesRead = bytesRead;
        copy.bytesWritten = bytesWritten;
        copy.end = end;
        copy.timer = timer;
        copy.request = request;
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
        watch.trace(tracer);
        target.trace(tracer);
        peer.trace(tracer);
        tracer.value(errored);
        tracer.value(server);
        tracer.integer(bytesRead);
        tracer.integer(bytesWritten);
        tracer.value(end);
        tracer.integer(timeout);
        tracer.value(decoder);
        tracer.values(received);
        tracer.values(early);
        tracer.values(earlyCallbacks);
        tracer.values(onFinished);
    }
}

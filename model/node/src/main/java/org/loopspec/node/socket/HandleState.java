package org.loopspec.node.socket;

import io.vavr.collection.Vector;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.loop.Place;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.Task;

/** The fields of a {@code uv_tcp_t} or a {@code uv_pipe_t}. */
final class HandleState implements Slots {
    /** Most are named as libuv's {@code UV_HANDLE_*}. */
    enum Flag {
        READABLE,
        WRITABLE,
        READING,
        NO_DELAY,
        IPV6_ONLY,
        UNREFERENCED,
        /** The handle is counted among those that keep the loop alive. */
        HOLDS_THE_LOOP,
        CLOSING
    }

    /** A write that the kernel has not taken whole. One with a failure only waits to call back. */
    record Write(
            String rest, Completion completion, @Nullable Errno failure) implements Traceable {
        boolean isFinished() {
            return rest.isEmpty() || failure != null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.text(rest);
            tracer.item(completion);
            tracer.text(failure == null ? null : failure.name());
        }
    }

    final Family family;
    final Place place;
    final Set<Flag> flags = EnumSet.noneOf(Flag.class);
    Reader reader;

    /** Null unless the handle listens. */
    @Nullable
    Acceptor acceptor;

    @Nullable
    Address bound;

    /** The path or abstract name that a Unix socket is bound to. */
    @Nullable
    String name;

    /** A failure to bind or connect, which the next listen or connect reports. */
    @Nullable
    Errno delayedError;

    /** The {@link Endpoint}. */
    @Nullable
    Obj end;

    /** The endpoints of connections that the kernel has made and the handle has not accepted. */
    Vector<Obj> backlog = Vector.empty();

    Vector<Write> writes = Vector.empty();

    @Nullable
    Completion connect;

    @Nullable
    Completion shutdown;

    /** The visit that poll owes the handle because its descriptor is ready. */
    @Nullable
    Task event;

    /** The visit that poll owes it for a connect or, in old libuv, a shutdown. */
    @Nullable
    Task request;

    /** The visit that the pending phase owes it. */
    @Nullable
    Task deferred;

    long bytesRead;
    long bytesWritten;

    HandleState(Family family, Place place, Reader reader) {
        this.family = family;
        this.place = place;
        this.reader = reader;
    }

    @Override
    public HandleState copy() {
        HandleState copy = new HandleState(family, place, reader);
        copy.flags.addAll(flags);
        copy.acceptor = acceptor;
        copy.bound = bound;
        copy.name = name;
        copy.delayedError = delayedError;
        copy.end = end;
        copy.backlog = backlog;
        copy.writes = writes;
        copy.connect = connect;
        copy.shutdown = shutdown;
        copy.event = event;
        copy.request = request;
        copy.deferred = deferred;
        copy.bytesRead = bytesRead;
        copy.bytesWritten = bytesWritten;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(flags.size());
        flags.forEach(tracer::constant);
        tracer.item(reader);
        tracer.item(acceptor);
        tracer.constant(family);
        tracer.item(bound);
        tracer.text(name);
        tracer.text(delayedError == null ? null : delayedError.name());
        tracer.value(end);
        tracer.values(backlog);
        tracer.items(writes);
        tracer.item(connect);
        tracer.item(shutdown);
        tracer.item(event);
        tracer.item(request);
        tracer.item(deferred);
        tracer.integer(bytesRead);
        tracer.integer(bytesWritten);
    }
}

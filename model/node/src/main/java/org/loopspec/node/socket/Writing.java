package org.loopspec.node.socket;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.node.socket.HandleState.Flag;
import org.loopspec.node.socket.HandleState.Write;
import org.loopspec.node.system.Errno;

/** The writing half of a handle: its queue of writes, and the shutdown that follows them. */
public record Writing(Vm vm, SocketHandle handle) {
    public long bytesWritten() {
        return handle.state().bytesWritten;
    }

    /** How many bytes the kernel has yet to take. */
    public long queueSize() {
        return handle.state().writes.map(write -> write.rest().length()).sum().longValue();
    }

    /** How many bytes the peer has yet to read. */
    public long unread() {
        Endpoint end = handle.endpoint();
        return end == null || end.peer == null ? 0 : Endpoint.of(vm, end.peer).waiting;
    }

    /** Whether a write has yet to call back. */
    public boolean isQueued() {
        return handle.state().writes.nonEmpty();
    }

    /**
     * Writes bytes, given as Latin-1 text, as Node's {@code StreamBase::Write} does. Only if the kernel does not take
     * them all at once is the write queued, and the completion called.
     */
    public @Nullable Errno write(String bytes, Completion completion) {
        handle.edit().bytesWritten += bytes.length();
        Obj end = handle.state().end;
        if (handle.state().connect != null) {
            throw vm.notModelled("writing to a handle while it connects");
        }
        if (end == null || !handle.is(Flag.WRITABLE)) {
            return end == null ? Errno.EBADF : Errno.EPIPE;
        }
        if (isQueued()) {
            enqueue(new Write(bytes, completion, null));
            return null;
        }
        Errno failure = Endpoint.sendFailure(vm, end);
        int taken = failure == null ? Endpoint.send(vm, end, bytes) : bytes.length();
        if (taken < bytes.length()) {
            Write write = attempt(end, new Write(bytes.substring(taken), completion, null));
            enqueue(write);
            if (write.isFinished()) {
                handle.defer(Visit.Stage.WRITE);
            }
        }
        return failure;
    }

    private void enqueue(Write write) {
        handle.edit().writes = handle.state().writes.append(write);
        handle.watch();
    }

    private Write attempt(Obj end, Write write) {
        Errno failure = Endpoint.sendFailure(vm, end);
        int taken = failure == null ? Endpoint.send(vm, end, write.rest()) : 0;
        return new Write(write.rest().substring(taken), write.completion(), failure);
    }

    /** Whether a blocked write can send more. */
    boolean canGoOn() {
        Endpoint end = handle.endpoint();
        return end != null && isQueued() && handle.state().deferred == null && end.isWritable(vm);
    }

    /** Sends more of the oldest write, and calls back if that finishes it (uv__write, uv__write_callbacks). */
    void goOn() {
        HandleState state = handle.state();
        if (state.end == null || state.writes.isEmpty()) {
            return;
        }
        Write write = state.writes.head().isFinished() ? state.writes.head() : attempt(state.end, state.writes.head());
        handle.edit().writes = write.isFinished() ? state.writes.tail() : state.writes.update(0, write);
        handle.watch();
        if (write.isFinished()) {
            write.completion().complete(vm, write.failure());
        }
    }

    /** libuv 1.39 waits to be told that the socket is writable; later ones leave the work for the pending phase. */
    public @Nullable Errno shutDown(Completion completion) {
        if (!handle.is(Flag.WRITABLE)) {
            return Errno.ENOTCONN;
        }
        handle.set(Flag.WRITABLE, false);
        handle.edit().shutdown = completion;
        if (!vm.engine().since(20)) {
            handle.request(Visit.Stage.SHUTDOWN);
        } else if (!isQueued()) {
            handle.defer(Visit.Stage.SHUTDOWN);
        }
        return null;
    }

    /** Sends the FIN, if a shutdown waits and no write does (uv__drain). */
    void drain() {
        HandleState state = handle.state();
        Completion completion = state.shutdown;
        if (completion == null || isQueued()) {
            return;
        }
        handle.edit().shutdown = null;
        boolean isConnected = state.end != null && (state.family == Family.UNIX || !Endpoint.of(vm, state.end).isReset);
        if (state.end != null) {
            Endpoint.shutDown(vm, state.end);
        }
        completion.complete(vm, isConnected ? null : Errno.ENOTCONN);
    }
}

package org.loopspec.node.net;

import static org.loopspec.node.net.SocketState.Flag.CONNECTING;
import static org.loopspec.node.net.SocketState.Flag.DESTROYED;
import static org.loopspec.node.net.SocketState.Flag.DIALLED;
import static org.loopspec.node.net.SocketState.Flag.ENDED;
import static org.loopspec.node.net.SocketState.Flag.ENDING;
import static org.loopspec.node.net.SocketState.Flag.END_EMITTED;
import static org.loopspec.node.net.SocketState.Flag.FINAL_CALLED;
import static org.loopspec.node.net.SocketState.Flag.FINISHED;

import io.vavr.collection.Vector;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.net.Later.Step;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.engine.Ticks;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.inspect.Bytes;

/** The writable half of a socket, whose writes are small enough to complete at once (lib/internal/streams/writable.js). */
record SocketWriter(Vm vm, Socket socket) {
    void run(Step step, Value argument) {
        switch (step) {
            case END_WRITING -> {
                if (isWritable()) {
                    end(Value.UNDEFINED);
                }
            }
            case FLUSH -> flush();
            case ABANDON ->
                abandon(error(
                        "ERR_SOCKET_CLOSED_BEFORE_CONNECTION", "Socket closed before the connection was established"));
            case WRITTEN -> {
                socket.edit().afterWrite = Value.UNDEFINED;
                call(argument, success());
            }
            case WRITE_FAILED -> {
                call(argument, socket.state().errored);
                socket.destroy(socket.state().errored);
            }
            case FINAL -> shutDown();
            case SHUT_DOWN -> afterShutdown();
            default -> finish();
        }
    }

    boolean isWritable() {
        return !socket.is(ENDING)
                && !socket.is(DESTROYED)
                && socket.state().errored.isNullish();
    }

    /**
     * Gives what {@code write} returns. The callback may be undefined. A chunk that has to wait is not copied, so what
     * is sent is what it holds by then.
     */
    boolean write(Value chunk, Value callback) {
        if (socket.is(ENDING) || socket.is(DESTROYED)) {
            refuse(callback);
            return false;
        }
        byte[] bytes = Bytes.of(vm, chunk);
        socket.edit().bytesWritten += bytes.length;
        if (!socket.state().errored.isNullish()) {
            socket.tick(Step.WRITE_FAILED, callback);
            return false;
        }
        if (!socket.is(CONNECTING) && socket.state().early.isEmpty()) {
            return send(bytes, callback);
        }
        if (socket.state().early.isEmpty()) {
            socket.once("connect", Step.FLUSH.listener(vm, socket.object(), Value.UNDEFINED));
            socket.once("close", Step.ABANDON.listener(vm, socket.object(), Value.UNDEFINED));
        }
        SocketState state = socket.edit();
        state.early = state.early.append(chunk);
        state.earlyCallbacks = state.earlyCallbacks.append(callback);
        Limits.requireRoom(vm, state.bytesWritten);
        return true;
    }

    /** {@code end} with a last chunk, whose refusal is what its callback hears. */
    void end(Value chunk, Value callback) {
        if (socket.hasNode10Streams() || !(socket.is(ENDING) || socket.is(DESTROYED))) {
            write(chunk, Value.UNDEFINED);
            end(callback);
        } else {
            Obj error = tooLate();
            socket.destroy(error);
            callSoon(callback, error);
        }
    }

    private Obj tooLate() {
        return socket.is(ENDING) ? error("ERR_STREAM_WRITE_AFTER_END", "write after end") : destroyed("write");
    }

    private void refuse(Value callback) {
        Obj error;
        if (socket.is(END_EMITTED)
                && (socket.is(ENDING) || socket.hasNode10Streams())
                && !vm.toBoolean(vm.get(socket.object(), "allowHalfOpen"))) {
            error = vm.newError(ErrorType.ERROR, "This socket has been ended by the other party");
            vm.define(error, "code", Str.of(Errno.EPIPE.name()));
        } else {
            error = tooLate();
        }
        if (socket.hasNode10Streams()) {
            socket.emit("error", error);
            callSoon(callback, error);
        } else {
            callSoon(callback, error);
            socket.destroy(error);
        }
    }

    private boolean send(byte[] bytes, Value callback) {
        socket.touch();
        Limits.requireRoom(vm, bytes.length + socket.handle().writing().unread());
        Errno failure = socket.is(DIALLED)
                ? socket.handle()
                        .writing()
                        .write(Encoding.LATIN1.decode(bytes), Step.HANDLE_CLOSED.completion(socket.object()))
                : null;
        if (socket.is(DIALLED) && failure == null) {
            if (vm.isCallable(callback)) {
                afterWrite(callback);
            }
            return true;
        }
        refuseOnOldNode();
        socket.edit().errored =
                failure == null ? error("ERR_SOCKET_CLOSED", "Socket is closed") : socket.failure(failure, "write");
        socket.tick(Step.WRITE_FAILED, callback);
        return false;
    }

    private void afterWrite(Value callback) {
        if (!socket.hasNode10Streams() && callback.equals(socket.state().afterWrite)) {
            throw vm.notModelled("writes to a socket that share a callback, and so a tick");
        }
        socket.edit().afterWrite = callback;
        Embedding host = Embedding.of(vm);
        host.nextTick(new Task(host.label("nextTick", callback), new Later(Step.WRITTEN, socket.object(), callback)));
    }

    private void refuseOnOldNode() {
        if (socket.hasNode10Streams()) {
            throw vm.notModelled("a failing write on Node 10");
        }
    }

    /** The first early write had been left to wait, so its callback needs no tick. */
    private void flush() {
        if (socket.is(DESTROYED)) {
            refuseOnOldNode();
            abandon(error("ERR_SOCKET_CLOSED", "Socket is closed"));
            return;
        }
        SocketState before = socket.state().copy();
        socket.edit().early = Vector.empty();
        socket.edit().earlyCallbacks = Vector.empty();
        for (int i = 0; i < before.early.size(); i++) {
            send(Bytes.of(vm, before.early.get(i)), i == 0 ? Value.UNDEFINED : before.earlyCallbacks.get(i));
        }
        call(before.earlyCallbacks.head(), success());
        finishIfDone();
    }

    void end(Value callback) {
        Value error = socket.state().errored;
        if (socket.hasNode10Streams() && socket.is(DESTROYED) && !socket.is(ENDING)) {
            socket.set(ENDING, true);
            afterShutdown();
            callSoon(callback, Value.UNDEFINED);
            return;
        } else if (!socket.is(ENDING) && error.isNullish()) {
            socket.set(ENDING, true);
            finishIfDone();
        } else if (socket.hasNode10Streams()) {
            return;
        } else if (socket.is(FINISHED)) {
            error = error("ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished");
        } else if (socket.is(DESTROYED)) {
            error = destroyed("end");
        }
        if (!error.isNullish()) {
            callSoon(callback, error);
        } else if (socket.hasNode10Streams() && vm.isCallable(callback)) {
            socket.once("finish", callback);
        } else if (vm.isCallable(callback)) {
            socket.edit().onFinished = socket.state().onFinished.append(callback);
        }
    }

    /** Node 10's own listener for {@code end}. */
    void peerEnded(boolean endsToo) {
        if (endsToo) {
            end(Value.UNDEFINED);
        }
        if (socket.is(ENDING) && socket.state().early.isEmpty()) {
            socket.destroy(Value.UNDEFINED);
        }
    }

    private void finishIfDone() {
        if (socket.is(ENDING)
                && !socket.is(FINAL_CALLED)
                && !socket.is(DESTROYED)
                && socket.state().early.isEmpty()) {
            socket.set(FINAL_CALLED, true);
            if (socket.hasNode10Streams()) {
                socket.tick(Step.FINAL, Value.UNDEFINED);
            } else {
                shutDown();
            }
        }
    }

    private void shutDown() {
        if (socket.is(CONNECTING) || (socket.hasNode10Streams() && !socket.is(DIALLED))) {
            socket.once("connect", Step.FINAL.listener(vm, socket.object(), Value.UNDEFINED));
        } else if (socket.handle().writing().shutDown(Step.SHUT_DOWN.completion(socket.object())) != null) {
            afterShutdown();
        }
    }

    private void afterShutdown() {
        if (socket.hasNode10Streams()) {
            socket.set(FINISHED, true);
            socket.emit("finish");
            if (socket.is(ENDED)) {
                socket.destroy(Value.UNDEFINED);
            }
        } else if (!socket.is(DESTROYED)) {
            socket.tick(Step.FINISH, Value.UNDEFINED);
        }
    }

    private void finish() {
        socket.set(FINISHED, true);
        tellFinished(Value.NULL);
        socket.emit("finish");
        if (socket.is(END_EMITTED)) {
            socket.destroy(Value.UNDEFINED);
        }
    }

    /** The socket is being destroyed. */
    void abandonSoon() {
        if (socket.state().onFinished.nonEmpty() && socket.state().early.isEmpty()) {
            socket.tick(Step.ABANDON, Value.UNDEFINED);
        }
    }

    /** Tells the callbacks that wait. The first early write gets the given error, and the rest the stream's. */
    private void abandon(Obj unsent) {
        if (socket.hasNode10Streams()) {
            return;
        }
        Vector<Value> callbacks = socket.state().earlyCallbacks;
        socket.edit().earlyCallbacks = Vector.empty();
        Value error = socket.state().errored;
        if (error.isNullish()) {
            error = callbacks.isEmpty() ? destroyed("end") : unsent;
        }
        for (int i = 0; i < callbacks.size(); i++) {
            call(callbacks.get(i), i == 0 ? unsent : error);
        }
        tellFinished(error);
    }

    private void tellFinished(Value error) {
        Vector<Value> callbacks = socket.state().onFinished;
        socket.edit().onFinished = Vector.empty();
        callbacks.forEach(callback -> call(callback, error));
    }

    private Value success() {
        return socket.hasNode10Streams() ? Value.UNDEFINED : Value.NULL;
    }

    private void call(Value callback, Value error) {
        if (vm.isCallable(callback)) {
            vm.call(callback, Value.UNDEFINED, error);
        }
    }

    private void callSoon(Value callback, Value error) {
        if (vm.isCallable(callback)) {
            Ticks.queue(vm, callback, error);
        }
    }

    private Obj destroyed(String method) {
        return error("ERR_STREAM_DESTROYED", "Cannot call " + method + " after a stream was destroyed");
    }

    private Obj error(String code, String message) {
        return NodeErrors.create(vm, ErrorType.ERROR, code, message);
    }
}

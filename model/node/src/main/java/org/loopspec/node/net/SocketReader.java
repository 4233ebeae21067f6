package org.loopspec.node.net;

import static org.loopspec.node.net.SocketState.Flag.DESTROYED;
import static org.loopspec.node.net.SocketState.Flag.EMITTED_READABLE;
import static org.loopspec.node.net.SocketState.Flag.ENDED;
import static org.loopspec.node.net.SocketState.Flag.END_EMITTED;
import static org.loopspec.node.net.SocketState.Flag.FINISHED;
import static org.loopspec.node.net.SocketState.Flag.FLOWING;
import static org.loopspec.node.net.SocketState.Flag.NEED_READABLE;
import static org.loopspec.node.net.SocketState.Flag.PAUSED;
import static org.loopspec.node.net.SocketState.Flag.READING;
import static org.loopspec.node.net.SocketState.Flag.RESUME_SCHEDULED;

import io.vavr.collection.Vector;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.StringDecoder;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.net.Later.Step;
import org.loopspec.runtime.inspect.Bytes;

/** The readable half of a socket, below its high-water mark (lib/internal/streams/readable.js). */
record SocketReader(Vm vm, Socket socket) {
    /** In place of a size: whatever there is. */
    static final long ANY = -1;

    void run(Step step) {
        switch (step) {
            case RESUME -> {
                if (!socket.is(READING)) {
                    read(0);
                }
                socket.set(RESUME_SCHEDULED, false);
                socket.emit("resume");
                flow();
            }
            case READABLE -> announce();
            case END -> end();
            default -> read(0);
        }
    }

    void listenerAdded(String event) {
        if (event.equals("data") && !socket.is(PAUSED)) {
            resume();
        } else if (event.equals("readable") && listeners("readable") == 1 && !socket.is(END_EMITTED)) {
            socket.set(NEED_READABLE, true);
            socket.set(PAUSED, true);
            socket.set(FLOWING, false);
            socket.set(EMITTED_READABLE, false);
            if (length() > 0) {
                announceSoon();
            } else {
                socket.tick(Step.READ_NOTHING, Value.UNDEFINED);
            }
        }
    }

    void resume() {
        if (!socket.is(FLOWING)) {
            socket.set(FLOWING, listeners("readable") == 0);
            socket.set(PAUSED, !socket.is(FLOWING));
            if (!socket.is(RESUME_SCHEDULED)) {
                socket.set(RESUME_SCHEDULED, true);
                socket.tick(Step.RESUME, Value.UNDEFINED);
            }
        }
    }

    void pause() {
        if (!socket.is(PAUSED)) {
            socket.set(PAUSED, true);
            socket.set(FLOWING, false);
            socket.emit("pause");
        }
    }

    void setEncoding(Value encoding) {
        Obj decoder = vm.construct(vm.get(vm.intrinsic(StringDecoder.MODULE), "StringDecoder"), encoding);
        socket.edit().decoder = decoder;
        if (length() > 0) {
            socket.edit().received = Vector.of(vm.invoke(decoder, "write", joined()));
        }
    }

    void push(Value buffer) {
        Obj decoder = socket.state().decoder;
        Value chunk = decoder == null ? buffer : vm.invoke(decoder, "write", buffer);
        if (size(chunk) == 0) {
            return;
        }
        if (socket.is(FLOWING) && length() == 0 && (socket.hasNode10Streams() || listeners("data") > 0)) {
            socket.emit("data", chunk);
            return;
        }
        socket.edit().received = socket.state().received.append(chunk);
        Limits.requireRoom(vm, length());
        if (socket.is(NEED_READABLE)) {
            announceSoon();
        }
    }

    void pushEnd() {
        Obj decoder = socket.state().decoder;
        Value rest = decoder == null ? Str.EMPTY : vm.invoke(decoder, "end");
        if (size(rest) > 0) {
            socket.edit().received = socket.state().received.append(rest);
        }
        socket.set(ENDED, true);
        socket.set(NEED_READABLE, false);
        socket.set(EMITTED_READABLE, true);
        announce();
        read(0);
    }

    Value read(long wanted) {
        if (wanted != 0) {
            socket.set(EMITTED_READABLE, false);
        }
        if (!socket.is(ENDED) && !socket.is(DESTROYED)) {
            socket.startReading();
        }
        long amount = amount(wanted);
        Value chunk = amount == 0 ? Value.NULL : take(amount);
        if (!socket.is(ENDED) && (amount == 0 || length() == 0)) {
            socket.set(NEED_READABLE, true);
        }
        if (socket.is(ENDED) && length() == 0 && (amount == 0 || amount != wanted) && !socket.is(END_EMITTED)) {
            socket.tick(Step.END, Value.UNDEFINED);
        }
        if (amount > 0) {
            socket.emit("data", chunk);
        }
        return chunk;
    }

    private long amount(long wanted) {
        if (wanted == ANY && length() > 0) {
            boolean byChunk = socket.is(FLOWING) || (vm.engine().since(26) && socket.state().decoder == null);
            return byChunk ? size(socket.state().received.head()) : length();
        }
        return wanted <= length() ? Math.max(0, wanted) : socket.is(ENDED) ? length() : 0;
    }

    private Value take(long amount) {
        Vector<Value> received = socket.state().received;
        if (amount == size(received.head())) {
            socket.edit().received = received.tail();
            return received.head();
        }
        Value all = joined();
        Value rest = vm.invoke(all, "slice", Num.of(amount));
        socket.edit().received = size(rest) == 0 ? Vector.empty() : Vector.of(rest);
        return vm.invoke(all, "slice", Num.of(0), Num.of(amount));
    }

    private Value joined() {
        Vector<Value> received = socket.state().received;
        return received.head() instanceof Str
                ? Str.of(received.map(vm::toText).mkString())
                : Buffers.create(vm, received.map(chunk -> Bytes.of(vm, chunk)).reduce(Bytes::concat));
    }

    private void announceSoon() {
        socket.set(NEED_READABLE, false);
        if (!socket.is(EMITTED_READABLE)) {
            socket.set(EMITTED_READABLE, true);
            socket.tick(Step.READABLE, Value.UNDEFINED);
        }
    }

    private void announce() {
        if (!socket.is(DESTROYED) && (length() > 0 || socket.is(ENDED))) {
            socket.emit("readable");
            socket.set(EMITTED_READABLE, false);
        }
        if (!socket.is(FLOWING) && !socket.is(ENDED)) {
            socket.set(NEED_READABLE, true);
        }
        flow();
    }

    private void flow() {
        boolean more = true;
        while (more && socket.is(FLOWING)) {
            more = !read(ANY).isNullish();
        }
    }

    private void end() {
        if (socket.is(END_EMITTED) || length() > 0 || !socket.state().errored.isNullish()) {
            return;
        }
        socket.set(END_EMITTED, true);
        boolean endsToo = socket.writer().isWritable() && !vm.toBoolean(vm.get(socket.object(), "allowHalfOpen"));
        if (socket.hasNode10Streams()) {
            socket.writer().peerEnded(endsToo);
        }
        socket.emit("end");
        if (!socket.hasNode10Streams() && endsToo && socket.writer().isWritable()) {
            socket.tick(Step.END_WRITING, Value.UNDEFINED);
        } else if (!socket.hasNode10Streams() && socket.is(FINISHED)) {
            socket.destroy(Value.UNDEFINED);
        }
    }

    long length() {
        return socket.state().received.map(this::size).sum().longValue();
    }

    private long size(Value chunk) {
        return vm.toLength(vm.get(chunk, Str.LENGTH));
    }

    private int listeners(String event) {
        return EventEmitter.listenerCount(vm, socket.object(), event);
    }
}

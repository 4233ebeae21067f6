package org.loopspec.node.net;

import static java.util.Objects.requireNonNull;
import static org.loopspec.node.net.SocketState.Flag.CONNECTING;
import static org.loopspec.node.net.SocketState.Flag.DESTROYED;
import static org.loopspec.node.net.SocketState.Flag.DIALLED;
import static org.loopspec.node.net.SocketState.Flag.HAS_HANDLE;
import static org.loopspec.node.net.SocketState.Flag.PAUSED;
import static org.loopspec.node.net.SocketState.Flag.READING;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Place;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.net.Later.Step;
import org.loopspec.node.net.SocketState.Flag;
import org.loopspec.node.socket.Address;
import org.loopspec.node.socket.Family;
import org.loopspec.node.socket.Reader;
import org.loopspec.node.socket.SocketHandle;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.Validate;

/** The life of a socket's handle: connecting, reading, timing out and closing (lib/net.js). */
record Socket(Vm vm, Obj object) {
    /** Hands a socket what its handle reads. */
    private record Reads(Obj socket) implements Reader {
        @Override
        public @Nullable Remainder read(SocketHandle handle, String bytes) {
            Socket target = heard(handle.vm());
            target.edit().bytesRead += bytes.length();
            target.reader().push(Buffers.create(handle.vm(), Encoding.LATIN1.encode(bytes)));
            return null;
        }

        @Override
        public void ended(SocketHandle handle, Errno cause) {
            Socket target = heard(handle.vm());
            if (cause == Errno.EOF) {
                target.reader().pushEnd();
            } else {
                target.destroy(target.failure(cause, "read"));
            }
        }

        private Socket heard(Vm vm) {
            Limits.requireUnpatched(vm, socket);
            Socket target = new Socket(vm, socket);
            target.touch();
            return target;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(socket);
        }
    }

    static Socket create(Vm vm, Value options, Place place) {
        Limits.requirePlainOptions(vm, options);
        Obj object = EventEmitter.create(vm, SocketClass.PROTOTYPE, null);
        vm.setSlots(object, new SocketState(place, newHandle(vm, object, place)));
        vm.define(object, "allowHalfOpen", Bool.of(vm.toBoolean(Validate.option(vm, options, "allowHalfOpen"))));
        Socket socket = new Socket(vm, object);
        socket.handle().setNoDelay(vm.toBoolean(Validate.option(vm, options, "noDelay")));
        return socket;
    }

    static Obj newHandle(Vm vm, Obj owner, Place place) {
        return vm.create(null, SocketHandle.slots(Family.TCP, place, new Reads(owner)));
    }

    /** The socket that has a handle. */
    static Socket of(SocketHandle handle) {
        return new Socket(handle.vm(), ((Reads) handle.reader()).socket);
    }

    SocketHandle handle() {
        return new SocketHandle(vm, state().handle);
    }

    SocketState state() {
        return vm.require(object, SocketState.class);
    }

    SocketState edit() {
        return vm.edit(object, SocketState.class);
    }

    boolean is(Flag flag) {
        return state().flags.contains(flag);
    }

    void set(Flag flag, boolean on) {
        if (on) {
            edit().flags.add(flag);
        } else {
            edit().flags.remove(flag);
        }
    }

    SocketReader reader() {
        return new SocketReader(vm, this);
    }

    SocketWriter writer() {
        return new SocketWriter(vm, this);
    }

    /** Whether its streams are those of Node 10, which have no autoDestroy. */
    boolean hasNode10Streams() {
        return !vm.engine().since(20);
    }

    void emit(String event, Value... arguments) {
        EventEmitter.emit(vm, object, event, arguments);
    }

    void once(String event, Value listener) {
        vm.invoke(object, "once", Str.of(event), listener);
    }

    Task task(Step step, Value argument) {
        return step.task(object, argument, state().place);
    }

    void tick(Step step, Value argument) {
        Embedding.of(vm).nextTick(task(step, argument));
    }

    void run(Step step, Value argument) {
        switch (step) {
            case DIAL -> dial(argument);
            case CONNECTED -> connected(argument);
            case DESTROY -> destroy(argument);
            case TIMEOUT -> emit("timeout");
            default -> emit("close", argument.isUndefined() ? new Value[0] : new Value[] {argument});
        }
    }

    void connect(String host, int port) {
        if (is(HAS_HANDLE) || is(DESTROYED)) {
            throw vm.notModelled("connecting a socket twice");
        }
        edit().target = new Address(Address.lookUp(vm, host), port);
        set(HAS_HANDLE, true);
        set(CONNECTING, true);
        touch();
        if (host.equals(Address.LOCALHOST)) {
            ThreadPool.submit(vm, task(Step.DIAL, Str.of(host)), ThreadPool.QUICK_MICROS);
        } else {
            tick(Step.DIAL, Value.UNDEFINED);
        }
    }

    /** The kernel completes the handshake by itself; each side hears of it in a later poll. */
    private void dial(Value lookedUp) {
        Address target = requireNonNull(state().target);
        if (lookedUp instanceof Str && (hasNode10Streams() || is(CONNECTING))) {
            emit("lookup", Value.NULL, Str.of(target.host()), Num.of(4), lookedUp);
            touch();
        }
        if (!is(CONNECTING)) {
            return;
        }
        if (!hasNode10Streams()) {
            emit("connectionAttempt", Str.of(target.host()), Num.of(target.port()), Num.of(target.isSix() ? 6 : 4));
        }
        if (is(CONNECTING)) {
            set(DIALLED, true);
            handle().connecting().connect(target, Step.CONNECTED.completion(object));
        }
    }

    /** Node remembers the answer, so a closed socket has one only if it was asked before. */
    Optional<Address> remoteAddress() {
        if (state().peer == null && !is(CONNECTING)) {
            edit().peer = handle().remoteAddress().orElse(null);
        }
        return Optional.ofNullable(state().peer);
    }

    Optional<Address> localAddress() {
        if (is(CONNECTING) && is(DIALLED) && handle().localAddress().isEmpty()) {
            throw vm.notModelled("the address of a socket whose connection is being refused");
        }
        return handle().localAddress();
    }

    private void connected(Value failure) {
        if (is(DESTROYED)) {
            return;
        }
        set(CONNECTING, false);
        if (failure instanceof Str code) {
            Limits.requireUnheard(vm, object, "connectionAttemptFailed");
            destroy(NetModule.error(
                    vm, requireNonNull(state().target), Errno.valueOf(code.text()), "connect", code.text()));
            return;
        }
        touch();
        if (is(READING)) {
            startReading();
        }
        emit("connect");
        emit("ready");
        if (!is(PAUSED)) {
            reader().read(0);
        }
    }

    void startReading() {
        set(READING, true);
        if (is(DIALLED) && !is(CONNECTING)) {
            handle().startReading();
        }
    }

    Obj failure(Errno errno, String syscall) {
        Obj error = errno.error(vm, syscall, syscall + " " + errno.name());
        if (hasNode10Streams()) {
            vm.set(error, "errno", Str.of(errno.name()));
        }
        return error;
    }

    /** Sets the idle timer, or with 0 clears it. */
    void setTimeout(long millis) {
        Task timer = state().timer;
        if (timer != null) {
            NodeHost.loop(vm).timers().clear(timer);
        }
        edit().timeout = millis;
        edit().timer = millis == 0
                ? null
                : Step.TIMEOUT.task(object, Value.UNDEFINED, Embedding.of(vm).place());
        touch();
    }

    /** Activity starts the idle timer again, even if it has fired. */
    void touch() {
        Task timer = state().timer;
        if (timer != null) {
            vm.noteHostEffect();
            NodeHost.loop(vm)
                    .timers()
                    .start(
                            timer,
                            (double) (double) state().timeout,
                            false,
                            false,
                            Embedding.of(vm).site("a socket's timeout"));
        }
    }

    void destroy(Value error) {
        boolean failed = vm.toBoolean(error);
        if (is(DESTROYED)) {
            if (hasNode10Streams() && failed && state().errored.isNullish()) {
                edit().errored = error;
                tick(Step.ERROR, error);
            }
            return;
        }
        writer().abandonSoon();
        set(DESTROYED, true);
        set(CONNECTING, false);
        edit().errored = failed ? error : Value.NULL;
        setTimeout(0);
        if (failed) {
            tick(Step.ERROR, error);
        }
        if (is(HAS_HANDLE)) {
            set(HAS_HANDLE, false);
            set(DIALLED, false);
            handle().close(task(Step.CLOSED, Bool.of(failed)));
        } else if (!hasNode10Streams()) {
            tick(Step.CLOSED, Value.UNDEFINED);
        }
        if (state().server instanceof Obj server) {
            new Server(vm, server).connectionClosed();
        }
    }
}

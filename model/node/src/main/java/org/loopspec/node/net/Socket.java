package org.loopspec.node.net;

import static org.loopspec.node.net.SocketState.Flag.CONNECTING;
import static org.loopspec.node.net.SocketState.Flag.DESTROYED;
import static org.loopspec.node.net.SocketState.Flag.HAS_HANDLE;
import static org.loopspec.node.net.SocketState.Flag.NO_DELAY;
import static org.loopspec.node.net.SocketState.Flag.PAUSED;
import static org.loopspec.node.net.SocketState.Flag.READING;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Place;
import org.loopspec.loop.node.NodeOperations;
import org.loopspec.loop.node.Requests;
import org.loopspec.node.NodeEmbedding;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.net.Later.Step;
import org.loopspec.node.net.SocketState.Flag;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.Validate;

/** The life of a socket's handle: connecting, reading, timing out and closing (lib/net.js, libuv src/unix/stream.c). */
record Socket(Vm vm, Obj object) {
    static Socket create(Vm vm, Value options, Place place) {
        for (String option :
                List.of("fd", "onread", "signal", "path", "lookup", "localAddress", "localPort", "blockList")) {
            if (!Validate.option(vm, options, option).isNullish()) {
                throw vm.notModelled("the option " + option + " of a socket");
            }
        }
        Obj object = EventEmitter.create(vm, SocketClass.PROTOTYPE, new SocketState(place));
        vm.define(object, "allowHalfOpen", Bool.of(vm.toBoolean(Validate.option(vm, options, "allowHalfOpen"))));
        Socket socket = new Socket(vm, object);
        socket.set(NO_DELAY, vm.toBoolean(Validate.option(vm, options, "noDelay")));
        return socket;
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
    boolean isOld() {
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
            case CONNECTED -> connected();
            case RECEIVE -> receive();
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
        Address target = state().target;
        if (lookedUp instanceof Str && (isOld() || is(CONNECTING))) {
            emit("lookup", Value.NULL, Str.of(target.host()), Num.of(4), lookedUp);
            touch();
        }
        if (!is(CONNECTING)) {
            return;
        }
        if (!isOld()) {
            emit("connectionAttempt", Str.of(target.host()), Num.of(target.port()), Num.of(target.isSix() ? 6 : 4));
        }
        Obj server = Ports.serverAt(vm, target.port());
        if (server != null && new Server(vm, server).address().accepts(target) && is(CONNECTING)) {
            String loopback = target.isSix() ? Address.LOOPBACK_6 : Address.LOOPBACK;
            Obj end = vm.create(
                    null, new Endpoint(new Address(loopback, Ports.free(vm)), new Address(loopback, target.port())));
            new Server(vm, server).enqueue(end);
            own(end);
        }
        if (is(CONNECTING)) {
            request(Step.CONNECTED);
        }
    }

    void request(Step step) {
        Task task = task(step, Value.UNDEFINED);
        edit().request = task;
        NodeEmbedding.loop(vm).request(Requests.Kind.SOCKET_REQUEST, task, Watch.USUAL_MICROS);
    }

    void own(Obj end) {
        vm.edit(end, Endpoint.class).owner = object;
        edit().end = end;
        set(HAS_HANDLE, true);
        setNoDelay(is(NO_DELAY));
    }

    void setNoDelay(boolean on) {
        set(NO_DELAY, on);
        Endpoint end = endpoint();
        if (end != null && end.peer != null) {
            vm.edit(end.peer, Endpoint.class).arrivesAtOnce = on;
        }
    }

    @Nullable
    Endpoint endpoint() {
        Obj end = state().end;
        return end == null ? null : Endpoint.of(vm, end);
    }

    Optional<Address> localAddress() {
        return Optional.ofNullable(endpoint()).map(end -> end.local);
    }

    /** Node remembers the answer, so a closed socket has one only if it was asked before. */
    Optional<Address> remoteAddress() {
        Endpoint end = endpoint();
        if (end != null && !is(CONNECTING)) {
            edit().peer = end.remote;
        }
        return Optional.of(state().peer).filter(peer -> !peer.equals(Address.NONE));
    }

    private void connected() {
        if (is(DESTROYED)) {
            return;
        }
        set(CONNECTING, false);
        Endpoint end = endpoint();
        Errno failure = end == null ? Errno.ECONNREFUSED : end.error;
        if (failure != null) {
            destroy(state().target.error(vm, failure, "connect", failure.name()));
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
        if (state().end != null && !is(CONNECTING)) {
            edit().watch = state().watch.active(vm, true);
            watchForNews();
        }
    }

    void watchForNews() {
        Endpoint end = endpoint();
        if (end != null && end.isReady()) {
            edit().watch = state().watch.ready(vm, task(Step.RECEIVE, Value.UNDEFINED));
        }
    }

    /** One read. Before 1.52, libuv takes a short read with POLLHUP for the end, and reports it in the same visit. */
    private void receive() {
        Obj end = state().end;
        if (end == null || !state().watch.isActive()) {
            return;
        }
        edit().watch = state().watch.delivered();
        touch();
        Endpoint kernel = Endpoint.of(vm, end);
        if (kernel.inbox.nonEmpty()) {
            byte[] bytes = Endpoint.receive(vm, end);
            edit().bytesRead += bytes.length;
            if (!vm.engine().since(22) && (kernel.isReset || (kernel.gotFin && kernel.sentFin))) {
                vm.edit(end, Endpoint.class).gotFin = true;
                NodeEmbedding.loop(vm).followUp(task(Step.RECEIVE, Value.UNDEFINED));
            } else {
                watchForNews();
            }
            reader().push(Buffers.create(vm, bytes));
        } else if (!kernel.gotFin && kernel.error != null) {
            destroy(failure(kernel.error, "read"));
        } else {
            edit().watch = state().watch.active(vm, false);
            reader().pushEnd();
        }
    }

    Obj failure(Errno errno, String syscall) {
        Obj error = errno.error(vm, syscall, syscall + " " + errno.name());
        if (isOld()) {
            vm.set(error, "errno", Str.of(errno.name()));
        }
        return error;
    }

    /** Sets the idle timer, or with 0 clears it. */
    void setTimeout(long millis) {
        Task timer = state().timer;
        if (timer != null) {
            NodeEmbedding.loop(vm).timers().clear(timer);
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
            NodeEmbedding.loop(vm)
                    .timers()
                    .start(
                            timer,
                            state().timeout,
                            false,
                            false,
                            Embedding.of(vm).site("a socket's timeout"));
        }
    }

    void destroy(Value error) {
        boolean failed = vm.toBoolean(error);
        if (is(DESTROYED)) {
            if (isOld() && failed && state().errored.isNullish()) {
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
        edit().watch = state().watch.active(vm, false);
        Obj end = state().end;
        if (end != null) {
            Endpoint.close(vm, end);
            edit().end = null;
        }
        if (failed) {
            tick(Step.ERROR, error);
        }
        if (is(HAS_HANDLE)) {
            closeHandle(failed);
        } else if (!isOld()) {
            tick(Step.CLOSED, Value.UNDEFINED);
        }
        if (state().server instanceof Obj server) {
            new Server(vm, server).connectionClosed();
        }
    }

    /** A request that is still out is cancelled, and calls back just before the handle does (uv__stream_destroy). */
    private void closeHandle(boolean failed) {
        NodeOperations loop = NodeEmbedding.loop(vm);
        set(HAS_HANDLE, false);
        loop.close(task(Step.CLOSED, Bool.of(failed)));
        Task request = state().request;
        if (request != null && loop.current().requests().inFlight().contains(request)) {
            loop.cancelRequest(request);
            loop.close(request);
        }
    }
}

package org.loopspec.node.net;

import io.vavr.collection.Vector;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Place;
import org.loopspec.node.NodeEmbedding;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.net.Later.Step;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/** The life of a {@code net.Server} (lib/net.js). */
record Server(Vm vm, Obj object) {
    /** The slots of a server. */
    static final class State implements Slots {
        final Place place;
        /** An object with the options that accepted sockets get. */
        final Obj options;

        Watch watch = Watch.IDLE;
        Address address = Address.NONE;
        /** Connections that the kernel has made and the server has not accepted. */
        Vector<Obj> backlog = Vector.empty();

        int connections;
        /** Whether an address is being looked up. */
        boolean isStarting;

        State(Place place, Obj options) {
            this.place = place;
            this.options = options;
        }

        @Override
        public State copy() {
            State copy = new State(place, options);
            copy.watch = watch;
            copy.address = address;
            copy.backlog = backlog;
            copy.connections = connections;
            copy.isStarting = isStarting;
            return copy;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(options);
            watch.trace(tracer);
            address.trace(tracer);
            tracer.values(backlog);
            tracer.integer(connections);
            tracer.flag(isStarting);
        }
    }

    State state() {
        return vm.require(object, State.class);
    }

    State edit() {
        return vm.edit(object, State.class);
    }

    Address address() {
        return state().address;
    }

    boolean isListening() {
        return state().watch.isActive();
    }

    void run(Step step, Value argument) {
        switch (step) {
            case LISTEN -> {
                if (state().isStarting || !vm.engine().since(22)) {
                    bind(Address.lookUp(vm, vm.toText(vm.get(argument, 0))), vm.toInt32(vm.get(argument, 1)));
                }
            }
            case LISTENING -> {
                if (isListening()) {
                    EventEmitter.emit(vm, object, "listening");
                }
            }
            case ACCEPT -> accept();
            default -> EventEmitter.emit(vm, object, "close");
        }
    }

    private Task task(Step step, Value argument) {
        return step.task(object, argument, state().place);
    }

    private void tick(Step step, Value argument) {
        Embedding.of(vm).nextTick(task(step, argument));
    }

    /** A host is looked up first, which takes a tick for an address and a trip for a name. */
    void listen(Value host, int port) {
        if (!vm.toBoolean(host)) {
            bind(Address.ANY_6, port);
            return;
        }
        String name = vm.toText(host);
        Task listen = task(Step.LISTEN, vm.newArray(Str.of(Address.lookUp(vm, name)), Num.of(port)));
        edit().isStarting = true;
        if (name.equals(Address.LOCALHOST)) {
            ThreadPool.submit(vm, listen, ThreadPool.QUICK_MICROS);
        } else {
            Embedding.of(vm).nextTick(listen);
        }
    }

    private void bind(String host, int port) {
        edit().isStarting = false;
        Address address = new Address(host, port == 0 ? Ports.free(vm) : port);
        Obj other = Ports.serverAt(vm, address.port());
        if (other == null && !isListening()) {
            Ports.bind(vm, address.port(), object);
            edit().address = address;
            edit().watch = state().watch.active(vm, true);
            tick(Step.LISTENING, Value.UNDEFINED);
        } else if (other != null && (new Server(vm, other).address().accepts(address) || host.equals(Address.ANY_6))) {
            NodeEmbedding.loop(vm).close(task(Step.HANDLE_CLOSED, Value.UNDEFINED));
            tick(Step.ERROR, address.error(vm, Errno.EADDRINUSE, "listen", Errno.EADDRINUSE.text()));
        } else {
            throw vm.notModelled("listening twice on one port or one server");
        }
    }

    /** Makes the server's end of a connection, given the client's. */
    void enqueue(Obj client) {
        Endpoint theirs = vm.edit(client, Endpoint.class);
        Endpoint ours = new Endpoint(address().seeing(theirs.remote), address().seeing(theirs.local));
        ours.peer = client;
        Obj end = vm.create(null, ours);
        theirs.peer = end;
        edit().backlog = state().backlog.append(end);
        edit().watch = state().watch.ready(vm, task(Step.ACCEPT, Value.UNDEFINED));
    }

    /** libuv 1.39 accepts all that wait in one visit; later ones accept one in each poll (uv__server_io). */
    private void accept() {
        if (state().backlog.isEmpty()) {
            return;
        }
        Obj end = state().backlog.head();
        State state = edit();
        state.backlog = state.backlog.tail();
        state.watch = state.watch.delivered();
        state.connections++;
        if (state.backlog.nonEmpty() && vm.engine().since(20)) {
            state.watch = state.watch.ready(vm, task(Step.ACCEPT, Value.UNDEFINED));
        } else if (state.backlog.nonEmpty()) {
            NodeEmbedding.loop(vm).followUp(task(Step.ACCEPT, Value.UNDEFINED));
        }
        Socket socket = Socket.create(vm, state.options, state.place);
        socket.edit().server = object;
        socket.own(end);
        if (vm.toBoolean(vm.get(state.options, "pauseOnConnect"))) {
            socket.set(SocketState.Flag.PAUSED, true);
        } else {
            socket.reader().read(0);
        }
        EventEmitter.emit(vm, object, "connection", socket.object());
    }

    void close() {
        edit().isStarting = false;
        if (isListening()) {
            Ports.release(vm, address().port());
            edit().watch = state().watch.active(vm, false);
            state().backlog.forEach(end -> Endpoint.close(vm, end));
            edit().backlog = Vector.empty();
            NodeEmbedding.loop(vm).close(task(Step.HANDLE_CLOSED, Value.UNDEFINED));
        }
        closeIfDrained();
    }

    void connectionClosed() {
        edit().connections--;
        closeIfDrained();
    }

    private void closeIfDrained() {
        if (!isListening() && state().connections == 0) {
            tick(Step.SERVER_CLOSED, Value.UNDEFINED);
        }
    }
}

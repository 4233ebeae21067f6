package org.loopspec.node.net;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Place;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.net.Later.Step;
import org.loopspec.node.socket.Acceptor;
import org.loopspec.node.socket.Address;
import org.loopspec.node.socket.SocketHandle;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/** The life of a {@code net.Server} (lib/net.js). */
record Server(Vm vm, Obj object) {
    /** Hands a server the connections that its handle accepts. */
    private record Accepts(Obj server) implements Acceptor {
        @Override
        public SocketHandle newClient(SocketHandle listener) {
            State state = listener.vm().require(server, State.class);
            return Socket.create(listener.vm(), state.options, state.place).handle();
        }

        @Override
        public void accepted(SocketHandle listener, SocketHandle client) {
            new Server(listener.vm(), server).accept(Socket.of(client));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(server);
        }
    }

    /** The slots of a server. */
    static final class State implements Slots {
        final Place place;
        /** An object with the options that accepted sockets get. */
        final Obj options;

        /** The object of its {@link SocketHandle}, while it listens. */
        @Nullable
        Obj handle;

        boolean isUnreferenced;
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
            copy.handle = handle;
            copy.isUnreferenced = isUnreferenced;
            copy.connections = connections;
            copy.isStarting = isStarting;
            return copy;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(options);
            tracer.value(handle);
            tracer.flag(isUnreferenced);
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

    Optional<SocketHandle> handle() {
        return Optional.ofNullable(state().handle).map(handle -> new SocketHandle(vm, handle));
    }

    boolean isListening() {
        return state().handle != null;
    }

    void setReferenced(boolean referenced) {
        edit().isUnreferenced = !referenced;
        handle().ifPresent(handle -> handle.setReferenced(referenced));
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
        if (isListening()) {
            throw vm.notModelled("listening twice on one server");
        }
        Address address = new Address(host, port);
        SocketHandle handle = new SocketHandle(vm, Socket.newHandle(vm, object, state().place));
        handle.connecting().bind(address, false);
        Errno failure = handle.connecting().listen(new Accepts(object));
        if (failure == null) {
            edit().handle = handle.object();
            handle.setReferenced(!state().isUnreferenced);
            tick(Step.LISTENING, Value.UNDEFINED);
        } else {
            handle.close(task(Step.HANDLE_CLOSED, Value.UNDEFINED));
            tick(Step.ERROR, NetModule.error(vm, address, failure, "listen", failure.text()));
        }
    }

    private void accept(Socket socket) {
        Limits.requireUnpatched(vm, object);
        State state = edit();
        state.connections++;
        socket.edit().server = object;
        socket.set(SocketState.Flag.HAS_HANDLE, true);
        socket.set(SocketState.Flag.DIALLED, true);
        if (vm.toBoolean(vm.get(state.options, "pauseOnConnect"))) {
            socket.set(SocketState.Flag.PAUSED, true);
        } else {
            socket.reader().read(0);
        }
        EventEmitter.emit(vm, object, "connection", socket.object());
    }

    void close() {
        edit().isStarting = false;
        handle().ifPresent(handle -> handle.close(task(Step.HANDLE_CLOSED, Value.UNDEFINED)));
        edit().handle = null;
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

package org.loopspec.node.socket;

import static java.util.Objects.requireNonNull;

import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.node.socket.HandleState.Flag;
import org.loopspec.node.system.Errno;

/** How a handle gets a connection: binding, listening, accepting and connecting. See also {@link UnixNames}. */
public record Connecting(Vm vm, SocketHandle handle) {
    /** The length of the backlog that Node asks for. */
    private static final int BACKLOG = 511;

    /** Port 0 asks for a free one. libuv keeps a clash to itself until the handle listens or connects. */
    public @Nullable Errno bind(Address address, boolean ipv6Only) {
        if (handle.state().bound != null || handle.isClosing() || (ipv6Only && !address.isSix())) {
            return Errno.EINVAL;
        }
        handle.set(Flag.IPV6_ONLY, ipv6Only);
        Address bound = new Address(address.host(), address.port() == 0 ? Ports.free(vm) : address.port());
        handle.edit().bound = bound;
        handle.edit().delayedError = clashes(bound) ? Errno.EADDRINUSE : null;
        return null;
    }

    public @Nullable Errno delayedError() {
        return handle.state().delayedError;
    }

    public @Nullable Errno listen(Acceptor acceptor) {
        if (handle.state().bound == null) {
            bind(new Address(Address.ANY, 0), false);
        }
        Address bound = handle.state().bound;
        if (bound == null || handle.state().end != null) {
            return Errno.EINVAL;
        }
        if (handle.state().acceptor == null) {
            if (delayedError() != null || clashes(bound)) {
                return Errno.EADDRINUSE;
            }
            Ports.add(bound.port(), handle);
        }
        startListening(acceptor);
        return null;
    }

    void startListening(Acceptor acceptor) {
        handle.edit().acceptor = acceptor;
        handle.watch();
    }

    /** With {@code SO_REUSEADDR}, which libuv sets, only a socket that listens is in the way. */
    private boolean clashes(Address bound) {
        return Ports.listenersAt(vm, bound.port())
                .exists(other -> other.connecting().covers(bound) || covers(requireNonNull(other.state().bound)));
    }

    /** Whether the address that this handle is bound to takes in another. */
    private boolean covers(Address other) {
        Address own = requireNonNull(handle.state().bound).unmapped();
        if (!own.isWildcard()) {
            return own.equals(other.unmapped());
        }
        return own.isSix() == other.unmapped().isSix() || (own.isSix() && !handle.is(Flag.IPV6_ONLY));
    }

    void stopListening() {
        HandleState state = handle.state();
        if (state.acceptor != null) {
            Vector<Obj> backlog = state.backlog;
            if (state.bound != null) {
                Ports.remove(state.bound.port(), handle);
            }
            handle.edit().acceptor = null;
            handle.edit().backlog = Vector.empty();
            handle.watch();
            backlog.forEach(end -> Endpoint.close(vm, end, true));
        }
    }

    /** The kernel completes the handshake by itself; each side hears of it in a later poll. */
    public @Nullable Errno connect(Address target, Completion completion) {
        HandleState state = handle.state();
        if (state.connect != null) {
            return Errno.EALREADY;
        }
        if (state.end != null || state.acceptor != null) {
            throw vm.notModelled("connecting a socket that is connected");
        }
        if (handle.isClosing() || (state.bound != null && state.bound.isSix() != target.isSix())) {
            return handle.isClosing() || state.bound == null || state.bound.isSix() ? Errno.EINVAL : Errno.EAFNOSUPPORT;
        }
        handle.edit().connect = completion;
        if (state.delayedError != null) {
            handle.defer(Visit.Stage.CONNECT);
            return null;
        }
        handle.set(Flag.READABLE, true);
        handle.set(Flag.WRITABLE, true);
        Address destination = target.destination();
        for (SocketHandle server : Ports.listenersAt(vm, target.port())
                .find(listener -> listener.connecting().covers(destination))) {
            Address source = source(target);
            Address bound = requireNonNull(server.state().bound);
            join(
                    server,
                    new Endpoint(target.seeing(source), target.seeing(destination)),
                    new Endpoint(bound.seeing(destination), bound.seeing(source)));
        }
        handle.request(Visit.Stage.CONNECT);
        return null;
    }

    private Address source(Address target) {
        Address bound = handle.state().bound;
        if (bound == null) {
            return new Address(target.source(), Ports.free(vm));
        }
        return bound.isWildcard() ? new Address(target.source(), bound.port()) : bound.unmapped();
    }

    /** Makes a connection of two new ends, and leaves the server's waiting to be accepted. */
    void join(SocketHandle server, Endpoint ours, Endpoint theirs) {
        if (server.state().backlog.size() > BACKLOG) {
            throw vm.notModelled("more than " + BACKLOG + " connections that wait to be accepted");
        }
        Obj end = vm.create(null, ours);
        theirs.peer = end;
        Obj peer = vm.create(null, theirs);
        vm.edit(end, Endpoint.class).peer = peer;
        server.edit().backlog = server.state().backlog.append(peer);
        server.watch();
        own(end);
    }

    private void own(Obj end) {
        vm.edit(end, Endpoint.class).owner = handle.object();
        handle.edit().end = end;
        handle.set(Flag.READABLE, true);
        handle.set(Flag.WRITABLE, true);
        if (handle.family() == Family.TCP) {
            handle.setNoDelay(handle.is(Flag.NO_DELAY));
        }
    }

    /** uv__stream_connect. */
    void finishConnect() {
        HandleState state = handle.edit();
        Completion completion = requireNonNull(state.connect);
        Errno failure = state.end != null
                ? Endpoint.takeError(vm, state.end)
                : state.delayedError != null ? state.delayedError : Errno.ECONNREFUSED;
        state.connect = null;
        state.delayedError = null;
        handle.watch();
        completion.complete(vm, failure);
    }

    /** libuv 1.39 accepts all that wait in one visit; later ones accept one in each poll (uv__server_io). */
    void accept() {
        HandleState state = handle.edit();
        if (state.acceptor == null || state.backlog.isEmpty()) {
            return;
        }
        Obj end = state.backlog.head();
        state.backlog = state.backlog.tail();
        if (vm.engine().since(20)) {
            handle.watch();
        } else if (state.backlog.nonEmpty()) {
            new Visit(handle.object(), Visit.Stage.ACCEPT).follow(vm);
        }
        SocketHandle client = state.acceptor.newClient(handle);
        client.connecting().own(end);
        state.acceptor.accepted(handle, client);
    }
}

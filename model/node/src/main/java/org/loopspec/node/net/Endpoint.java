package org.loopspec.node.net;

import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.node.lib.buffer.Encoding;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.Embedding;

/** The kernel's end of a TCP connection, as Linux behaves on loopback. */
final class Endpoint implements Slots {
    /** With less than this waiting, no write blocks and no stream pushes back. */
    static final int CAPACITY = 16_383;

    final Address local;
    final Address remote;

    /** The other end, until this one is closed. */
    @Nullable
    Obj peer;

    /** The socket, once the connection has been accepted. */
    @Nullable
    Obj owner;

    /** What has been sent here and not read: one segment for each write, in Latin-1. */
    Vector<String> inbox = Vector.empty();

    boolean gotFin;
    boolean sentFin;
    boolean isReset;
    /** Whether the peer sends each write at once, which Nagle's algorithm does not. */
    boolean arrivesAtOnce;

    /** What the next call will fail with. */
    @Nullable
    Errno error;

    Endpoint(Address local, Address remote) {
        this.local = local;
        this.remote = remote;
    }

    static Endpoint of(Vm vm, Obj end) {
        return vm.require(end, Endpoint.class);
    }

    boolean isReady() {
        return inbox.nonEmpty() || gotFin || isReset;
    }

    /** Gives the error, or null. Writing to a closed peer succeeds once, and is answered with a reset. */
    static @Nullable Errno send(Vm vm, Obj end, byte[] bytes) {
        Endpoint self = of(vm, end);
        if (self.isReset || self.peer == null) {
            Errno failure = self.error == null ? Errno.EPIPE : self.error;
            vm.edit(end, Endpoint.class).error = null;
            return failure;
        }
        if (bytes.length > 0 && of(vm, self.peer).peer == null) {
            reset(vm, end);
        } else if (bytes.length > 0) {
            Endpoint other = vm.edit(self.peer, Endpoint.class);
            other.inbox = other.inbox.append(Encoding.LATIN1.decode(bytes));
            requireRoom(vm, other.inbox.map(String::length).sum().longValue());
            other.wake(vm);
        }
        return null;
    }

    static void requireRoom(Vm vm, long waiting) {
        if (waiting > CAPACITY) {
            throw vm.notModelled("a socket with 16 KB or more waiting");
        }
    }

    /** Reads what has arrived. A small write waits until the one before is acknowledged, so that is a choice. */
    static byte[] receive(Vm vm, Obj end) {
        Endpoint self = vm.edit(end, Endpoint.class);
        int all = self.inbox.size();
        int held = all < 2 || self.gotFin || self.arrivesAtOnce
                ? 0
                : Embedding.of(vm).decide(new BindingChoice.Segments(all));
        String bytes = self.inbox.dropRight(held).mkString();
        self.inbox = self.inbox.takeRight(held);
        return Encoding.LATIN1.encode(bytes);
    }

    static void shutDown(Vm vm, Obj end) {
        Endpoint self = vm.edit(end, Endpoint.class);
        self.sentFin = true;
        if (self.peer != null && !self.isReset) {
            Endpoint other = vm.edit(self.peer, Endpoint.class);
            other.gotFin = true;
            other.wake(vm);
        }
    }

    /** Closing with data unread, or before the connection was accepted, resets the peer. */
    static void close(Vm vm, Obj end) {
        Endpoint self = of(vm, end);
        if (self.peer != null && (self.inbox.nonEmpty() || self.owner == null)) {
            reset(vm, self.peer);
        } else {
            shutDown(vm, end);
        }
        self = vm.edit(end, Endpoint.class);
        self.peer = null;
        self.owner = null;
        self.inbox = Vector.empty();
    }

    private static void reset(Vm vm, Obj end) {
        Endpoint self = vm.edit(end, Endpoint.class);
        self.isReset = true;
        self.error = self.gotFin ? Errno.EPIPE : Errno.ECONNRESET;
        self.wake(vm);
    }

    private void wake(Vm vm) {
        if (owner != null) {
            new Socket(vm, owner).watchForNews();
        }
    }

    @Override
    public Endpoint copy() {
        Endpoint copy = new Endpoint(local, remote);
        copy.peer = peer;
        copy.owner = owner;
        copy.inbox = inbox;
        copy.gotFin = gotFin;
        copy.sentFin = sentFin;
        copy.isReset = isReset;
        copy.arrivesAtOnce = arrivesAtOnce;
        copy.error = error;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        local.trace(tracer);
        remote.trace(tracer);
        tracer.value(peer);
        tracer.value(owner);
        inbox.forEach(tracer::text);
        tracer.text(null);
        tracer.flag(gotFin);
        tracer.flag(sentFin);
        tracer.flag(isReset);
        tracer.flag(arrivesAtOnce);
        tracer.text(error == null ? null : error.name());
    }
}

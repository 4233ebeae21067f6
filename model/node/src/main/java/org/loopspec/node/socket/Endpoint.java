package org.loopspec.node.socket;

import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.BindingChoice;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.Embedding;

/** The kernel's end of a connection, as Linux behaves on one machine. Bytes are held as Latin-1 text. */
final class Endpoint implements Slots {
    /** Beyond this many, the sender may have to wait for the receiver's window to open. */
    private static final int FIRST_WINDOW = 32_741;

    /** Both are null for a Unix socket. */
    final @Nullable Address local;

    final @Nullable Address remote;

    /** The other end, until this one is closed. */
    @Nullable
    Obj peer;

    /** The handle, once the connection has been accepted. */
    @Nullable
    Obj owner;

    /** What has been sent here and not read: one segment for each write. */
    private Vector<String> inbox = Vector.empty();

    /** The size of the inbox in bytes. */
    int waiting;

    /** Whether more has been waiting, since the inbox was last empty, than surely travels at once. */
    boolean isCongested;

    boolean gotFin;
    boolean sentFin;

    /** Whether the connection is broken both ways. */
    boolean isReset;
    /** Whether the peer sends each write at once, which Nagle's algorithm does not. */
    boolean arrivesAtOnce;

    /** What the next call will fail with. */
    @Nullable
    Errno error;

    Endpoint(@Nullable Address local, @Nullable Address remote) {
        this.local = local;
        this.remote = remote;
    }

    static Endpoint ofUnixSocket() {
        Endpoint end = new Endpoint(null, null);
        end.arrivesAtOnce = true;
        return end;
    }

    Family family() {
        return local == null ? Family.UNIX : Family.TCP;
    }

    static Endpoint of(Vm vm, Obj end) {
        return vm.require(end, Endpoint.class);
    }

    boolean hasData() {
        return waiting > 0;
    }

    /** {@code POLLIN}. */
    boolean isReadable() {
        return hasData() || gotFin || isReset;
    }

    /** {@code POLLOUT} or {@code POLLERR}. */
    boolean isWritable(Vm vm) {
        return isReset || peer == null || of(vm, peer).waiting <= family().lowWaterMark;
    }

    /** {@code POLLHUP}: nothing more can pass either way. */
    boolean isHungUp() {
        return isReset || (gotFin && sentFin);
    }

    /** Gives the pending error, and forgets it. */
    static @Nullable Errno takeError(Vm vm, Obj end) {
        Errno error = of(vm, end).error;
        if (error != null) {
            vm.edit(end, Endpoint.class).error = null;
        }
        return error;
    }

    /** Why nothing can be sent, or null. */
    static @Nullable Errno sendFailure(Vm vm, Obj end) {
        if (!of(vm, end).isReset) {
            return null;
        }
        Errno error = of(vm, end).family() == Family.TCP ? takeError(vm, end) : null;
        return error == null ? Errno.EPIPE : error;
    }

    /** Gives how many bytes the kernel took. Writing to a closed TCP peer succeeds once, and is answered with a reset. */
    static int send(Vm vm, Obj end, String bytes) {
        Obj peer = of(vm, end).peer;
        if (bytes.isEmpty() || peer == null) {
            return 0;
        }
        int waiting = of(vm, peer).waiting;
        Family family = of(vm, peer).family();
        int taken = Math.min(bytes.length(), family.capacity - waiting);
        boolean isClosed = of(vm, peer).peer == null;
        if (!family.surelyHolds(waiting + taken, of(vm, peer).inbox.size() + 1)
                && !(isClosed && bytes.length() > 2 * family.capacity)) {
            Embedding.of(vm).sampled("how much the kernel takes of a large write");
        }
        if (isClosed) {
            reset(vm, end);
        } else if (taken > 0) {
            Endpoint other = vm.edit(peer, Endpoint.class);
            other.inbox = other.inbox.append(bytes.substring(0, taken));
            other.waiting += taken;
            other.isCongested |= family == Family.TCP && other.waiting > FIRST_WINDOW;
            other.wake(vm);
        }
        return taken;
    }

    /** Reads up to so many of the bytes that have arrived. */
    static String receive(Vm vm, Obj end, int most) {
        int arrived = of(vm, end).arrived(vm, most);
        Endpoint self = vm.edit(end, Endpoint.class);
        boolean blocksWriter = self.waiting > self.family().lowWaterMark;
        StringBuilder bytes = new StringBuilder();
        for (int i = 0; i < arrived && bytes.length() < most; i++) {
            String segment = self.inbox.head();
            int taken = Math.min(segment.length(), most - bytes.length());
            bytes.append(segment, 0, taken);
            self.inbox = taken == segment.length() ? self.inbox.tail() : self.inbox.update(0, segment.substring(taken));
        }
        self.waiting -= bytes.length();
        self.isCongested &= self.hasData();
        if (blocksWriter && self.peer != null) {
            of(vm, self.peer).wake(vm);
        }
        return bytes.toString();
    }

    /** How many writes have arrived. A small one waits until the one before is acknowledged, so that is a choice. */
    private int arrived(Vm vm, int most) {
        int all = inbox.size();
        if (all < 2 || gotFin || arrivesAtOnce || waiting > most) {
            return all;
        }
        return all - Embedding.of(vm).decide(new BindingChoice.Segments(all));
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

    /** Closing abruptly, with data unread, or before the connection was accepted, resets the peer. */
    static void close(Vm vm, Obj end, boolean abruptly) {
        Endpoint self = of(vm, end);
        boolean losesData = self.hasData() || self.owner == null;
        if (self.peer != null && self.family() == Family.UNIX) {
            hangUp(vm, self.peer, losesData);
        } else if (self.peer != null && !self.isHungUp() && (abruptly || losesData)) {
            reset(vm, self.peer);
        } else {
            shutDown(vm, end);
        }
        self = vm.edit(end, Endpoint.class);
        self.peer = null;
        self.owner = null;
        self.inbox = Vector.empty();
        self.waiting = 0;
        self.isCongested = false;
    }

    /** The peer of a Unix socket that closes can write no more, and hears of lost data before it hears of the end. */
    private static void hangUp(Vm vm, Obj end, boolean losesData) {
        Endpoint self = vm.edit(end, Endpoint.class);
        self.isReset = true;
        self.gotFin = !losesData;
        self.error = losesData ? Errno.ECONNRESET : null;
        self.wake(vm);
    }

    private static void reset(Vm vm, Obj end) {
        Endpoint self = vm.edit(end, Endpoint.class);
        self.isReset = true;
        self.error = self.gotFin ? Errno.EPIPE : Errno.ECONNRESET;
        self.wake(vm);
    }

    private void wake(Vm vm) {
        if (owner != null) {
            new SocketHandle(vm, owner).watch();
        }
    }

    @Override
    public Endpoint copy() {
        Endpoint copy = new Endpoint(local, remote);
        copy.peer = peer;
        copy.owner = owner;
        copy.inbox = inbox;
        copy.waiting = waiting;
        copy.isCongested = isCongested;
        copy.gotFin = gotFin;
        copy.sentFin = sentFin;
        copy.isReset = isReset;
        copy.arrivesAtOnce = arrivesAtOnce;
        copy.error = error;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.item(local);
        tracer.item(remote);
        tracer.value(peer);
        tracer.value(owner);
        inbox.forEach(tracer::text);
        tracer.text(null);
        tracer.integer(waiting);
        tracer.flag(isCongested);
        tracer.flag(gotFin);
        tracer.flag(sentFin);
        tracer.flag(isReset);
        tracer.flag(arrivesAtOnce);
        tracer.text(error == null ? null : error.name());
    }
}

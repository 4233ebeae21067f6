package org.loopspec.node.socket;

import io.vavr.collection.Vector;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.node.Requests;
import org.loopspec.node.library.Library;
import org.loopspec.node.socket.HandleState.Flag;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.NodeHost;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;

/**
 * A libuv handle of a socket (src/unix/stream.c): reading, keeping the loop alive, and closing. An operation
 * gives its failure, or null.
 */
public record SocketHandle(Vm vm, Obj object) {
    /** Loopback delivers within the sender's own system call. */
    static final int USUAL_MICROS = 0;

    private record Cancelled(Completion completion, Errno failure) implements Action {
        @Override
        public void run(Vm vm) {
            completion.complete(vm, failure);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(completion);
            tracer.constant(failure);
        }
    }

    /** The slots for a new handle's object. Its callbacks are shown as belonging to the given line. */
    public static Slots slots(Family family, Place place, Reader reader) {
        return new HandleState(family, place, reader);
    }

    /** The handle that a value is, or null. */
    public static @Nullable SocketHandle of(Vm vm, Value value) {
        return vm.hasSlots(value, HandleState.class) ? new SocketHandle(vm, (Obj) value) : null;
    }

    public Connecting connecting() {
        return new Connecting(vm, this);
    }

    public UnixNames unixNames() {
        return new UnixNames(vm, this);
    }

    public Family family() {
        return state().family;
    }

    public Writing writing() {
        return new Writing(vm, this);
    }

    public Place place() {
        return state().place;
    }

    public Reader reader() {
        return state().reader;
    }

    public void setReader(Reader reader) {
        edit().reader = reader;
    }

    public long bytesRead() {
        return state().bytesRead;
    }

    public boolean isClosing() {
        return is(Flag.CLOSING);
    }

    public boolean isReferenced() {
        return !is(Flag.UNREFERENCED);
    }

    public void setReferenced(boolean referenced) {
        set(Flag.UNREFERENCED, !referenced);
        watch();
    }

    public void setNoDelay(boolean on) {
        set(Flag.NO_DELAY, on);
        Endpoint end = endpoint();
        if (end != null && end.peer != null) {
            vm.edit(end.peer, Endpoint.class).arrivesAtOnce = on;
        }
    }

    public Optional<Address> localAddress() {
        Endpoint end = endpoint();
        return Optional.ofNullable(end == null ? state().bound : end.local);
    }

    /** A connection that is over has none. */
    public Optional<Address> remoteAddress() {
        return Optional.ofNullable(endpoint()).filter(end -> !end.isHungUp()).map(end -> end.remote);
    }

    public @Nullable Errno startReading() {
        Errno failure = isClosing()
                ? Errno.EINVAL
                : is(Flag.READING) ? Errno.EALREADY : is(Flag.READABLE) ? null : Errno.ENOTCONN;
        if (failure == null) {
            set(Flag.READING, true);
        }
        watch();
        return failure;
    }

    public void stopReading() {
        set(Flag.READING, false);
        watch();
    }

    /** Closes the handle, and runs the task in the close phase. */
    public void close(Task closed) {
        close(closed, false);
    }

    /** Closes it with a reset. */
    public @Nullable Errno reset(Task closed) {
        if (state().shutdown != null) {
            return Errno.EINVAL;
        }
        close(closed, true);
        return null;
    }

    private void close(Task closed, boolean abruptly) {
        HandleState before = state().copy();
        unixNames().release();
        connecting().stopListening();
        HandleState state = edit();
        state.flags.retainAll(Set.of(Flag.HOLDS_THE_LOOP, Flag.UNREFERENCED));
        state.flags.add(Flag.CLOSING);
        state.end = null;
        state.bound = null;
        state.writes = Vector.empty();
        state.connect = null;
        state.shutdown = null;
        state.request = null;
        state.deferred = null;
        watch();
        if (before.end != null) {
            Endpoint.close(vm, before.end, abruptly);
        }
        NodeHost.loop(vm).close(closed);
        cancelRequests(before);
    }

    /** They call back just before the handle does (uv__stream_destroy), and the close phase takes the last first. */
    private void cancelRequests(HandleState before) {
        if (before.request != null) {
            NodeHost.loop(vm).cancelRequest(before.request);
        }
        if (before.deferred != null) {
            NodeHost.loop(vm).cancelDeferred(before.deferred);
        }
        cancel(Visit.Stage.SHUTDOWN, before.shutdown, Errno.ECANCELED);
        for (HandleState.Write write : before.writes.reverse()) {
            cancel(Visit.Stage.WRITE, write.completion(), write.failure() == null ? Errno.ECANCELED : write.failure());
        }
        cancel(Visit.Stage.CONNECT, before.connect, Errno.ECANCELED);
    }

    private void cancel(Visit.Stage stage, @Nullable Completion completion, Errno failure) {
        if (completion != null) {
            NodeHost.loop(vm).close(task(stage, new Cancelled(completion, failure)));
        }
    }

    /** Tells the loop whether the handle keeps it alive, and whether poll has news for it. Call it after any change. */
    void watch() {
        HandleState state = state();
        boolean isActive = is(Flag.READING) || state.acceptor != null;
        boolean holds = (isActive && isReferenced()) || state.writes.nonEmpty();
        if (holds != is(Flag.HOLDS_THE_LOOP)) {
            set(Flag.HOLDS_THE_LOOP, holds);
            NodeHost.loop(vm).hold(holds ? 1 : -1);
        }
        Visit.Stage news = news();
        Task event = state.event;
        Visit.Event wanted = news == null ? null : new Visit.Event(object, isPrompt(news));
        if (event != null && (wanted == null || (wanted.isPrompt() && !wanted.equals(event.action())))) {
            edit().event = null;
            NodeHost.loop(vm).cancelRequest(event);
        }
        if (news != null && wanted != null && state().event == null) {
            Task visit = task(news, wanted);
            edit().event = visit;
            Requests.Kind kind = wanted.isPrompt() ? Requests.Kind.PROMPT_SOCKET_EVENT : Requests.Kind.SOCKET_EVENT;
            NodeHost.loop(vm).request(kind, visit, USUAL_MICROS);
        }
    }

    /**
     * Whether the very next poll is sure to see the news. Linux delivers on loopback within the sender's system call,
     * unless Nagle's algorithm or a full window holds the data back. The built-in {@code net} lets any news be late.
     */
    private boolean isPrompt(Visit.Stage news) {
        Endpoint end = endpoint();
        if (!Library.isOn(vm) || news == Visit.Stage.WRITE) {
            return false;
        }
        return news != Visit.Stage.READ
                || end == null
                || !end.hasData()
                || (!end.isCongested && (end.arrivesAtOnce || end.gotFin || end.isReset || bytesRead() == 0));
    }

    /** Where a visit by poll would begin, or null if the descriptor is not ready for anything that the handle awaits. */
    Visit.@Nullable Stage news() {
        HandleState state = state();
        Endpoint end = endpoint();
        if (end == null || state.connect != null) {
            return state.backlog.isEmpty() ? null : Visit.Stage.ACCEPT;
        }
        if (is(Flag.READING) && end.isReadable()) {
            return Visit.Stage.READ;
        }
        return writing().canGoOn() ? Visit.Stage.WRITE : null;
    }

    /** Has poll visit the handle once the descriptor is writable, which on loopback it is at once. */
    void request(Visit.Stage stage) {
        Task visit = task(stage, new Visit.Owed(object, stage));
        edit().request = visit;
        NodeHost.loop(vm)
                .request(
                        isPrompt(stage) ? Requests.Kind.PROMPT_SOCKET_REQUEST : Requests.Kind.SOCKET_REQUEST,
                        visit,
                        USUAL_MICROS);
    }

    /** Has the pending phase visit the handle, as {@code uv__io_feed} does. */
    void defer(Visit.Stage stage) {
        if (state().deferred == null) {
            Task visit = task(stage, new Visit.Owed(object, stage));
            edit().deferred = visit;
            NodeHost.loop(vm).defer(visit);
        }
    }

    Task task(Visit.Stage stage, Action action) {
        return new Task(new Label(stage.title, "", place()), action);
    }

    HandleState state() {
        return vm.require(object, HandleState.class);
    }

    HandleState edit() {
        return vm.edit(object, HandleState.class);
    }

    @Nullable
    Endpoint endpoint() {
        Obj end = state().end;
        return end == null ? null : Endpoint.of(vm, end);
    }

    boolean is(Flag flag) {
        return state().flags.contains(flag);
    }

    void set(Flag flag, boolean on) {
        if (on && !is(flag)) {
            edit().flags.add(flag);
        } else if (!on && is(flag)) {
            edit().flags.remove(flag);
        }
    }
}

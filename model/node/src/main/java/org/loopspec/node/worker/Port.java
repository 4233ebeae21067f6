package org.loopspec.node.worker;

import io.vavr.collection.Queue;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.node.library.AsyncWrap;
import org.loopspec.node.library.Library;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.worker.PortData.Message;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/**
 * One end of a channel, by its {@link PortData} (src/node_messaging.cc). The messages wait in the data, so that they
 * move with it; the loop has one delivery for each.
 */
record Port(Vm vm, Obj data) {
    /** The data of the open {@code BroadcastChannel}s, by name. */
    private static final Intrinsic GROUPS = Intrinsic.of("shared.broadcast channels", d -> d.inherits(null));

    private record Delivery(Obj data) implements Action {
        @Override
        public void run(Vm vm) {
            Port port = new Port(vm, data);
            Obj owner = port.state().owner;
            Value content = port.next();
            if (owner != null && !content.isUndefined()) {
                AsyncWrap.callback(vm, owner, vm.get(Library.binding(vm, "messaging"), "deliver"), content);
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(data);
        }
    }

    /** The handle's close callback, which is when the other end is told. A port that was transferred has no data. */
    private record Closed(Obj owner, @Nullable Obj data) implements Action {
        @Override
        public void run(Vm vm) {
            if (data != null) {
                NodeHost.loop(vm).dropPort(key(owner));
                new Port(vm, data).act("close notice", new Discarding(data));
                Threads.setOwns(vm, data, false);
            }
            AsyncWrap.callback(vm, owner, vm.get(Library.binding(vm, "messaging"), "closed"));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(owner);
            tracer.value(data);
        }
    }

    private record Posting(Obj data, Message message) implements Action {
        @Override
        public void run(Vm vm) {
            new Port(vm, data).deliver(message);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(data);
            tracer.item(message);
        }
    }

    private record Discarding(Obj data) implements Action {
        @Override
        public void run(Vm vm) {
            new Port(vm, data).discard();
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(data);
        }
    }

    static Port create(Vm vm) {
        return new Port(vm, vm.create(null, new PortData()));
    }

    PortData state() {
        return vm.require(data, PortData.class);
    }

    PortData edit() {
        return vm.edit(data, PortData.class);
    }

    void entangle(Port other) {
        edit().sibling = other.data;
        other.edit().sibling = data;
    }

    void join(Str name) {
        edit().sibling = name;
        setGroup(name, group(name).append(data));
    }

    private Vector<Obj> group(Str name) {
        return vm.get(vm.intrinsic(GROUPS), name) instanceof Obj members
                ? Vector.of(vm.elementsOf(members)).map(Obj.class::cast)
                : Vector.empty();
    }

    private void setGroup(Str name, Vector<Obj> members) {
        vm.define(vm.intrinsic(GROUPS), name, vm.newArray(members.asJava()));
    }

    /** Gives the data to a new {@code MessagePort} of the running thread. */
    void attach(Obj owner) {
        edit().owner = owner;
        Threads.setOwns(vm, data, true);
        AsyncWrap.init(vm, owner);
        NodeHost.loop(vm).openPort(key(owner));
        state().inbox.forEach(this::announce);
    }

    /** Takes the data from its owner, which closes, in order to transfer it. */
    void detach() {
        close(null);
        Threads.setOwns(vm, data, false);
        edit().owner = null;
        edit().isClosing = false;
    }

    void close() {
        close(data);
    }

    private void close(@Nullable Obj kept) {
        Obj owner = state().owner;
        if (owner != null && !state().isClosing) {
            setReferenced(false);
            edit().isClosing = true;
            if (kept == null || !NodeHost.loop(vm).isDelivering(key(owner))) {
                NodeHost.loop(vm).dropPort(key(owner));
            }
            Label label = Embedding.of(vm).label("port close", Value.UNDEFINED);
            NodeHost.loop(vm).close(new Task(label, new Closed(owner, kept)));
        }
    }

    /** No one will read from the port again: tells the other end, and those of the ports that wait in its messages. */
    void discard() {
        PortData before = state().copy();
        vm.setSlots(data, new PortData());
        if (before.sibling instanceof Str name) {
            setGroup(name, group(name).remove(data));
        } else if (before.sibling instanceof Obj sibling) {
            new Port(vm, sibling).edit().sibling = Value.UNDEFINED;
            new Port(vm, sibling).receive(Message.CLOSE);
        }
        before.inbox.forEach(this::discard);
    }

    private void discard(Message message) {
        message.ports().forEach(port -> new Port(vm, port).discard());
    }

    void setStarted(boolean started) {
        Obj owner = state().owner;
        if (owner != null) {
            NodeHost.loop(vm).startPort(key(owner), started);
        }
    }

    void setReferenced(boolean referenced) {
        if (!state().isClosing && state().isReferenced != referenced) {
            edit().isReferenced = referenced;
            NodeHost.loop(vm).hold(referenced ? 1 : -1);
        }
    }

    void post(Message message) {
        act("message", new Posting(data, message));
    }

    /** Does something to the other end, which may be another thread's. */
    private void act(String what, Action effect) {
        if (isLocal()) {
            effect.run(vm);
        } else {
            Threads.publish(vm, what, effect);
        }
    }

    private void deliver(Message message) {
        if (state().sibling instanceof Str name) {
            group(name).remove(data).forEach(member -> new Port(vm, member).receive(message));
        } else if (state().sibling instanceof Obj sibling) {
            new Port(vm, sibling).receive(message);
        } else {
            discard(message);
        }
    }

    void receive(Message message) {
        edit().inbox = state().inbox.enqueue(message);
        announce(message);
    }

    private void announce(Message message) {
        Obj owner = state().owner;
        if (owner != null) {
            boolean isClose = message.content() == null;
            Label label = Embedding.of(vm).label(isClose ? "close notice" : "message", Value.UNDEFINED);
            NodeHost.loop(vm).post(key(owner), new Task(label, new Delivery(data)), isClose);
        }
    }

    /** Whether another thread could send a message while this one runs. */
    boolean mayReceive() {
        return !NodeHost.loop(vm).isAlone() && !state().sibling.isUndefined() && !isLocal();
    }

    private boolean isLocal() {
        return state().sibling instanceof Obj sibling && Threads.owns(vm, new Port(vm, sibling));
    }

    /** Takes the oldest message before the loop delivers it. */
    Value take() {
        Obj owner = state().owner;
        if (owner != null && state().inbox.nonEmpty()) {
            NodeHost.loop(vm).takeMessage(key(owner));
        }
        return next();
    }

    /** The content of the oldest message, or undefined. The notice that the other end has closed closes this one. */
    private Value next() {
        Queue<Message> inbox = state().inbox;
        if (inbox.isEmpty()) {
            return Value.UNDEFINED;
        }
        edit().inbox = inbox.tail();
        Obj content = inbox.head().content();
        if (content == null) {
            close();
        }
        return content == null ? Value.UNDEFINED : content;
    }

    /** What the loop knows a port by. It is never called. */
    static Task key(Obj owner) {
        return Task.standingFor(owner, new Label("port", "", Place.HOST), new Closed(owner, null));
    }
}

package org.loopspec.browser.realm;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.events.Listener;
import org.loopspec.runtime.web.events.TargetBehaviour;

/** The slots of a global object: a realm, and the window or worker that it is. */
public final class Global implements Slots, TargetBehaviour {
    private final int id;
    private final int agent;
    private Address address;
    private @Nullable Obj document;
    private final EnumMap<Link, Value> links = new EnumMap<>(Link.class);
    private final EnumSet<Flag> flags = EnumSet.noneOf(Flag.class);

    /** The objects that a global refers to. */
    public enum Link {
        /** The iframe element that holds the window. */
        CONTAINER,
        PARENT,
        OPENER,
        /** The {@code Worker} object through which the worker's owner knows it. */
        WORKER,
        /** The worker's end of the channel to its owner. */
        PORT,
        /** How windows of other origins see the window. */
        REMOTE,
        /** How far its document has loaded. */
        LOADING,
        /** The changes that its agent has made to the standard built-ins, unless that is the page's. */
        BUILTINS,
        MODULES,
        IMPORT_MAP,
        HISTORY,
        NAME,
        STATUS,
        LOCATION,
        LOCAL_STORAGE,
        SESSION_STORAGE,
        /** The events whose listeners are running in its agent. */
        EVENT,
        SCHEDULER,
        TIMERS,
        FRAME_CALLBACKS,
        IDLE_CALLBACKS
    }

    /** What a global may be. */
    public enum Flag {
        CLOSED,
        DELAYING_ITS_PARENT,
        REPORTING_AN_ERROR,
        /** Its load event is over. */
        LOADED,
        /** Its user has clicked or typed. */
        ACTIVATED,
        HAS_OPENED_A_WINDOW,
        /** Another window has taken one of its interfaces, which the model shares between them. */
        HAS_LENT_AN_INTERFACE
    }

    Global(int id, int agent, Address address) {
        this.id = id;
        this.agent = agent;
        this.address = address;
    }

    public static Global of(Vm vm, Obj global) {
        return vm.require(global, Global.class);
    }

    public static Global edit(Vm vm, Obj global) {
        return vm.edit(global, Global.class);
    }

    /** The global that a method was called on. A call without one means the caller's. */
    public static Obj receiver(Vm vm, Args args) {
        if (args.thisValue().isNullish()) {
            return Browser.of(vm).global();
        }
        if (vm.slots(args.thisValue(), Global.class) == null) {
            throw vm.typeError("Illegal invocation");
        }
        return (Obj) args.thisValue();
    }

    /** An object that a global makes when it is first needed. */
    public static Obj part(Vm vm, Obj global, Link link, Supplier<Obj> make) {
        Obj part = of(vm, global).object(link);
        if (part == null) {
            part = make.get();
            edit(vm, global).link(link, part);
        }
        return part;
    }

    /** The realm's number. An agent has the number of its first realm. */
    public int id() {
        return id;
    }

    public int agent() {
        return agent;
    }

    public Address address() {
        return address;
    }

    /** Null for a worker. */
    public @Nullable Obj document() {
        return document;
    }

    public void show(Obj newDocument, Address from) {
        document = newDocument;
        address = from;
    }

    public Value value(Link link, Value otherwise) {
        return links.getOrDefault(link, otherwise);
    }

    public @Nullable Obj object(Link link) {
        return (Obj) links.get(link);
    }

    public void link(Link link, Value value) {
        if (value.isUndefined()) {
            links.remove(link);
        } else {
            links.put(link, value);
        }
    }

    public boolean is(Flag flag) {
        return flags.contains(flag);
    }

    public void set(Flag flag, boolean on) {
        if (on) {
            flags.add(flag);
        } else {
            flags.remove(flag);
        }
    }

    public boolean isClosed() {
        return is(Flag.CLOSED);
    }

    @Override
    public boolean hasSpecialErrorHandler() {
        return true;
    }

    @Override
    public void listenerAdded(Vm vm, Obj self, Listener listener) {
        if (document != null) {
            Browser.of(vm).windowListens(listener);
        }
    }

    @Override
    public Global copy() {
        Global copy = new Global(id, agent, address);
        copy.document = document;
        copy.links.putAll(links);
        copy.flags.addAll(flags);
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(id);
        tracer.integer(agent);
        tracer.item(address);
        tracer.value(document);
        for (Link link : Link.values()) {
            tracer.value(links.get(link));
        }
        for (Flag flag : Flag.values()) {
            tracer.flag(is(flag));
        }
    }
}

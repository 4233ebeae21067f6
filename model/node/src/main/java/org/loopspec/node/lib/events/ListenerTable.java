package org.loopspec.node.lib.events;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.Key;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.events.ListenerLimit;

/** An emitter's {@code _events}: under each name, one function or an array of them. */
final class ListenerTable {
    static final Str EVENTS = Str.of("_events");
    private static final Str COUNT = Str.of("_eventsCount");
    private static final Str REMOVE_LISTENER = Str.of("removeListener");
    private static final Str NEW_LISTENER = Str.of("newListener");

    private static final Native ONCE_WRAPPER = Native.of("bound onceWrapper", 0, (vm, args) -> {
                Obj fired = args.capturedObject(3);
                if (vm.toBoolean(vm.unbox(fired))) {
                    return Value.UNDEFINED;
                }
                vm.invoke(args.captured(0), REMOVE_LISTENER, args.captured(1), args.callee());
                vm.setBox(fired, Value.TRUE);
                return vm.call(args.captured(2), args.captured(0), args.from(0));
            })
            .passingFrom(0);

    private ListenerTable() {}

    /** A fresh list of the listeners, with those added by {@code once} still wrapped. */
    static List<Value> raw(Vm vm, Value emitter, Value name) {
        Value entry = entry(vm, emitter, name);
        if (entry.isUndefined()) {
            return new ArrayList<>();
        }
        return new ArrayList<>(vm.isCallable(entry) ? List.of(entry) : List.of(vm.elementsOf(entry)));
    }

    static boolean has(Vm vm, Value emitter, Value name) {
        return !entry(vm, emitter, name).isUndefined();
    }

    static List<Key> names(Vm vm, Value emitter) {
        return vm.get(emitter, EVENTS) instanceof Obj table ? vm.ownKeys(table) : List.of();
    }

    static Value unwrap(Vm vm, Value raw) {
        Value original = vm.get(raw, "listener");
        return vm.isCallable(original) ? original : raw;
    }

    static boolean matches(Vm vm, Value raw, Value listener) {
        return raw.equals(listener) || unwrap(vm, raw).equals(listener);
    }

    static Value limit(Vm vm, Value emitter) {
        Value own = vm.get(emitter, "_maxListeners");
        return own.isUndefined() ? ListenerLimit.byDefault(vm) : own;
    }

    static void clear(Vm vm, Value emitter) {
        vm.set(emitter, EVENTS, vm.create(null, null));
        vm.set(emitter, COUNT, Num.of(0));
    }

    static Value add(Vm vm, Args args, boolean first) {
        Value emitter = args.thisValue();
        Value name = args.get(0);
        Obj listener = Validate.function(vm, args.get(1), "listener");
        if (has(vm, emitter, NEW_LISTENER)) {
            vm.invoke(emitter, "emit", NEW_LISTENER, name, unwrap(vm, listener));
        }
        List<Value> listeners = raw(vm, emitter, name);
        listeners.add(first ? 0 : listeners.size(), listener);
        store(vm, emitter, name, listeners);
        if (listeners.size() > 1) {
            warnOfLeak(vm, emitter, name, listeners.size());
        }
        return emitter;
    }

    static Value addOnce(Vm vm, Args args, String method) {
        Obj listener = Validate.function(vm, args.get(1), "listener");
        Obj wrapper = vm.closure(ONCE_WRAPPER, args.thisValue(), args.get(0), listener, vm.box(Value.FALSE));
        vm.define(wrapper, "listener", listener);
        vm.invoke(args.thisValue(), method, args.get(0), wrapper);
        return args.thisValue();
    }

    static Value remove(Vm vm, Args args) {
        Value emitter = args.thisValue();
        Obj listener = Validate.function(vm, args.get(1), "listener");
        List<Value> listeners = raw(vm, emitter, args.get(0));
        int position = listeners.size() - 1;
        while (position >= 0 && !matches(vm, listeners.get(position), listener)) {
            position--;
        }
        if (position >= 0) {
            listeners.remove(position);
            store(vm, emitter, args.get(0), listeners);
            if (has(vm, emitter, REMOVE_LISTENER)) {
                vm.invoke(
                        emitter,
                        "emit",
                        REMOVE_LISTENER,
                        args.get(0),
                        listeners.isEmpty() ? unwrap(vm, listener) : listener);
            }
        }
        return emitter;
    }

    static Value removeAll(Vm vm, Args args) {
        Value emitter = args.thisValue();
        boolean watched = has(vm, emitter, REMOVE_LISTENER);
        if (args.count() == 0) {
            if (watched) {
                List<Key> names = new ArrayList<>(names(vm, emitter));
                names.remove(REMOVE_LISTENER);
                names.add(REMOVE_LISTENER);
                names.forEach(name -> vm.invoke(emitter, "removeAllListeners", name));
            }
            clear(vm, emitter);
        } else if (watched) {
            List<Value> listeners = raw(vm, emitter, args.get(0));
            Collections.reverse(listeners);
            listeners.forEach(listener -> vm.invoke(emitter, REMOVE_LISTENER, args.get(0), listener));
        } else {
            store(vm, emitter, args.get(0), List.of());
        }
        return emitter;
    }

    private static Value entry(Vm vm, Value emitter, Value name) {
        return vm.get(emitter, EVENTS) instanceof Obj table ? vm.get(table, vm.toKey(name)) : Value.UNDEFINED;
    }

    private static void store(Vm vm, Value emitter, Value name, List<Value> listeners) {
        if (!(vm.get(emitter, EVENTS) instanceof Obj)) {
            clear(vm, emitter);
        }
        Obj table = (Obj) vm.get(emitter, EVENTS);
        Value old = entry(vm, emitter, name);
        if (listeners.isEmpty()) {
            vm.delete(table, vm.toKey(name));
        } else if (listeners.size() == 1) {
            vm.set(table, vm.toKey(name), listeners.get(0));
        } else {
            Obj array = vm.newArray(listeners);
            if (vm.toBoolean(Validate.option(vm, old, "warned"))) {
                vm.set(array, "warned", Value.TRUE);
            }
            vm.set(table, vm.toKey(name), array);
        }
        if (listeners.isEmpty() != old.isUndefined()) {
            vm.set(emitter, COUNT, Num.of(vm.toNumber(vm.get(emitter, COUNT)) + (listeners.isEmpty() ? -1 : 1)));
        }
    }

    private static void warnOfLeak(Vm vm, Value emitter, Value name, int count) {
        Value limit = limit(vm, emitter);
        Value array = entry(vm, emitter, name);
        if (ListenerLimit.isExceeded(vm, limit, count) && !vm.toBoolean(vm.get(array, "warned"))) {
            vm.set(array, "warned", Value.TRUE);
            ListenerLimit.warn(vm, emitter, name, count, limit);
        }
    }
}

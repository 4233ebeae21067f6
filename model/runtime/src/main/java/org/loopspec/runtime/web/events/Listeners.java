package org.loopspec.runtime.web.events;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The event listener list of a target. It hangs on a hidden key, so a target's slots are free for its own use. */
public final class Listeners {
    private static final Symbol KEY = Symbol.hidden("event listeners");

    private record Registrations(List<Obj> all) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.values(all);
        }
    }

    private Listeners() {}

    /** The listeners for one type of event, oldest first. */
    public static List<Listener> of(Vm vm, Obj target, String type) {
        List<Listener> listeners = new ArrayList<>();
        for (Obj registration : registrations(vm, target, type)) {
            listeners.add(read(vm, registration));
        }
        return listeners;
    }

    /** The types of event that have a listener. */
    public static Set<String> types(Vm vm, Obj target) {
        Set<String> types = new LinkedHashSet<>();
        for (Obj registration : all(vm, target)) {
            types.add(read(vm, registration).type());
        }
        return types;
    }

    /** Adds a listener unless the target has the same one. */
    public static void add(Vm vm, Obj target, Listener listener) {
        if (listener.kind() == Listener.Kind.HANDLER
                || find(vm, target, listener.type(), listener.callback(), listener.capture()) == null) {
            List<Obj> all = new ArrayList<>(all(vm, target));
            all.add(vm.create(null, listener));
            store(vm, target, all);
            if (!vm.engine().isBrowser()) {
                ListenerLimit.check(vm, target, listener.type());
            }
            TargetBehaviour.of(vm, target).listenerAdded(vm, target, listener);
        }
    }

    public static void remove(Vm vm, Obj target, String type, Value callback, boolean capture) {
        Obj registration = find(vm, target, type, callback, capture);
        if (registration != null) {
            remove(vm, target, registration);
        }
    }

    /** Node's {@code removeAllListeners}, which does not tell the target. */
    public static void removeAll(Vm vm, Obj target, String type) {
        List<Obj> all = new ArrayList<>(all(vm, target));
        all.removeAll(registrations(vm, target, type));
        store(vm, target, all);
    }

    static void remove(Vm vm, Obj target, Obj registration) {
        List<Obj> all = new ArrayList<>(all(vm, target));
        all.remove(registration);
        store(vm, target, all);
        TargetBehaviour.of(vm, target).listenerRemoved(vm, target, read(vm, registration));
    }

    static List<Obj> registrations(Vm vm, Obj target, String type) {
        List<Obj> found = new ArrayList<>();
        for (Obj registration : all(vm, target)) {
            if (read(vm, registration).type().equals(type)) {
                found.add(registration);
            }
        }
        return found;
    }

    static Listener read(Vm vm, Obj registration) {
        return vm.require(registration, Listener.class);
    }

    private static @Nullable Obj find(Vm vm, Obj target, String type, Value callback, boolean capture) {
        for (Obj registration : all(vm, target)) {
            if (read(vm, registration).matches(type, callback, capture)) {
                return registration;
            }
        }
        return null;
    }

    private static List<Obj> all(Vm vm, Obj target) {
        Registrations list = vm.slots(vm.get(target, KEY), Registrations.class);
        return list == null ? List.of() : list.all;
    }

    private static void store(Vm vm, Obj target, List<Obj> all) {
        if (all.isEmpty()) {
            vm.delete(target, KEY);
        } else {
            vm.define(target, KEY, vm.create(null, new Registrations(all)));
        }
    }
}

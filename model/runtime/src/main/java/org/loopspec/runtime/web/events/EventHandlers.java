package org.loopspec.runtime.web.events;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Event handler attributes, such as {@code onclick} (HTML, 8.1.8). */
public final class EventHandlers {
    private EventHandlers() {}

    /** Declares {@code on<type>} for each type. */
    public static void declare(Declaration d, String... types) {
        for (String type : types) {
            d.accessor("on".concat(type), (vm, args) -> get(vm, EventTarget.receiver(vm, args), type), (vm, args) -> {
                set(vm, EventTarget.receiver(vm, args), type, args.get(0));
                return Value.UNDEFINED;
            });
        }
    }

    public static Value get(Vm vm, Obj target, String type) {
        Obj registration = find(vm, target, type);
        return registration == null
                ? Value.NULL
                : Listeners.read(vm, registration).callback();
    }

    /** A new handler keeps the place of the last. Under Node the place is kept even while the handler is null. */
    public static void set(Vm vm, Obj target, String type, Value handler) {
        Value callback = handler instanceof Obj ? handler : Value.NULL;
        Listener listener = Listener.of(type, callback, Listener.Kind.HANDLER, false);
        Obj registration = find(vm, target, type);
        boolean dropped = vm.engine().isBrowser() && callback.isNullish();
        if (registration == null) {
            if (!dropped) {
                Listeners.add(vm, target, listener);
            }
        } else if (dropped) {
            Listeners.remove(vm, target, registration);
        } else {
            replace(vm, target, registration, listener);
        }
    }

    private static void replace(Vm vm, Obj target, Obj registration, Listener listener) {
        Listener old = Listeners.read(vm, registration);
        vm.setSlots(registration, listener);
        if (old.callback().isNullish() && !listener.callback().isNullish()) {
            TargetBehaviour.of(vm, target).listenerAdded(vm, target, listener);
        } else if (!old.callback().isNullish() && listener.callback().isNullish()) {
            TargetBehaviour.of(vm, target).listenerRemoved(vm, target, old);
        }
    }

    /** The standard's "event handler processing algorithm". */
    static void process(Vm vm, Obj target, Value handler, Obj event) {
        EventState state = EventState.of(vm, event);
        boolean special = state.type.equals("error")
                && state.fields.containsKey("lineno")
                && TargetBehaviour.of(vm, target).hasSpecialErrorHandler();
        Value result = special
                ? vm.call(
                        handler,
                        target,
                        state.field("message"),
                        state.field("filename"),
                        state.field("lineno"),
                        state.field("colno"),
                        state.field("error"))
                : vm.call(handler, target, event);
        if (result.equals(Bool.of(special))) {
            vm.edit(event, EventState.class).cancel();
        }
    }

    private static @Nullable Obj find(Vm vm, Obj target, String type) {
        for (Obj registration : Listeners.registrations(vm, target, type)) {
            if (Listeners.read(vm, registration).kind() == Listener.Kind.HANDLER) {
                return registration;
            }
        }
        return null;
    }
}

package org.loopspec.runtime.web.events;

import java.util.List;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Ticks;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.events.EventState.Flag;

/**
 * Node's dispatch (lib/internal/event_target.js). It has no phases, reads the list as it goes, and throws from a tick
 * whatever a listener throws or rejects with.
 */
final class NodeDispatch {
    private static final Native THROW = Native.of("", 0, (vm, args) -> {
        throw vm.thrown(args.get(0));
    });
    private static final Native IGNORE = Native.of("", 0, (vm, args) -> Value.UNDEFINED);

    private NodeDispatch() {}

    static void run(Vm vm, Obj target, Obj event) {
        EventState state = vm.edit(event, EventState.class);
        state.set(Flag.DISPATCHING, true);
        state.target = target;
        state.currentTarget = target;
        state.path = List.of(target);
        state.phase = EventState.AT_TARGET;
        String type = state.type;
        List<Obj> waiting = Listeners.registrations(vm, target, type);
        while (!waiting.isEmpty()) {
            List<Obj> present = Listeners.registrations(vm, target, type);
            Obj registration = waiting.get(0);
            int position = present.indexOf(registration);
            waiting = position < 0 ? waiting.subList(1, waiting.size()) : present.subList(position + 1, present.size());
            if (position >= 0) {
                visit(vm, target, event, registration);
            }
        }
        vm.edit(event, EventState.class).leave();
    }

    private static void visit(Vm vm, Obj target, Obj event, Obj registration) {
        Listener listener = Listeners.read(vm, registration);
        if (EventState.of(vm, event).is(Flag.STOPPED_IMMEDIATELY) && listener.kind() != Listener.Kind.INTERNAL) {
            return;
        }
        if (listener.once()) {
            Listeners.remove(vm, target, registration);
        }
        vm.edit(event, EventState.class)
                .set(Flag.IN_PASSIVE_LISTENER, listener.passive() && vm.engine().since(22));
        try {
            Value result = call(vm, target, event, listener);
            if (listener.kind() != Listener.Kind.NODE_STYLE) {
                // So only the first listener sees a currentTarget.
                vm.edit(event, EventState.class).leave();
            }
            Value then = Validate.option(vm, result, "then");
            if (vm.isCallable(then)) {
                vm.call(then, result, Value.UNDEFINED, Ticks.deferring(vm, vm.closure(THROW)));
            }
        } catch (Thrown thrown) {
            Ticks.queue(vm, vm.closure(THROW), thrown.value());
        }
        vm.edit(event, EventState.class).set(Flag.IN_PASSIVE_LISTENER, false);
    }

    private static Value call(Vm vm, Obj target, Obj event, Listener listener) {
        if (vm.isCallable(listener.callback())) {
            EventState state = EventState.of(vm, event);
            Value value = state.field(state.fields.containsKey("data") ? "data" : "detail");
            Value plain = vm.hasOwn(event, NodeEventTarget.EMITTED) ? vm.get(event, NodeEventTarget.EMITTED) : value;
            return vm.call(listener.callback(), target, listener.kind() == Listener.Kind.NODE_STYLE ? plain : event);
        }
        return listener.kind() == Listener.Kind.HANDLER ? Value.UNDEFINED : handleEvent(vm, listener.callback(), event);
    }

    /** Node calls {@code handleEvent} from an async function that awaits it. */
    private static Value handleEvent(Vm vm, Value handler, Obj event) {
        try {
            Value method = vm.get(handler, "handleEvent");
            return vm.toBoolean(method)
                    ? Async.after(vm, vm.call(method, handler, event), vm.closure(IGNORE), Value.UNDEFINED)
                    : Value.UNDEFINED;
        } catch (Thrown thrown) {
            return vm.rejectedPromise(thrown.value());
        }
    }
}

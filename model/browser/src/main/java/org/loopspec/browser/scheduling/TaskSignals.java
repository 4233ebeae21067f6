package org.loopspec.browser.scheduling;

import java.util.Map;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.AbortSignal;
import org.loopspec.runtime.web.events.Dispatch;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.events.EventState;

/** {@code TaskController} and {@code TaskSignal}: abort signals with a priority that can change. */
public final class TaskSignals {
    public static final EventClass CHANGE_EVENT =
            EventClass.EVENT.extend("TaskPriorityChangeEvent", new EventClass.Field("previousPriority", Str.EMPTY));

    public static final Intrinsic SIGNAL = Intrinsic.of("TaskSignal", d -> {
        WebIdl.sealed(d, "TaskSignal", TaskSignals.SIGNAL_PROTOTYPE);
        d.inherits(AbortSignal.CONSTRUCTOR);
        d.unmodelled("any");
    });

    private static final Intrinsic SIGNAL_PROTOTYPE = Intrinsic.of("TaskSignal.prototype", d -> {
        d.inherits(AbortSignal.PROTOTYPE);
        WebIdl.prototype(d, "TaskSignal", SIGNAL);
        d.getter("priority", (vm, args) -> vm.get(args.thisValue(), TaskSignals.PRIORITY));
        EventHandlers.declare(d, "prioritychange");
    });

    public static final Intrinsic CONTROLLER = Intrinsic.of("TaskController", d -> {
        WebIdl.constructor(d, "TaskController", 0, TaskSignals.CONTROLLER_PROTOTYPE, TaskSignals::construct);
        d.inherits(AbortSignal.CONTROLLER);
    });

    private static final Intrinsic CONTROLLER_PROTOTYPE = Intrinsic.of("TaskController.prototype", d -> {
        d.inherits(AbortSignal.CONTROLLER_PROTOTYPE);
        WebIdl.prototype(d, "TaskController", CONTROLLER);
        d.method("setPriority", 1, TaskSignals::setPriority);
    });

    private static final Symbol PRIORITY = Symbol.hidden("task signal priority");
    private static final Symbol CHANGING = Symbol.hidden("task signal priority changing");

    private TaskSignals() {}

    static boolean is(Vm vm, Obj signal) {
        return vm.hasOwn(signal, PRIORITY);
    }

    static Priority priority(Vm vm, Obj signal) {
        return Priority.of(vm, vm.get(signal, PRIORITY));
    }

    private static Value construct(Vm vm, Args args) {
        Value named = Validate.option(vm, args.get(0), "priority");
        Obj signal = AbortSignal.create(vm, SIGNAL_PROTOTYPE);
        vm.define(signal, PRIORITY, (named.isUndefined() ? Priority.USER_VISIBLE : Priority.of(vm, named)).text());
        return vm.newInstance(args, CONTROLLER_PROTOTYPE, new AbortSignal.Controller(signal));
    }

    private static Value setPriority(Vm vm, Args args) {
        Obj signal = Receiver.slots(vm, args, AbortSignal.Controller.class, "TaskController")
                .signal();
        Priority next = Priority.of(vm, args.get(0));
        if (vm.hasOwn(signal, CHANGING)) {
            throw DomException.error(
                    vm, "NotAllowedError", "Cannot change priority when a prioritychange event is in progress.");
        }
        Priority previous = priority(vm, signal);
        if (next != previous) {
            vm.define(signal, PRIORITY, next.text());
            vm.define(signal, CHANGING, Value.TRUE);
            Scheduler.rerank(vm);
            Map<String, Value> fields = Map.of("previousPriority", previous.text());
            Dispatch.now(vm, signal, CHANGE_EVENT.create(vm, "prioritychange", fields, EventState.Flag.TRUSTED));
            vm.delete(signal, CHANGING);
        }
        return Value.UNDEFINED;
    }
}

package org.loopspec.runtime.web.events;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.CustomInspection;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.WebIdl;

/** {@code AbortSignal} and {@code AbortController} (DOM, 3). */
public final class AbortSignal {
    private static final long LONGEST_TIMEOUT = 0xFFFF_FFFFL;

    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("AbortSignal", d -> {
        WebIdl.constructor(d, "AbortSignal", 0, AbortSignal.PROTOTYPE, (vm, args) -> {
            throw NodeErrors.illegalConstructor(vm);
        });
        d.inherits(EventTarget.CONSTRUCTOR);
        d.method("abort", 0, (vm, args) -> {
            Obj signal = create(vm, AbortSignal.PROTOTYPE);
            abort(vm, signal, args.get(0));
            return signal;
        });
        d.method("timeout", 1, AbortSignal::timeout);
        d.method("any", 1, (vm, args) -> {
            Plain.require(vm, vm.isArray(args.get(0)), "AbortSignal.any");
            return any(vm, vm.toList(args.get(0)));
        });
    });
    public static final Intrinsic PROTOTYPE = Intrinsic.of("AbortSignal.prototype", d -> {
        d.inherits(EventTarget.PROTOTYPE);
        WebIdl.prototype(d, "AbortSignal", CONSTRUCTOR);
        d.getter("aborted", (vm, args) -> Bool.of(!reason(vm, args).isUndefined()));
        d.getter("reason", AbortSignal::reason);
        d.method("throwIfAborted", 0, (vm, args) -> {
            if (!reason(vm, args).isUndefined()) {
                throw vm.thrown(reason(vm, args));
            }
            return Value.UNDEFINED;
        });
        EventHandlers.declare(d, "abort");
        CustomInspection.showing(d, "aborted");
    });
    public static final Intrinsic CONTROLLER = Intrinsic.of(
            "AbortController",
            d -> WebIdl.constructor(
                    d,
                    "AbortController",
                    0,
                    AbortSignal.CONTROLLER_PROTOTYPE,
                    (vm, args) -> vm.newInstance(
                            args, AbortSignal.CONTROLLER_PROTOTYPE, new Controller(create(vm, PROTOTYPE)))));
    public static final Intrinsic CONTROLLER_PROTOTYPE = Intrinsic.of("AbortController.prototype", d -> {
        WebIdl.prototype(d, "AbortController", CONTROLLER);
        d.getter("signal", AbortSignal::controlled);
        d.method("abort", 0, (vm, args) -> {
            abort(vm, controlled(vm, args), args.get(0));
            return Value.UNDEFINED;
        });
        CustomInspection.showing(d, "signal");
    });

    private static final Native TIME_OUT = Native.of("", 0, (vm, args) -> {
        String message = vm.engine().isBrowser() ? "signal timed out" : "The operation was aborted due to timeout";
        abort(vm, args.capturedObject(0), DomException.create(vm, "TimeoutError", message));
        return Value.UNDEFINED;
    });

    private static final Native REJECT = Native.of("", 0, (vm, args) -> {
        vm.rejectPromise(args.capturedObject(1), reason(vm, args.capturedObject(0)));
        return Value.UNDEFINED;
    });

    /** The slots of a controller. */
    public record Controller(Obj signal) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(signal);
        }
    }

    private static final class State implements Slots {
        /** Undefined until the signal is aborted. */
        Value reason = Value.UNDEFINED;

        final List<Obj> algorithms = new ArrayList<>();
        final List<Obj> sources = new ArrayList<>();
        final List<Obj> dependents = new ArrayList<>();

        @Override
        public State copy() {
            State copy = new State();
            copy.reason = reason;
            copy.algorithms.addAll(algorithms);
            copy.sources.addAll(sources);
            copy.dependents.addAll(dependents);
            return copy;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(reason);
            tracer.values(algorithms);
            tracer.values(sources);
            tracer.values(dependents);
        }
    }

    private AbortSignal() {}

    /** A signal whose prototype is {@link #PROTOTYPE} or inherits from it. */
    public static Obj create(Vm vm, Intrinsic prototype) {
        return vm.newObject(prototype, new State());
    }

    public static boolean is(Vm vm, Value value) {
        return vm.slots(value, State.class) != null;
    }

    public static boolean isAborted(Vm vm, Obj signal) {
        return vm.toBoolean(vm.get(signal, "aborted"));
    }

    public static Value reason(Vm vm, Obj signal) {
        return vm.get(signal, "reason");
    }

    /**
     * Has a function called when the signal aborts. A browser calls it before any listener; Node calls it in its turn
     * among them, as its own APIs use listeners.
     */
    public static void onAbort(Vm vm, Obj signal, Obj function) {
        if (vm.engine().isBrowser() && is(vm, signal)) {
            vm.edit(signal, State.class).algorithms.add(function);
        } else if (is(vm, signal)) {
            Listeners.add(vm, signal, Listener.of("abort", function, Listener.Kind.INTERNAL, true));
        } else {
            vm.invoke(signal, "addEventListener", Str.of("abort"), function);
        }
    }

    /** Has a promise rejected when a signal, if there is one, aborts. It tells whether that has happened. */
    public static boolean rejects(Vm vm, Value given, Obj promise) {
        if (!(given instanceof Obj signal)) {
            return false;
        }
        Obj reject = vm.closure(REJECT, signal, promise);
        if (isAborted(vm, signal)) {
            vm.call(reject, Value.UNDEFINED);
            return true;
        }
        onAbort(vm, signal, reject);
        return false;
    }

    /** Undoes {@link #onAbort}. */
    public static void forget(Vm vm, Obj signal, Obj function) {
        if (vm.engine().isBrowser() && is(vm, signal)) {
            vm.edit(signal, State.class).algorithms.remove(function);
        } else {
            vm.invoke(signal, "removeEventListener", Str.of("abort"), function);
        }
    }

    /** The standard's "signal abort". An undefined reason means an AbortError. */
    public static void abort(Vm vm, Obj signal, Value given) {
        if (!vm.require(signal, State.class).reason.isUndefined()) {
            return;
        }
        String message = vm.engine().isBrowser() ? "signal is aborted without reason" : "This operation was aborted";
        Value reason = given.isUndefined() ? DomException.create(vm, "AbortError", message) : given;
        List<Obj> aborting = new ArrayList<>(vm.require(signal, State.class).dependents);
        aborting.add(0, signal);
        aborting.removeIf(each -> !vm.require(each, State.class).reason.isUndefined());
        // Node 20 marks each dependent signal only when its turn comes.
        for (Obj each : vm.engine().since(22) ? aborting : List.<Obj>of()) {
            vm.edit(each, State.class).reason = reason;
        }
        for (Obj each : aborting) {
            vm.edit(each, State.class).reason = reason;
            List<Obj> algorithms = List.copyOf(vm.require(each, State.class).algorithms);
            vm.edit(each, State.class).algorithms.clear();
            for (Obj algorithm : algorithms) {
                vm.call(algorithm, Value.UNDEFINED);
            }
            EventTarget.fire(vm, each, "abort");
        }
    }

    /** The standard's "create a dependent abort signal". */
    public static Obj any(Vm vm, List<? extends Value> signals) {
        Obj result = create(vm, PROTOTYPE);
        Set<Obj> sources = new LinkedHashSet<>();
        for (Value signal : signals) {
            State state = vm.slots(signal, State.class);
            if (state == null) {
                throw NodeErrors.typeError(
                        vm,
                        "ERR_INVALID_ARG_TYPE",
                        "signals[" + signals.indexOf(signal) + "] is not of type AbortSignal.");
            }
            if (!state.reason.isUndefined()) {
                vm.edit(result, State.class).reason = state.reason;
                return result;
            }
            sources.addAll(state.sources.isEmpty() ? List.of((Obj) signal) : state.sources);
        }
        for (Obj source : sources) {
            vm.edit(result, State.class).sources.add(source);
            vm.edit(source, State.class).dependents.add(result);
        }
        return result;
    }

    private static Value timeout(Vm vm, Args args) {
        long millis = vm.engine().isBrowser()
                ? WebIdl.enforceRange(vm, args, "AbortSignal", args.get(0))
                : Validate.integer(vm, args.get(0), "delay", 0, LONGEST_TIMEOUT);
        if (millis > LONGEST_TIMEOUT) {
            throw vm.notModelled("so long an AbortSignal.timeout");
        }
        Obj signal = create(vm, PROTOTYPE);
        Embedding host = Embedding.of(vm);
        host.afterTimeout(
                millis, Task.calling(host.label("AbortSignal.timeout", signal), vm.closure(TIME_OUT, signal)));
        return signal;
    }

    private static Value reason(Vm vm, Args args) {
        return Receiver.slots(vm, args, State.class, "AbortSignal").reason;
    }

    private static Obj controlled(Vm vm, Args args) {
        return Receiver.slots(vm, args, Controller.class, "AbortController").signal();
    }
}

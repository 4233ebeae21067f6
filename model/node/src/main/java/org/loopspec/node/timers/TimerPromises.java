package org.loopspec.node.timers;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.events.AbortSignal;

/** The module {@code timers/promises}: ordinary timers and immediates whose callback resolves a promise. */
public final class TimerPromises {
    private static final Intrinsic SCHEDULER = Intrinsic.of("timers.scheduler", d -> {
        d.unmodelled("constructor");
        d.method("yield", 0, (vm, args) -> schedule(vm, null, Value.UNDEFINED, Value.UNDEFINED));
        d.method("wait", 2, (vm, args) -> {
            Plain.require(vm, args.thisValue().equals(vm.intrinsic(TimerPromises.SCHEDULER)), "scheduler.wait");
            return schedule(vm, args.get(0), Value.UNDEFINED, args.get(1));
        });
    });

    public static final Intrinsic MODULE = Intrinsic.of("timers/promises", d -> {
        d.enumerable();
        d.method("setTimeout", 2, (vm, args) -> schedule(vm, args.get(0), args.get(1), args.get(2)))
                .passingFrom(0);
        d.method("setImmediate", 1, (vm, args) -> schedule(vm, null, args.get(0), args.get(1)))
                .passingFrom(0);
        d.method("setInterval", 2, IntervalIterator::create).passingFrom(1);
        d.value("scheduler", SCHEDULER);
    });

    /** Captures the timeout or immediate, the promise and the signal. */
    private static final Native CANCEL = Native.of("", 0, (vm, args) -> {
        Obj handle = args.capturedObject(0);
        if (Scheduled.of(vm, handle).duration > 0) {
            Timeouts.clear(vm, handle);
        } else {
            ImmediateObjects.clear(vm, handle);
        }
        vm.rejectPromise(args.capturedObject(1), abortError(vm, args.capturedObject(2)));
        return Value.UNDEFINED;
    });

    /** Captures the signal and the function that cancels. */
    private static final Native FORGET = Native.of("", 0, (vm, args) -> {
        AbortSignal.forget(vm, args.capturedObject(0), args.capturedObject(1));
        return Value.UNDEFINED;
    });

    /** The options of a call. */
    record Settings(@Nullable Obj signal, boolean referenced) {
        /** Checks them, and throws if the signal is aborted already. */
        static Settings of(Vm vm, @Nullable Value delay, Value options) {
            if (delay != null && !delay.isUndefined() && vm.engine().since(20) && !Timeouts.staysOpen(vm, delay)) {
                Validate.number(vm, vm.settle(delay), "delay");
            }
            if (options.isUndefined()) {
                return new Settings(null, true);
            }
            Obj signal = Validate.abortSignal(
                    vm, vm.get(Validate.object(vm, options, "options"), "signal"), "options.signal");
            Value ref = vm.get(options, "ref");
            boolean referenced = ref.isUndefined() || Validate.bool(vm, ref, "options.ref");
            if (signal != null && AbortSignal.isAborted(vm, signal)) {
                throw vm.thrown(abortError(vm, signal));
            }
            return new Settings(signal, referenced);
        }
    }

    private TimerPromises() {}

    static Obj abortError(Vm vm, Obj signal) {
        return NodeErrors.abortError(vm, AbortSignal.reason(vm, signal));
    }

    /** With no delay, an immediate. */
    private static Obj schedule(Vm vm, @Nullable Value delay, Value value, Value options) {
        Settings settings;
        try {
            settings = Settings.of(vm, delay, options);
        } catch (Thrown thrown) {
            return vm.rejectedPromise(thrown.value());
        }
        Obj promise = vm.newPromise();
        Obj resolve = vm.resolveFunction(promise);
        Obj handle = delay == null
                ? ImmediateObjects.start(vm, resolve, value)
                : Timeouts.start(vm, resolve, delay, false, value);
        if (!settings.referenced) {
            Scheduled.Referencing referencing = delay == null ? ImmediateObjects::reference : Timeouts::reference;
            referencing.set(vm, handle, false);
        }
        Obj signal = settings.signal;
        if (signal == null) {
            return promise;
        }
        Obj cancel = vm.closure(CANCEL, handle, promise, signal);
        AbortSignal.onAbort(vm, signal, cancel);
        // Node's SafePromisePrototypeFinally copies the promise before and after the call of finally.
        return copy(vm, (Obj) vm.invoke(copy(vm, promise), "finally", vm.closure(FORGET, signal, cancel)));
    }

    private static Obj copy(Vm vm, Obj promise) {
        Obj copy = vm.newPromise();
        vm.then(promise, vm.resolveFunction(copy), vm.rejectFunction(copy));
        return copy;
    }
}

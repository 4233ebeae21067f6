package org.loopspec.node.lib.events;

import org.loopspec.js.Args;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.web.events.AbortSignal;

/** {@code events.once}. Each listener captures the group of listeners, and the promise or its resolve function. */
final class EventPromise {
    private static final Native RESOLVE = Native.of("resolver", 0, (vm, args) -> {
        Subscriptions.cancel(vm, args.capturedObject(0));
        vm.call(args.captured(1), Value.UNDEFINED, vm.newArray(args.list()));
        return Value.UNDEFINED;
    });
    private static final Native REJECT = Native.of("errorListener", 1, (vm, args) -> reject(vm, args, args.get(0)));
    private static final Native ABORT = Native.of(
            "abortListener",
            0,
            (vm, args) -> reject(vm, args, NodeErrors.abortError(vm, AbortSignal.reason(vm, args.capturedObject(2)))));

    private EventPromise() {}

    /** The inner promise, which Node's async function returns: so the outer one settles later. */
    static Value once(Vm vm, Args args) {
        Plain.require(
                vm,
                args.get(0) instanceof Obj source
                        && (Subscriptions.isEmitter(vm, source) || vm.has(source, "addEventListener")),
                "events.once");
        Obj signal = Subscriptions.signal(vm, args.get(2));
        Obj group = Subscriptions.create(vm);
        Obj promise = vm.newPromise();
        Value source = args.get(0);
        Subscriptions.add(vm, group, source, args.get(1), vm.closure(RESOLVE, group, vm.resolveFunction(promise)));
        if (!args.get(1).equals(EventEmitter.ERROR) && Subscriptions.isEmitter(vm, source)) {
            Subscriptions.add(vm, group, source, EventEmitter.ERROR, vm.closure(REJECT, group, promise));
        }
        if (signal != null) {
            Subscriptions.add(vm, group, signal, Str.of("abort"), vm.closure(ABORT, group, promise, signal));
        }
        return promise;
    }

    private static Value reject(Vm vm, Args args, Value reason) {
        Subscriptions.cancel(vm, args.capturedObject(0));
        vm.rejectPromise(args.capturedObject(1), reason);
        return Value.UNDEFINED;
    }
}

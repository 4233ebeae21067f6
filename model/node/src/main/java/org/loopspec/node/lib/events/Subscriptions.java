package org.loopspec.node.lib.events;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.events.AbortSignal;

/** The slots of a group of listeners that are removed together. Each is on an emitter, a target or a signal. */
record Subscriptions(List<Subscription> all) implements Slots {
    record Subscription(Value source, Value name, Obj listener) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(source);
            tracer.value(name);
            tracer.value(listener);
        }
    }

    static Obj create(Vm vm) {
        return vm.create(null, new Subscriptions(List.of()));
    }

    /** The signal among a call's options. If it has already been aborted, this throws. */
    static @Nullable Obj signal(Vm vm, Value options) {
        if (!options.isUndefined()) {
            Validate.object(vm, options, "options");
        }
        Obj signal = Validate.abortSignal(vm, Validate.option(vm, options, "signal"), "options.signal");
        if (signal != null && AbortSignal.isAborted(vm, signal)) {
            throw vm.thrown(NodeErrors.abortError(vm, AbortSignal.reason(vm, signal)));
        }
        return signal;
    }

    static boolean isEmitter(Vm vm, Value source) {
        return vm.isCallable(vm.get(source, "on"));
    }

    static void add(Vm vm, Obj group, Value source, Value name, Obj listener) {
        if (isEmitter(vm, source)) {
            vm.invoke(source, "on", name, listener);
        } else if (AbortSignal.is(vm, source) && name.equals(Str.of("abort"))) {
            AbortSignal.onAbort(vm, (Obj) source, listener);
        } else if (vm.isCallable(vm.get(source, "addEventListener"))) {
            vm.invoke(source, "addEventListener", name, listener);
        } else {
            throw NodeErrors.invalidArgType(vm, "emitter", "an instance of EventEmitter", source);
        }
        List<Subscription> all = new ArrayList<>(vm.require(group, Subscriptions.class).all);
        all.add(new Subscription(source, name, listener));
        vm.setSlots(group, new Subscriptions(all));
    }

    static void cancel(Vm vm, Obj group) {
        List<Subscription> all = vm.require(group, Subscriptions.class).all;
        vm.setSlots(group, new Subscriptions(List.of()));
        for (Subscription each : all) {
            String method =
                    vm.isCallable(vm.get(each.source, "removeListener")) ? "removeListener" : "removeEventListener";
            vm.invoke(each.source, method, each.name, each.listener);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.items(all);
    }
}

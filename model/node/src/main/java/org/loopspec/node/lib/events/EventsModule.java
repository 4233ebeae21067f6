package org.loopspec.node.lib.events;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.primitive.SymbolBuiltins;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.events.AbortSignal;
import org.loopspec.runtime.web.events.EventTarget;
import org.loopspec.runtime.web.events.Listener;
import org.loopspec.runtime.web.events.ListenerLimit;
import org.loopspec.runtime.web.events.Listeners;

/** The constructor of {@code EventEmitter}, and the functions of the module {@code events} that hang on it. */
final class EventsModule {

    private static final Native FORGET = Native.of("[Symbol.dispose]", 0, (vm, args) -> {
        AbortSignal.forget(vm, args.capturedObject(0), args.capturedObject(1));
        return Value.UNDEFINED;
    });

    private EventsModule() {}

    static void declare(Declaration d) {
        d.constructor("EventEmitter", 1, EventEmitter.PROTOTYPE, EventsModule::construct)
                .callable();
        d.enumerable();
        d.method("addAbortListener", 2, EventsModule::addAbortListener).since(20);
        d.method("once", 2, (vm, args) -> Async.run(vm, () -> EventPromise.once(vm, args)));
        d.method("on", 2, (vm, args) -> EventIterator.on(vm, args)).since(12);
        d.method("getEventListeners", 2, EventsModule::listeners).since(15);
        d.method("getMaxListeners", 1, EventsModule::getLimit).since(19);
        d.method("listenerCount", 2, (vm, args) -> Num.of(vm.lengthOf(vm.toObject(listeners(vm, args)))));
        d.value("EventEmitter", EventEmitter.CONSTRUCTOR);
        d.value("usingDomains", Value.FALSE);
        d.value("captureRejectionSymbol", EventEmitter.REJECTION).since(12);
        d.accessor(
                "captureRejections",
                (vm, args) -> vm.get(vm.intrinsic(EventEmitter.PROTOTYPE), EventEmitter.CAPTURE),
                (vm, args) -> {
                    Validate.bool(vm, args.get(0), "EventEmitter.captureRejections");
                    vm.set(vm.intrinsic(EventEmitter.PROTOTYPE), EventEmitter.CAPTURE, args.get(0));
                    return Value.UNDEFINED;
                });
        d.value("errorMonitor", EventEmitter.ERROR_MONITOR).since(12);
        d.accessor("defaultMaxListeners", (vm, args) -> ListenerLimit.byDefault(vm), (vm, args) -> {
            ListenerLimit.setDefault(vm, EventEmitter.limit(vm, args.get(0), "defaultMaxListeners"));
            return Value.UNDEFINED;
        });
        d.method("setMaxListeners", 0, EventsModule::setLimit).since(15);
        d.method("init", 1, EventsModule::construct);
        d.unmodelled("EventEmitterAsyncResource");
    }

    private static Value construct(Vm vm, Args args) {
        Obj emitter = args.newTarget() == null
                ? vm.toObject(args.thisValue())
                : vm.newInstance(args, EventEmitter.PROTOTYPE, null);
        EventEmitter.initialize(vm, emitter, args.get(0));
        return args.newTarget() == null ? Value.UNDEFINED : emitter;
    }

    private static Value listeners(Vm vm, Args args) {
        if (vm.isCallable(vm.get(args.get(0), "listeners"))) {
            return vm.invoke(args.get(0), "listeners", args.get(1));
        }
        Plain.require(vm, !(args.get(1) instanceof Symbol), "events.getEventListeners");
        return vm.newArray(Listeners.of(vm, target(vm, args.get(0)), vm.toText(args.get(1))).stream()
                .map(Listener::callback)
                .toList());
    }

    private static Value getLimit(Vm vm, Args args) {
        if (vm.isCallable(Validate.option(vm, args.get(0), "getMaxListeners"))) {
            return ListenerTable.limit(vm, args.get(0));
        }
        return ListenerLimit.of(vm, target(vm, args.get(0)));
    }

    private static Value setLimit(Vm vm, Args args) {
        Value limit = args.get(0).isUndefined()
                ? ListenerLimit.byDefault(vm)
                : EventEmitter.limit(vm, args.get(0), "setMaxListeners");
        if (args.count() <= 1) {
            ListenerLimit.setDefault(vm, limit);
        }
        for (Value target : args.from(1)) {
            if (!EventTarget.is(vm, target) && vm.isCallable(vm.get(target, "setMaxListeners"))) {
                vm.invoke(target, "setMaxListeners", limit);
            } else {
                ListenerLimit.set(vm, target(vm, target), limit);
            }
        }
        return Value.UNDEFINED;
    }

    private static Obj target(Vm vm, Value value) {
        if (!EventTarget.is(vm, value)) {
            throw NodeErrors.invalidArgType(vm, "emitter", "an instance of EventEmitter or EventTarget", value);
        }
        return (Obj) value;
    }

    private static Value addAbortListener(Vm vm, Args args) {
        Obj signal = Validate.abortSignal(vm, args.get(0), "signal");
        if (signal == null) {
            throw NodeErrors.invalidArgType(vm, "signal", "an instance of AbortSignal", args.get(0));
        }
        Obj listener = Validate.function(vm, args.get(1), "listener");
        if (AbortSignal.isAborted(vm, signal)) {
            Embedding host = Embedding.of(vm);
            host.queueMicrotask(Task.calling(host.label("microtask", listener), listener));
        } else {
            AbortSignal.onAbort(vm, signal, listener);
        }
        Obj disposable = vm.create(null, null);
        vm.define(disposable, SymbolBuiltins.dispose(vm.engine()), vm.closure(FORGET, signal, listener));
        return disposable;
    }
}

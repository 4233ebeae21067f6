package org.loopspec.node.lib.events;

import java.util.ArrayDeque;
import java.util.Deque;
import org.loopspec.js.Args;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.events.AbortSignal;

/** The slots of the async iterator that {@code events.on} gives. */
final class EventIterator implements Slots {
    private static final Intrinsic PROTOTYPE = Intrinsic.of("EventEmitter.AsyncIterator", d -> {
        d.inherits(Intrinsics.ASYNC_ITERATOR_PROTOTYPE);
        d.method("next", 0, (vm, args) -> next(vm, receiver(vm, args)));
        d.method("return", 0, (vm, args) -> close(vm, receiver(vm, args)));
        d.method("throw", 1, (vm, args) -> {
            if (!vm.inherits(args.get(0), vm.intrinsic(ErrorType.ERROR.prototype()))) {
                throw NodeErrors.invalidArgType(vm, "EventEmitter.AsyncIterator", "an instance of Error", args.get(0));
            }
            return fail(vm, receiver(vm, args), args.get(0));
        });
    });
    private static final Native ON_EVENT =
            Native.of("", 0, (vm, args) -> deliver(vm, args.capturedObject(0), vm.newArray(args.list())));
    private static final Native ON_ERROR =
            Native.of("errorHandler", 1, (vm, args) -> fail(vm, args.capturedObject(0), args.get(0)));
    private static final Native ON_CLOSE =
            Native.of("closeHandler", 0, (vm, args) -> close(vm, args.capturedObject(0)));
    private static final Native ON_ABORT = Native.of(
            "abortListener",
            0,
            (vm, args) -> fail(
                    vm,
                    args.capturedObject(0),
                    NodeErrors.abortError(vm, AbortSignal.reason(vm, args.capturedObject(1)))));

    private final Obj subscriptions;
    private final Deque<Value> unconsumed = new ArrayDeque<>();
    private final Deque<Obj> waiting = new ArrayDeque<>();
    private Value error = Value.UNDEFINED;
    private boolean finished;

    private EventIterator(Obj subscriptions) {
        this.subscriptions = subscriptions;
    }

    static Value on(Vm vm, Args args) {
        Value source = args.get(0);
        Value options = args.get(2);
        Plain.require(
                vm,
                !(Validate.option(vm, options, "close") instanceof Obj closing) || vm.isArray(closing),
                "events.on");
        Obj signal = Subscriptions.signal(vm, options);
        if (!Validate.option(vm, options, "highWaterMark").isUndefined()
                || !Validate.option(vm, options, "highWatermark").isUndefined()) {
            throw vm.notModelled("the highWaterMark of events.on");
        }
        Obj group = Subscriptions.create(vm);
        Obj iterator = vm.newObject(PROTOTYPE, new EventIterator(group));
        Subscriptions.add(vm, group, source, args.get(1), vm.closure(ON_EVENT, iterator));
        if (!args.get(1).equals(EventEmitter.ERROR) && Subscriptions.isEmitter(vm, source)) {
            Subscriptions.add(vm, group, source, EventEmitter.ERROR, vm.closure(ON_ERROR, iterator));
        }
        if (Validate.option(vm, options, "close") instanceof Obj names) {
            vm.forEach(names, name -> Subscriptions.add(vm, group, source, name, vm.closure(ON_CLOSE, iterator)));
        }
        if (signal != null) {
            Subscriptions.add(vm, group, signal, Str.of("abort"), vm.closure(ON_ABORT, iterator, signal));
        }
        return iterator;
    }

    private static Obj receiver(Vm vm, Args args) {
        vm.require(args.thisValue(), EventIterator.class, "next");
        return (Obj) args.thisValue();
    }

    private static Value next(Vm vm, Obj iterator) {
        EventIterator state = vm.edit(iterator, EventIterator.class);
        if (!state.unconsumed.isEmpty()) {
            return vm.promiseResolve(vm.iteratorResult(state.unconsumed.remove(), false));
        }
        Value error = state.error;
        if (vm.toBoolean(error)) {
            state.error = Value.UNDEFINED;
            return vm.rejectedPromise(error);
        }
        if (state.finished) {
            return close(vm, iterator);
        }
        state.waiting.add(vm.newPromise());
        return state.waiting.getLast();
    }

    private static Value deliver(Vm vm, Obj iterator, Value event) {
        EventIterator state = vm.edit(iterator, EventIterator.class);
        if (state.waiting.isEmpty()) {
            state.unconsumed.add(event);
        } else {
            vm.resolvePromise(state.waiting.remove(), vm.iteratorResult(event, false));
        }
        return Value.UNDEFINED;
    }

    private static Value fail(Vm vm, Obj iterator, Value error) {
        EventIterator state = vm.edit(iterator, EventIterator.class);
        if (state.waiting.isEmpty()) {
            state.error = error;
        } else {
            vm.rejectPromise(state.waiting.remove(), error);
        }
        close(vm, iterator);
        return Value.UNDEFINED;
    }

    private static Value close(Vm vm, Obj iterator) {
        Subscriptions.cancel(vm, vm.require(iterator, EventIterator.class).subscriptions);
        EventIterator state = vm.edit(iterator, EventIterator.class);
        state.finished = true;
        Obj done = vm.iteratorResult(Value.UNDEFINED, true);
        while (!state.waiting.isEmpty()) {
            vm.resolvePromise(state.waiting.remove(), done);
        }
        return vm.promiseResolve(done);
    }

    @Override
    public EventIterator copy() {
        EventIterator copy = new EventIterator(subscriptions);
        copy.unconsumed.addAll(unconsumed);
        copy.waiting.addAll(waiting);
        copy.error = error;
        copy.finished = finished;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(subscriptions);
        tracer.values(unconsumed);
        tracer.values(waiting);
        tracer.value(error);
        tracer.flag(finished);
    }
}

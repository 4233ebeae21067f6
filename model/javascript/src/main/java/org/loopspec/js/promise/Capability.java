package org.loopspec.js.promise;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** A promise and the means to settle it. A plain promise needs no functions until a program asks for them. */
record Capability(
        Obj promise, @Nullable Value resolve, @Nullable Value reject) implements Traceable {
    private static final Native EXECUTOR = Native.of("", 2, (vm, args) -> {
        if (!vm.unbox(args.capturedObject(0)).isUndefined()
                || !vm.unbox(args.capturedObject(1)).isUndefined()) {
            throw vm.typeError("Promise executor has already been invoked with non-undefined arguments");
        }
        vm.setBox(args.capturedObject(0), args.get(0));
        vm.setBox(args.capturedObject(1), args.get(1));
        return Value.UNDEFINED;
    });

    static Capability of(Obj promise) {
        return new Capability(promise, null, null);
    }

    /** The standard's NewPromiseCapability. */
    static Capability create(Vm vm, Value constructor) {
        if (constructor.equals(vm.intrinsic(PromiseBuiltins.CONSTRUCTOR))) {
            return of(vm.newPromise());
        }
        Obj resolve = vm.box(Value.UNDEFINED);
        Obj reject = vm.box(Value.UNDEFINED);
        Obj promise = vm.construct(constructor, vm.closure(EXECUTOR, resolve, reject));
        if (!vm.isCallable(vm.unbox(resolve)) || !vm.isCallable(vm.unbox(reject))) {
            throw vm.typeError("Promise resolve or reject function is not callable");
        }
        return new Capability(promise, vm.unbox(resolve), vm.unbox(reject));
    }

    Value resolveFunction(Vm vm) {
        return resolve == null ? vm.resolveFunction(promise) : resolve;
    }

    Value rejectFunction(Vm vm) {
        return reject == null ? vm.rejectFunction(promise) : reject;
    }

    /** Resolves or rejects the promise, and gives it. */
    Obj complete(Vm vm, boolean normally, Value value) {
        Value function = normally ? resolve : reject;
        if (function != null) {
            vm.call(function, Value.UNDEFINED, value);
        } else if (normally) {
            vm.resolvePromise(promise, value);
        } else {
            vm.rejectPromise(promise, value);
        }
        return promise;
    }

    /** Completes the promise with what a call returns or throws. */
    Obj completeByCalling(Vm vm, Value function, Value... arguments) {
        Value result;
        try {
            result = vm.call(function, Value.UNDEFINED, arguments);
        } catch (Thrown thrown) {
            return complete(vm, false, thrown.value());
        }
        return complete(vm, true, result);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(promise);
        tracer.value(resolve);
        tracer.value(reject);
    }
}

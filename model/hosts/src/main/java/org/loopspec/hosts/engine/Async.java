package org.loopspec.hosts.engine;

import java.util.function.Supplier;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The timing of async functions, for APIs that Node writes as such. */
public final class Async {
    private Async() {}

    /** The promise of an async function with this body, which does not await. */
    public static Obj run(Vm vm, Supplier<Value> body) {
        Obj promise = vm.newPromise();
        try {
            vm.resolvePromise(promise, body.get());
        } catch (Thrown thrown) {
            vm.rejectPromise(promise, thrown.value());
        }
        return promise;
    }

    /** The promise of an async function that awaits a value and ends by calling one of two functions, if given. */
    public static Obj after(Vm vm, Value awaited, Value onFulfilled, Value onRejected) {
        return vm.then(vm.promiseResolve(awaited), onFulfilled, onRejected);
    }
}

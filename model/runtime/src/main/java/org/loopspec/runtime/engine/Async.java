package org.loopspec.runtime.engine;

import java.util.function.Supplier;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The timing of async functions, for APIs that Node writes as such. */
public final class Async {
    /** Does nothing for some microtasks, and then the action. */
    private record Countdown(int jobs, Action action) implements Action {
        @Override
        public void run(Vm vm) {
            afterJobs(vm, jobs, action);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.integer(jobs);
            tracer.item(action);
        }
    }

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

    /** Runs an action in the last of a chain of microtasks, or with none at once. */
    public static void afterJobs(Vm vm, int jobs, Action action) {
        if (jobs == 0) {
            action.run(vm);
        } else {
            Embedding host = Embedding.of(vm);
            host.queueMicrotask(new Task(host.label("microtask", Value.UNDEFINED), new Countdown(jobs - 1, action)));
        }
    }

    /** Runs an action when something arrives from outside, which may be at any time. */
    public static void onArrival(Vm vm, String what, int usualMicros, Action action) {
        Embedding host = Embedding.of(vm);
        host.onArrival(new Task(host.label(what, Value.UNDEFINED), action), usualMicros);
    }

    /** Runs a callback of the host's in an async context, which an error that it throws keeps. */
    public static void inContext(Vm vm, Value context, Runnable callback) {
        vm.inAsyncContext(context, () -> {
            try {
                callback.run();
            } catch (Thrown thrown) {
                throw thrown.leaving(vm);
            }
        });
    }
}

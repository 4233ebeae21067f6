package org.loopspec.js.promise;

import org.loopspec.js.Facet;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;

/** Operations on promises (ECMA-262, 27.2). */
public interface PromiseOperations extends Facet {
    default Obj newPromise() {
        return vm().newObject(PromiseBuiltins.PROTOTYPE, new Promise());
    }

    default boolean isPromise(Value value) {
        return vm().hasSlots(value, Promise.class);
    }

    /** Does what the promise's first resolve function does: nothing, if it has been resolved or rejected before. */
    default void resolvePromise(Obj promise, Value resolution) {
        PromiseResolution.resolve(vm(), promise, 0, resolution);
    }

    /** Does what the promise's first reject function does. */
    default void rejectPromise(Obj promise, Value reason) {
        PromiseResolution.reject(vm(), promise, 0, reason);
    }

    /** The promise's first resolve function. */
    default Obj resolveFunction(Obj promise) {
        return PromiseResolution.resolveFunction(vm(), promise, 0);
    }

    default Obj rejectFunction(Obj promise) {
        return PromiseResolution.rejectFunction(vm(), promise, 0);
    }

    /** What {@code Promise.resolve} gives. */
    default Obj promiseResolve(Value value) {
        return PromiseBuiltins.promiseResolve(vm(), vm().intrinsic(PromiseBuiltins.CONSTRUCTOR), value);
    }

    default Obj rejectedPromise(Value reason) {
        Obj promise = newPromise();
        rejectPromise(promise, reason);
        return promise;
    }

    /** The standard's PerformPromiseThen, with a new promise for the result. A missing handler is undefined. */
    default Obj then(Obj promise, Value onFulfilled, Value onRejected) {
        Obj derived = newPromise();
        react(promise, ThenReaction.of(vm(), onFulfilled, onRejected, Capability.of(derived)));
        return derived;
    }

    /** Has a reaction run once the promise has settled, and marks the promise as handled. */
    default void react(Obj promise, Reaction reaction) {
        PromiseResolution.subscribe(vm(), promise, reaction);
    }

    /** Has a reaction run when {@code await value} would resume. */
    default void await(Value value, Reaction reaction) {
        if (vm().engine().awaitWrapsPromises()) {
            Obj wrapper = newPromise();
            resolvePromise(wrapper, value);
            react(wrapper, reaction);
        } else {
            react(promiseResolve(value), reaction);
        }
    }

    /** Keeps a later rejection from being reported. */
    default void markHandled(Obj promise) {
        vm().edit(promise, Promise.class).handled = true;
    }
}

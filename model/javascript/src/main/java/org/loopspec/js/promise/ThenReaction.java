package org.loopspec.js.promise;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;

/** The pair of reactions that {@code then} adds. A missing handler passes the result on. */
record ThenReaction(@Nullable Value onFulfilled, @Nullable Value onRejected, Capability derived) implements Reaction {
    static ThenReaction of(Vm vm, Value onFulfilled, Value onRejected, Capability derived) {
        return new ThenReaction(
                vm.isCallable(onFulfilled) ? onFulfilled : null,
                vm.isCallable(onRejected) ? onRejected : null,
                derived);
    }

    @Override
    public void react(Vm vm, boolean fulfilled, Value result) {
        Value handler = fulfilled ? onFulfilled : onRejected;
        if (handler == null) {
            derived.complete(vm, fulfilled, result);
        } else {
            derived.completeByCalling(vm, handler, result);
        }
    }

    @Override
    public Job.Description describe(Vm vm, boolean fulfilled) {
        Value handler = fulfilled ? onFulfilled : onRejected;
        return handler == null
                ? new Job.Description(Job.Kind.PASS_THROUGH, null)
                : new Job.Description(Job.Kind.REACTION, vm.siteOf(handler));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(onFulfilled);
        tracer.value(onRejected);
        derived.trace(tracer);
    }
}

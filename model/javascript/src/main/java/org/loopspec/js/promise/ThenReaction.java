package org.loopspec.js.promise;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.embedding.Observer;

/**
 * The pair of reactions that {@code then} adds. A missing handler passes the result on.
 *
 * @param served the promise that it helps to settle: that of a combinator or of an executor, or one that adopts
 * @param origin where it was added, which is noted only for a run that is observed
 */
record ThenReaction(
        @Nullable Value onFulfilled,
        @Nullable Value onRejected,
        Capability derived,
        @Nullable Obj served,
        @Untraced("it only names the job") @Nullable Site origin)
        implements Reaction {
    static ThenReaction of(Vm vm, Value onFulfilled, Value onRejected, Capability derived) {
        Observer observer = vm.observer();
        return new ThenReaction(
                vm.isCallable(onFulfilled) ? onFulfilled : null,
                vm.isCallable(onRejected) ? onRejected : null,
                derived,
                vm.promiseInMaking() != null ? vm.promiseInMaking() : PromiseResolution.resolvedBy(vm, onFulfilled),
                observer == null ? null : observer.cause());
    }

    @Override
    public void react(Vm vm, boolean fulfilled, Value result) {
        Value handler = fulfilled ? onFulfilled : onRejected;
        if (handler == null) {
            derived.complete(vm, fulfilled, result);
        } else {
            vm.setPromiseInHandling(derived.promise());
            try {
                derived.completeByCalling(vm, handler, result);
            } finally {
                vm.setPromiseInHandling(null);
            }
        }
    }

    @Override
    public Optional<Obj> waiter(Vm vm) {
        return Optional.of(served != null && StartedWork.isAdopting(vm, served) ? served : derived.promise());
    }

    @Override
    public Job.Description describe(Vm vm, boolean fulfilled) {
        Value handler = fulfilled ? onFulfilled : onRejected;
        Site site = handler == null ? null : vm.siteOf(handler);
        return new Job.Description(
                handler == null ? Job.Kind.PASS_THROUGH : Job.Kind.REACTION, site == null ? origin : site);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(onFulfilled);
        tracer.value(onRejected);
        derived.trace(tracer);
        tracer.value(served);
    }
}

package org.loopspec.js.interpret;

import java.util.Objects;
import java.util.Optional;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.embedding.Observer;
import org.loopspec.js.promise.Reaction;
import org.loopspec.js.promise.StartedWork;

/** The rest of an async function or generator, waiting for a promise (ECMA-262, 27.7.5.3). */
record Awaiting(Obj coroutine, Suspension rest) implements Reaction {
    static void begin(Vm vm, Frame frame, Value value) {
        Obj coroutine = Objects.requireNonNull(frame.coroutine);
        vm.await(value, new Awaiting(coroutine, new Suspension(frame)));
        StartedWork.awaits(vm, coroutine, frame, value);
        Observer observer = vm.observer();
        if (observer != null) {
            observer.awaitSuspended(coroutine, frame.site());
        }
    }

    @Override
    public void react(Vm vm, boolean fulfilled, Value result) {
        Observer observer = vm.observer();
        if (observer != null) {
            observer.awaitResumed(coroutine);
        }
        Frame frame = rest.thaw(coroutine);
        StartedWork.resumes(vm, coroutine);
        if (frame.closure.code.signature.generator()) {
            AsyncGenerator.resume(vm, frame, Completion.of(fulfilled), result);
        } else {
            AsyncFunctions.resume(vm, frame, Completion.of(fulfilled), result);
        }
    }

    @Override
    public Optional<Obj> waiter(Vm vm) {
        return Optional.of(coroutine);
    }

    @Override
    public Job.Description describe(Vm vm, boolean fulfilled) {
        return new Job.Description(Job.Kind.AWAIT, rest.site());
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(coroutine);
        rest.trace(tracer);
    }
}

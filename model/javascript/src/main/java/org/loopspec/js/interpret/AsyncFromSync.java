package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.IteratorRecord;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.promise.Reaction;
import org.loopspec.js.promise.StartedWork;

/** The slots of an asynchronous view of a synchronous iterator (ECMA-262, 27.1.6). */
public record AsyncFromSync(IteratorRecord inner) implements Slots {
    private static final Intrinsic PROTOTYPE = Intrinsic.of("AsyncFromSyncIterator.prototype", d -> {
        d.inherits(Intrinsics.ASYNC_ITERATOR_PROTOTYPE);
        Completion.declareMethods(d, AsyncFromSync::forward);
    });

    public static Obj wrap(Vm vm, Obj iterator) {
        return vm.newObject(PROTOTYPE, new AsyncFromSync(new IteratorRecord(iterator, vm.get(iterator, Str.NEXT))));
    }

    private static Value forward(Vm vm, Args args, Completion completion) {
        IteratorRecord inner = vm.require((Obj) args.thisValue(), AsyncFromSync.class).inner;
        Obj promise = vm.newPromise();
        StartedWork.promisesElement(vm, promise);
        try {
            Value method = completion == Completion.NORMAL
                    ? inner.next()
                    : vm.getMethod(inner.iterator(), Str.of(completion.method()));
            if (method != null) {
                Obj result = vm.requireIteratorResult(vm.call(method, inner.iterator(), args.from(0)));
                unwrap(vm, result, promise, completion == Completion.RETURN ? null : inner.iterator());
            } else if (completion == Completion.RETURN) {
                vm.resolvePromise(promise, vm.iteratorResult(args.get(0), true));
            } else if (vm.engine().closesSyncIteratorOnRejection()) {
                vm.close(inner.iterator());
                throw vm.typeError("The iterator does not provide a 'throw' method");
            } else {
                vm.rejectPromise(promise, args.get(0));
            }
        } catch (Thrown thrown) {
            vm.rejectPromise(promise, thrown.value());
        }
        return promise;
    }

    /** The standard's AsyncFromSyncIteratorContinuation. */
    private static void unwrap(Vm vm, Obj result, Obj promise, @Nullable Obj iterator) {
        boolean done = vm.toBoolean(vm.get(result, Str.DONE));
        Value value = vm.get(result, Str.VALUE);
        Unwrapping reaction =
                new Unwrapping(promise, done, !done && vm.engine().closesSyncIteratorOnRejection() ? iterator : null);
        try {
            vm.await(value, reaction);
        } catch (Thrown thrown) {
            reaction.react(vm, false, thrown.value());
        }
    }

    /** Settles a promise with an awaited value, and closes the iterator, if there is one, on a rejection. */
    private record Unwrapping(
            Obj promise, boolean done, @Nullable Obj iterator) implements Reaction {
        @Override
        public void react(Vm vm, boolean fulfilled, Value result) {
            if (fulfilled) {
                vm.resolvePromise(promise, vm.iteratorResult(result, done));
            } else {
                vm.rejectPromise(
                        promise,
                        iterator == null
                                ? result
                                : vm.closeAfter(iterator, vm.thrown(result)).value());
            }
        }

        @Override
        public Job.Description describe(Vm vm, boolean fulfilled) {
            return new Job.Description(Job.Kind.PASS_THROUGH, null);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(promise);
            tracer.flag(done);
            tracer.value(iterator);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        inner.trace(tracer);
    }
}

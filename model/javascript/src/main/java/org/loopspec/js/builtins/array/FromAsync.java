package org.loopspec.js.builtins.array;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.IteratorRecord;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.interpret.AsyncFromSync;
import org.loopspec.js.promise.Reaction;

/**
 * One call of {@code Array.fromAsync} (ECMA-262, 23.1.2.2), suspended at an {@code await}. The index is that of the
 * element on its way.
 */
record FromAsync(Call call, Awaited awaited, long index, Value error) implements Reaction {
    enum Awaited {
        ITERATOR_RESULT,
        ELEMENT,
        MAPPED_ELEMENT,
        CLOSING
    }

    /** What stays the same throughout. The items are read from the iterator if there is one. */
    record Call(
            Obj promise,
            Obj array,
            Value items,
            long length,
            @Nullable IteratorRecord iterator,
            Value mapper,
            Value thisValue) {}

    static Value start(Vm vm, Args args) {
        Obj promise = vm.newPromise();
        try {
            FromAsync first = new FromAsync(open(vm, args, promise), Awaited.ELEMENT, 0, Value.UNDEFINED);
            first.attempt(vm, () -> first.request(vm, 0));
        } catch (Thrown thrown) {
            vm.rejectPromise(promise, thrown.value());
        }
        return promise;
    }

    private static Call open(Vm vm, Args args, Obj promise) {
        Value mapper = args.get(1).isUndefined() ? args.get(1) : Checks.callback(vm, args.get(1));
        Value items = args.get(0);
        Obj async = vm.getMethod(items, Symbol.ASYNC_ITERATOR);
        Obj method = async == null ? vm.getMethod(items, Symbol.ITERATOR) : async;
        if (method == null) {
            Obj object = vm.toObject(items);
            long length = vm.lengthOf(object);
            return new Call(
                    promise,
                    ArrayConstructor.instance(vm, args.thisValue(), length),
                    object,
                    length,
                    null,
                    mapper,
                    args.get(2));
        }
        Obj array = ArrayConstructor.instance(vm, args.thisValue());
        Obj iterator = Checks.object(vm, vm.call(method, items), "Array.fromAsync");
        iterator = async == null ? AsyncFromSync.wrap(vm, iterator) : iterator;
        return new Call(
                promise,
                array,
                items,
                0,
                new IteratorRecord(iterator, vm.get(iterator, Str.NEXT)),
                mapper,
                args.get(2));
    }

    private void request(Vm vm, long next) {
        IteratorRecord iterator = call.iterator;
        if (iterator != null) {
            await(vm, vm.call(iterator.next(), iterator.iterator()), Awaited.ITERATOR_RESULT, next);
        } else if (next < call.length) {
            await(vm, vm.get(call.items, next), Awaited.ELEMENT, next);
        } else {
            finish(vm, next);
        }
    }

    private void await(Vm vm, Value value, Awaited what, long position) {
        vm.await(value, new FromAsync(call, what, position, Value.UNDEFINED));
    }

    private void finish(Vm vm, long length) {
        vm.resolvePromise(call.promise, ArrayConstructor.withLength(vm, call.array, length));
    }

    @Override
    public void react(Vm vm, boolean fulfilled, Value result) {
        if (awaited == Awaited.CLOSING) {
            vm.rejectPromise(call.promise, error);
        } else if (fulfilled) {
            attempt(vm, () -> resume(vm, result));
        } else {
            abandon(vm, result);
        }
    }

    private void attempt(Vm vm, Runnable step) {
        try {
            step.run();
        } catch (Thrown thrown) {
            abandon(vm, thrown.value());
        }
    }

    private void resume(Vm vm, Value result) {
        if (awaited != Awaited.ITERATOR_RESULT) {
            take(vm, result);
        } else if (vm.toBoolean(vm.get(vm.requireIteratorResult(result), Str.DONE))) {
            finish(vm, index);
        } else {
            take(vm, vm.get(result, Str.VALUE));
        }
    }

    private void take(Vm vm, Value element) {
        if (awaited != Awaited.MAPPED_ELEMENT && !call.mapper.isUndefined()) {
            await(vm, vm.call(call.mapper, call.thisValue, element, Num.of(index)), Awaited.MAPPED_ELEMENT, index);
        } else {
            vm.define(call.array, index, element);
            request(vm, index + 1);
        }
    }

    /** Closes the iterator, then rejects. Unlike the standard, V8 does so even if it was the iterator that failed. */
    private void abandon(Vm vm, Value reason) {
        IteratorRecord iterator = call.iterator;
        try {
            Obj close = iterator == null ? null : vm.getMethod(iterator.iterator(), Str.RETURN);
            if (iterator == null || close == null) {
                vm.rejectPromise(call.promise, reason);
            } else {
                vm.await(vm.call(close, iterator.iterator()), new FromAsync(call, Awaited.CLOSING, index, reason));
            }
        } catch (Thrown superseded) {
            vm.rejectPromise(call.promise, reason);
        }
    }

    @Override
    public Job.Description describe(Vm vm, boolean fulfilled) {
        return new Job.Description(Job.Kind.AWAIT, vm.siteOf(call.mapper));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.values(List.of(call.promise, call.array, call.items, call.mapper, call.thisValue, error));
        tracer.item(call.iterator);
        tracer.integer(call.length);
        tracer.constant(awaited);
        tracer.integer(index);
    }
}

package org.loopspec.js.promise;

import java.util.HashSet;
import java.util.Set;
import org.loopspec.js.Args;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code Promise.all}, {@code allSettled}, {@code any} and {@code race} (ECMA-262, 27.2.4). */
enum PromiseCombinator {
    ALL("Promise.all"),
    ALL_SETTLED("Promise.allSettled"),
    ANY("Promise.any"),
    RACE("Promise.race");

    /** Takes one input's result. It captures the tally, the input's position, and whether it is for fulfilment. */
    private static final Native ELEMENT =
            Native.of("", 1, PromiseCombinator::element).passingFrom(0);

    private final String title;

    PromiseCombinator(String title) {
        this.title = title;
    }

    Value combine(Vm vm, Args args) {
        Value constructor = args.thisValue();
        Capability capability = Capability.create(vm, constructor);
        Value resolve = capability.resolveFunction(vm);
        Value reject = capability.rejectFunction(vm);
        Obj tally = Tally.create(vm, this, this == ANY ? reject : resolve);
        Obj outer = vm.makePromise(StartedWork.made(vm, capability.promise(), title));
        try {
            Obj promiseResolve = vm.requireCallable(vm.get(constructor, "resolve"));
            Set<Boolean> areOptional = new HashSet<>();
            vm.forEach(args.get(0), input -> {
                Value promise = vm.call(promiseResolve, constructor, input);
                areOptional.add(OptionalWaits.isOptional(vm, promise));
                Value then = vm.get(promise, Str.THEN);
                Obj position = Tally.addInput(vm, tally);
                vm.call(
                        then,
                        promise,
                        this == ALL || this == ALL_SETTLED ? vm.closure(ELEMENT, tally, position, Value.TRUE) : resolve,
                        this == ANY || this == ALL_SETTLED
                                ? vm.closure(ELEMENT, tally, position, Value.FALSE)
                                : reject);
            });
            if (this != RACE) {
                Tally.close(vm, tally);
            } else if (areOptional.equals(Set.of(true))) {
                OptionalWaits.mayNeverSettle(vm, capability.promise());
            }
        } catch (Thrown thrown) {
            capability.complete(vm, false, thrown.value());
        } finally {
            vm.makePromise(outer);
        }
        return capability.promise();
    }

    private static Value element(Vm vm, Args args) {
        return Tally.take(
                vm, args.capturedObject(0), args.capturedObject(1), vm.toBoolean(args.captured(2)), args.get(0));
    }
}

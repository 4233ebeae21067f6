package org.loopspec.js.promise;

import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.Limits;

/** {@code Promise.all}, {@code allSettled}, {@code any} and {@code race} (ECMA-262, 27.2.4). */
enum PromiseCombinator {
    ALL("Promise.all"),
    ALL_SETTLED("Promise.allSettled"),
    ANY("Promise.any"),
    RACE("Promise.race");

    /** Takes one input's result. It captures the tally, the input's position, and whether it is for fulfilment. */
    private static final Native ELEMENT =
            Native.of("", 1, PromiseCombinator::element).passingFrom(0);

    /** A box for each result, a box for the count of those still missing, and the function that gets them all. */
    private record Tally(PromiseCombinator kind, Value finish, List<Obj> results, Obj remaining) implements Slots {
        @Override
        public Tally copy() {
            return new Tally(kind, finish, new ArrayList<>(results), remaining);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(kind);
            tracer.value(finish);
            tracer.value(remaining);
            tracer.values(results);
        }
    }

    private final String title;

    PromiseCombinator(String title) {
        this.title = title;
    }

    Value combine(Vm vm, Args args) {
        Value constructor = args.thisValue();
        Capability capability = Capability.create(vm, constructor);
        Value resolve = capability.resolveFunction(vm);
        Value reject = capability.rejectFunction(vm);
        Obj tally =
                vm.create(null, new Tally(this, this == ANY ? reject : resolve, new ArrayList<>(), vm.box(Num.of(1))));
        Obj outer = vm.makePromise(StartedWork.made(vm, capability.promise(), title));
        try {
            Obj promiseResolve = vm.requireCallable(vm.get(constructor, "resolve"));
            Obj nothing = vm.box(Value.UNDEFINED);
            vm.forEach(args.get(0), input -> {
                Value promise = vm.call(promiseResolve, constructor, input);
                Value then = vm.get(promise, Str.THEN);
                Tally counts = vm.edit(tally, Tally.class);
                Obj position = vm.newScope(new Value[1]);
                Limits.checkArrayLength(counts.results.size());
                // Inputs whose results are known need no places of their own, which leaves equal workers symmetric.
                counts.results.add(this == ALL && givesUndefined(vm, promise, then) ? nothing : position);
                count(vm, counts, 1);
                vm.call(
                        then,
                        promise,
                        this == ALL || this == ALL_SETTLED ? vm.closure(ELEMENT, tally, position, Value.TRUE) : resolve,
                        this == ANY || this == ALL_SETTLED
                                ? vm.closure(ELEMENT, tally, position, Value.FALSE)
                                : reject);
            });
            if (this != RACE) {
                countDown(vm, tally);
            }
        } catch (Thrown thrown) {
            capability.complete(vm, false, thrown.value());
        } finally {
            vm.makePromise(outer);
        }
        return capability.promise();
    }

    private static boolean givesUndefined(Vm vm, Value promise, Value then) {
        Promise slots = vm.slots(promise, Promise.class);
        return slots != null && slots.valueless && then.equals(vm.original(PromiseBuiltins.PROTOTYPE, Str.THEN));
    }

    private static Value element(Vm vm, Args args) {
        Obj tally = args.capturedObject(0);
        Obj position = args.capturedObject(1);
        Tally counts = vm.require(tally, Tally.class);
        if (vm.variable(position, 0) != null) {
            return Value.UNDEFINED;
        }
        Value result =
                counts.kind == ALL_SETTLED ? outcome(vm, vm.toBoolean(args.captured(2)), args.get(0)) : args.get(0);
        vm.setBox(position, result);
        return countDown(vm, tally);
    }

    private static Obj outcome(Vm vm, boolean fulfilled, Value result) {
        Obj outcome = vm.newObject();
        vm.define(outcome, "status", Str.of(fulfilled ? "fulfilled" : "rejected"));
        vm.define(outcome, fulfilled ? "value" : "reason", result);
        return outcome;
    }

    private static int count(Vm vm, Tally counts, int change) {
        int remaining = vm.toInt32(vm.unbox(counts.remaining)) + change;
        vm.setBox(counts.remaining, Num.of(remaining));
        return remaining;
    }

    private static Value countDown(Vm vm, Obj tally) {
        Tally counts = vm.require(tally, Tally.class);
        if (count(vm, counts, -1) > 0) {
            return Value.UNDEFINED;
        }
        Obj result = vm.newArray();
        for (Obj box : counts.results) {
            vm.append(result, vm.unbox(box));
        }
        if (counts.kind == ANY) {
            Obj error = vm.newError(ErrorType.AGGREGATE_ERROR, "All promises were rejected");
            vm.define(error, "errors", result, Property.METHOD);
            result = error;
        }
        return vm.call(counts.finish, Value.UNDEFINED, result);
    }
}

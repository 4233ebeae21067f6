package org.loopspec.js.promise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
    ALL,
    ALL_SETTLED,
    ANY,
    RACE;

    /** Takes one input's result. It captures the tally, the input's position, and whether it is for fulfilment. */
    private static final Native ELEMENT =
            Native.of("", 1, PromiseCombinator::element).passingFrom(0);

    /** The results so far, with null for each that is missing, and the function that gets them all. */
    private static final class Tally implements Slots {
        final PromiseCombinator kind;
        final Value finish;
        final List<@Nullable Value> results;
        int remaining;

        Tally(PromiseCombinator kind, Value finish, List<@Nullable Value> results, int remaining) {
            this.kind = kind;
            this.finish = finish;
            this.results = results;
            this.remaining = remaining;
        }

        @Override
        public Tally copy() {
            return new Tally(kind, finish, new ArrayList<>(results), remaining);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(kind);
            tracer.value(finish);
            tracer.integer(remaining);
            tracer.values(results.toArray(new Value[0]));
        }
    }

    Value combine(Vm vm, Args args) {
        Value constructor = args.thisValue();
        Capability capability = Capability.create(vm, constructor);
        Value resolve = capability.resolveFunction(vm);
        Value reject = capability.rejectFunction(vm);
        Obj tally = vm.create(null, new Tally(this, this == ANY ? reject : resolve, new ArrayList<>(), 1));
        try {
            Obj promiseResolve = vm.requireCallable(vm.get(constructor, "resolve"));
            vm.forEach(args.get(0), input -> {
                Tally counts = vm.edit(tally, Tally.class);
                Num position = Num.of(counts.results.size());
                Limits.checkArrayLength(counts.results.size());
                counts.results.add(null);
                counts.remaining++;
                vm.invoke(
                        vm.call(promiseResolve, constructor, input),
                        Str.THEN,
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
        }
        return capability.promise();
    }

    private static Value element(Vm vm, Args args) {
        Obj tally = args.capturedObject(0);
        int position = vm.toInt32(args.captured(1));
        Tally counts = vm.require(tally, Tally.class);
        if (counts.results.get(position) != null) {
            return Value.UNDEFINED;
        }
        Value result =
                counts.kind == ALL_SETTLED ? outcome(vm, vm.toBoolean(args.captured(2)), args.get(0)) : args.get(0);
        vm.edit(tally, Tally.class).results.set(position, result);
        return countDown(vm, tally);
    }

    private static Obj outcome(Vm vm, boolean fulfilled, Value result) {
        Obj outcome = vm.newObject();
        vm.define(outcome, "status", Str.of(fulfilled ? "fulfilled" : "rejected"));
        vm.define(outcome, fulfilled ? "value" : "reason", result);
        return outcome;
    }

    private static Value countDown(Vm vm, Obj tally) {
        Tally counts = vm.edit(tally, Tally.class);
        if (--counts.remaining > 0) {
            return Value.UNDEFINED;
        }
        Obj result = vm.newArray(counts.results.toArray(new Value[0]));
        if (counts.kind == ANY) {
            Obj error = vm.newError(ErrorType.AGGREGATE_ERROR, "All promises were rejected");
            vm.define(error, "errors", result, Property.METHOD);
            result = error;
        }
        return vm.call(counts.finish, Value.UNDEFINED, result);
    }
}

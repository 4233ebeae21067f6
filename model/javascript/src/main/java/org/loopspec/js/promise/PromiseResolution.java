package org.loopspec.js.promise;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.embedding.Observer;

/** Resolving and settling promises, and the jobs that this queues (ECMA-262, 27.2.1 and 27.2.2). */
final class PromiseResolution {
    private static final Native RESOLVE = Native.of("", 1, (vm, args) -> {
                resolve(vm, args.capturedObject(0), vm.toInt32(args.captured(1)), args.get(0));
                return Value.UNDEFINED;
            })
            .passingFrom(0);

    private static final Native REJECT = Native.of("", 1, (vm, args) -> {
                reject(vm, args.capturedObject(0), vm.toInt32(args.captured(1)), args.get(0));
                return Value.UNDEFINED;
            })
            .passingFrom(0);

    private PromiseResolution() {}

    static Obj resolveFunction(Vm vm, Obj promise, int round) {
        return vm.closure(RESOLVE, promise, Num.of(round));
    }

    static Obj rejectFunction(Vm vm, Obj promise, int round) {
        return vm.closure(REJECT, promise, Num.of(round));
    }

    /** The promise that a function resolves, if it is such a function. */
    static @Nullable Obj resolvedBy(Vm vm, Value function) {
        return (Obj) RESOLVE.capturedBy(vm, function, 0);
    }

    /** Stands for the standard's [[AlreadyResolved]]: true only the first time in each round. */
    private static boolean claim(Vm vm, Obj promise, int round) {
        if (vm.require(promise, Promise.class).round != round) {
            return false;
        }
        vm.edit(promise, Promise.class).round++;
        return true;
    }

    static void resolve(Vm vm, Obj promise, int round, Value resolution) {
        if (!claim(vm, promise, round)) {
            return;
        }
        try {
            if (promise.equals(resolution)) {
                throw vm.typeError("Chaining cycle detected for promise #<Promise>");
            }
            Value then = resolution instanceof Obj ? vm.get(resolution, Str.THEN) : Value.UNDEFINED;
            if (vm.isCallable(then)) {
                OptionalWaits.follow(vm, resolution, promise);
                vm.embedder()
                        .enqueueMicrotask(
                                new ResolveThenableJob(promise, round + 1, resolution, then, vm.asyncContext()));
            } else {
                settle(vm, promise, true, resolution);
            }
        } catch (Thrown thrown) {
            settle(vm, promise, false, thrown.value());
        }
    }

    static void reject(Vm vm, Obj promise, int round, Value reason) {
        if (claim(vm, promise, round)) {
            settle(vm, promise, false, reason);
        }
    }

    private static void settle(Vm vm, Obj promise, boolean fulfilled, Value result) {
        Promise slots = vm.edit(promise, Promise.class);
        StartedWork.settles(vm, promise, slots);
        Promise.Waiting oldestFirst = null;
        for (Promise.Waiting entry = slots.waiting; entry != null; entry = entry.earlier()) {
            oldestFirst = new Promise.Waiting(entry.reaction(), entry.context(), oldestFirst);
        }
        slots.waiting = null;
        slots.source = null;
        slots.state = fulfilled ? Promise.State.FULFILLED : Promise.State.REJECTED;
        slots.result = result;
        Observer observer = vm.observer();
        if (observer != null) {
            observer.promiseSettled(promise, fulfilled, result);
        }
        if (!fulfilled && !slots.handled) {
            vm.embedder().promiseRejected(promise);
        }
        for (Promise.Waiting entry = oldestFirst; entry != null; entry = entry.earlier()) {
            vm.embedder().enqueueMicrotask(new ReactionJob(entry.reaction(), entry.context(), fulfilled, result));
        }
    }

    static void subscribe(Vm vm, Obj promise, Reaction reaction) {
        Promise slots = vm.require(promise, Promise.class);
        boolean handled = slots.handled;
        if (!handled) {
            vm.markHandled(promise);
        }
        if (slots.state == Promise.State.PENDING) {
            vm.edit(promise, Promise.class).waiting = new Promise.Waiting(reaction, vm.asyncContext(), slots.waiting);
            return;
        }
        AccessLog log = vm.logOf(promise);
        if (log != null) {
            log.follows(promise, AccessLog.SLOTS);
        }
        if (slots.state == Promise.State.REJECTED && !handled) {
            vm.embedder().rejectionHandled(promise);
        }
        vm.embedder()
                .enqueueMicrotask(new ReactionJob(
                        reaction, vm.asyncContext(), slots.state == Promise.State.FULFILLED, slots.result));
    }

    /** The standard's NewPromiseReactionJob. */
    private record ReactionJob(Reaction reaction, Value context, boolean fulfilled, Value result) implements Job {
        @Override
        public void run(Vm vm) {
            Value outer = vm.asyncContext();
            vm.setAsyncContext(context);
            try {
                reaction.react(vm, fulfilled, result);
            } finally {
                vm.setAsyncContext(outer);
            }
        }

        @Override
        public Description describe(Vm vm) {
            return reaction.describe(vm, fulfilled);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(reaction);
            tracer.value(context);
            tracer.flag(fulfilled);
            tracer.value(result);
        }
    }

    /** The standard's NewPromiseResolveThenableJob. */
    private record ResolveThenableJob(Obj promise, int round, Value thenable, Value then, Value context)
            implements Job {
        @Override
        public void run(Vm vm) {
            Value outer = vm.asyncContext();
            vm.setAsyncContext(context);
            Obj making = vm.makePromise(promise);
            try {
                vm.call(then, thenable, resolveFunction(vm, promise, round), rejectFunction(vm, promise, round));
            } catch (Thrown thrown) {
                reject(vm, promise, round, thrown.value());
            } finally {
                vm.makePromise(making);
                vm.setAsyncContext(outer);
            }
        }

        @Override
        public Description describe(Vm vm) {
            return new Description(Kind.RESOLVE_THENABLE, vm.siteOf(then));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(promise);
            tracer.integer(round);
            tracer.value(thenable);
            tracer.value(then);
            tracer.value(context);
        }
    }
}

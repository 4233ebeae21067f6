package org.loopspec.browser.scheduling;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.Browser;
import org.loopspec.browser.Global;
import org.loopspec.browser.Idl;
import org.loopspec.browser.Work;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.browser.BrowserOperations;
import org.loopspec.loop.browser.Source;
import org.loopspec.loop.browser.Timers;
import org.loopspec.loop.browser.Waiting;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.AbortSignal;

/** {@code scheduler.postTask} and {@code scheduler.yield} (Prioritized Task Scheduling). */
public final class Scheduler {
    public static final Intrinsic CONSTRUCTOR =
            Intrinsic.of("Scheduler", d -> Idl.sealed(d, "Scheduler", Scheduler.PROTOTYPE));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Scheduler.prototype", d -> {
        Idl.prototype(d, "Scheduler", CONSTRUCTOR);
        d.method("postTask", 1, Scheduler::postTask);
        d.method("yield", 0, Scheduler::yieldToOthers);
    });

    public static final Intrinsic OBJECT = Intrinsic.of("scheduler", d -> d.inherits(PROTOTYPE));

    private static final Native ABORT = Native.of("", 0, (vm, args) -> {
        Posted posted = vm.require(args.capturedObject(0), Posted.class);
        vm.rejectPromise(posted.promise, AbortSignal.reason(vm, Objects.requireNonNull(posted.state.signal())));
        if (posted.task != null) {
            Browser.of(vm).loop().cancelTask(Source.SCHEDULER, posted.task);
            Browser.of(vm).loop().timers().clear(posted.task);
        }
        return Value.UNDEFINED;
    });

    /**
     * The standard's task handle.
     *
     * @param callback undefined for a continuation
     * @param task its timer or its queued task, which the loop describes
     */
    private record Posted(
            Obj promise,
            Value callback,
            SchedulingState state,
            Label label,
            @Nullable Task task) implements Slots {
        int rank(Vm vm) {
            return state.priority(vm).rank(callback.isUndefined());
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(promise);
            tracer.value(callback);
            tracer.item(state);
        }
    }

    private Scheduler() {}

    private static Value postTask(Vm vm, Args args) {
        try {
            Obj callback = Idl.callback(vm, args, "Scheduler");
            double delay = vm.toIntegerOrInfinity(Validate.option(vm, args.get(1), "delay"));
            if (delay < 0 || delay > Num.MAX_SAFE_INTEGER) {
                throw vm.typeError(
                        Idl.failure(vm, args, "Scheduler") + "Value is outside the 'unsigned long long' value range.");
            }
            Value named = Validate.option(vm, args.get(1), "priority");
            Obj signal = Validate.abortSignal(vm, Validate.option(vm, args.get(1), "signal"), "options.signal");
            Priority priority = !named.isUndefined()
                    ? Priority.of(vm, named)
                    : signal != null && TaskSignals.is(vm, signal) ? null : Priority.USER_VISIBLE;
            return schedule(
                    vm, callback, new SchedulingState(priority, signal), (long) Math.min(delay, Integer.MAX_VALUE));
        } catch (Thrown thrown) {
            return vm.rejectedPromise(thrown.value());
        }
    }

    private static Value yieldToOthers(Vm vm, Args args) {
        SchedulingState inherited = Browser.of(vm).runner().scheduling();
        return schedule(vm, Value.UNDEFINED, inherited == null ? SchedulingState.DEFAULT : inherited, 0);
    }

    private static Obj schedule(Vm vm, Value callback, SchedulingState state, long delay) {
        Browser browser = Browser.of(vm);
        Obj signal = state.signal();
        if (signal != null && AbortSignal.isAborted(vm, signal)) {
            return vm.rejectedPromise(AbortSignal.reason(vm, signal));
        }
        Obj promise = vm.newPromise();
        Label label = browser.label(
                state.priority(vm).text() + (callback.isUndefined() ? " continuation" : " task"), callback);
        Obj handle = vm.create(null, new Posted(promise, callback, state, label, null));
        Obj abort = vm.closure(ABORT, handle);
        if (signal != null) {
            AbortSignal.onAbort(vm, signal, abort);
        }
        if (delay == 0) {
            enqueue(vm, handle, abort);
        } else {
            Label waiting = browser.label(delay + " ms delay of task", callback);
            Timers.Kind kind = new Timers.Kind(Global.of(vm, browser.global()).id(), Timers.Purpose.POST_TASK, delay);
            Task timer = await(vm, handle, waiting, new Turn(handle, abort, true));
            browser.loop().timers().after(kind, timer, browser.site("postTask"));
        }
        return promise;
    }

    private static void enqueue(Vm vm, Obj handle, Obj abort) {
        Posted posted = vm.require(handle, Posted.class);
        Browser.of(vm)
                .loop()
                .queueScheduled(await(vm, handle, posted.label, new Turn(handle, abort, false)), posted.rank(vm));
    }

    private static Task await(Vm vm, Obj handle, Label label, Turn turn) {
        Posted old = vm.require(handle, Posted.class);
        Task task = new Task(label, new Work(Browser.of(vm).global(), turn));
        vm.setSlots(handle, new Posted(old.promise, old.callback, old.state, old.label, task));
        return task;
    }

    /** Brings the ranks of the queued tasks up to date, after a signal's priority has changed. */
    static void rerank(Vm vm) {
        BrowserOperations loop = Browser.of(vm).loop();
        for (Waiting waiting : loop.current().tasks().of(Source.SCHEDULER)) {
            Turn turn = (Turn) ((Work) ((Task) waiting.callback()).action()).steps();
            loop.rerank(waiting, vm.require(turn.handle, Posted.class).rank(vm));
        }
    }

    /** The end of a task's delay, or its turn to run. */
    private record Turn(Obj handle, Obj abort, boolean delayed) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            if (delayed) {
                enqueue(vm, handle, abort);
                return null;
            }
            Posted posted = vm.require(handle, Posted.class);
            Browser.of(vm).runner().inherit(posted.state);
            if (posted.callback.isUndefined()) {
                return new Result(handle, abort, true, Value.UNDEFINED).advance(vm);
            }
            try {
                return new Result(handle, abort, true, vm.call(posted.callback, Value.UNDEFINED));
            } catch (Thrown thrown) {
                return new Result(handle, abort, false, thrown.value());
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(abort);
            tracer.flag(delayed);
        }
    }

    /** Settles a task's promise. Web IDL has the callback's microtasks run first. */
    private record Result(Obj handle, Obj abort, boolean returned, Value value) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Posted posted = vm.require(handle, Posted.class);
            if (returned) {
                vm.resolvePromise(posted.promise, value);
            } else {
                vm.rejectPromise(posted.promise, value);
            }
            if (posted.state.signal() != null) {
                AbortSignal.forget(vm, posted.state.signal(), abort);
            }
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(abort);
            tracer.flag(returned);
            tracer.value(value);
        }
    }
}

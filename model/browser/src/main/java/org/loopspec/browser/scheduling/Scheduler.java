package org.loopspec.browser.scheduling;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Work;
import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.browser.BrowserOperations;
import org.loopspec.loop.browser.QueuedTask;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.loop.browser.Timers;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.DomException;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.AbortSignal;

/** {@code scheduler.postTask} and {@code scheduler.yield} (Prioritized Task Scheduling). */
public final class Scheduler {
    public static final Intrinsic CONSTRUCTOR =
            Intrinsic.of("Scheduler", d -> WebIdl.sealed(d, "Scheduler", Scheduler.PROTOTYPE));

    private static final Intrinsic PROTOTYPE = Intrinsic.of("Scheduler.prototype", d -> {
        WebIdl.prototype(d, "Scheduler", CONSTRUCTOR);
        d.method("postTask", 1, Scheduler::postTask);
        d.method("yield", 0, Scheduler::yieldToOthers);
    });

    /** The slots of a scheduler. Its tasks belong to its realm, whoever posts them. */
    private record Owner(Obj global) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(global);
        }
    }

    private static final Native ABORT = Native.of("", 0, (vm, args) -> {
        Posted posted = vm.require(args.capturedObject(0), Posted.class);
        vm.rejectPromise(posted.promise, AbortSignal.reason(vm, Objects.requireNonNull(posted.state.signal())));
        if (posted.task != null) {
            Browser.of(vm).loop().cancelTask(TaskSource.SCHEDULER, posted.task);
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
            Obj global,
            Obj promise,
            Value callback,
            SchedulingState state,
            Label label,
            @Untraced("the loop describes it") @Nullable Task task)
            implements Slots {
        int rank(Vm vm) {
            return state.priority(vm).rank(callback.isUndefined());
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(global);
            tracer.value(promise);
            tracer.value(callback);
            tracer.item(state);
        }
    }

    private Scheduler() {}

    /** A realm's {@code scheduler}. */
    public static Obj of(Vm vm, Obj global) {
        return Global.part(vm, global, Global.Link.SCHEDULER, () -> vm.newObject(PROTOTYPE, new Owner(global)));
    }

    private static Value postTask(Vm vm, Args args) {
        Obj callback = (Obj) args.get(0);
        Value given = Validate.option(vm, args.get(1), "delay");
        double delay = given.isUndefined() ? 0 : WebIdl.enforceRange(vm, args, "Scheduler", given);
        Value named = Validate.option(vm, args.get(1), "priority");
        Obj signal = Validate.abortSignal(vm, Validate.option(vm, args.get(1), "signal"), "options.signal");
        Priority priority = !named.isUndefined()
                ? Priority.of(vm, named)
                : signal != null && TaskSignals.is(vm, signal) ? null : Priority.USER_VISIBLE;
        return schedule(
                vm, args, callback, new SchedulingState(priority, signal), (long) Math.min(delay, Integer.MAX_VALUE));
    }

    private static Value yieldToOthers(Vm vm, Args args) {
        return schedule(vm, args, Value.UNDEFINED, SchedulingState.current(vm), 0);
    }

    private static Obj schedule(Vm vm, Args args, Value callback, SchedulingState state, long delay) {
        Obj global = Receiver.slots(vm, args, Owner.class, "Scheduler").global;
        if (Global.of(vm, global).isClosed()) {
            throw DomException.error(vm, "NotSupportedError", "Current window is detached");
        }
        Browser browser = Browser.of(vm);
        Obj signal = state.signal();
        if (signal != null && AbortSignal.isAborted(vm, signal)) {
            return vm.rejectedPromise(AbortSignal.reason(vm, signal));
        }
        Obj promise = vm.newPromise();
        Label label = browser.label(
                state.priority(vm).text() + (callback.isUndefined() ? " continuation" : " task"), callback);
        Obj handle = vm.create(null, new Posted(global, promise, callback, state, label, null));
        Obj abort = vm.closure(ABORT, handle);
        if (signal != null) {
            AbortSignal.onAbort(vm, signal, abort);
        }
        if (delay == 0) {
            enqueue(vm, handle, abort);
        } else {
            Label waiting = browser.label(delay + " ms delay of task", callback);
            Timers.Kind kind = new Timers.Kind(Global.of(vm, global).id(), Timers.Purpose.POST_TASK, delay);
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
        Task task = new Task(label, new Work(old.global, turn));
        vm.setSlots(handle, new Posted(old.global, old.promise, old.callback, old.state, old.label, task));
        return task;
    }

    /** Brings the ranks of the queued tasks up to date, after a signal's priority has changed. */
    static void rerank(Vm vm) {
        BrowserOperations loop = Browser.of(vm).loop();
        for (QueuedTask waiting : loop.current().tasks().of(TaskSource.SCHEDULER)) {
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

            if (posted.callback.isUndefined()) {
                return new Result(handle, abort, true, Value.UNDEFINED).advance(vm);
            }
            try {
                List<Value> returned = new ArrayList<>();
                posted.state.run(vm, () -> returned.add(vm.call(posted.callback, Value.UNDEFINED)));
                return new Result(handle, abort, true, returned.get(0));
            } catch (Thrown thrown) {
                return new Result(handle, abort, false, thrown.value());
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(abort);
            tracer.flag(delayed);
            tracer.value(handle);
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
            tracer.value(handle);
            tracer.value(value);
        }
    }
}

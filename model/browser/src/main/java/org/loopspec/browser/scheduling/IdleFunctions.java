package org.loopspec.browser.scheduling;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Work;
import org.loopspec.browser.scheduling.Handles.Handle;
import org.loopspec.browser.scheduling.Handles.Kind;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.Label;
import org.loopspec.loop.browser.BrowserOperations;
import org.loopspec.loop.browser.FrameOperations;
import org.loopspec.loop.browser.Timers;
import org.loopspec.loop.time.Moment;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.web.Receiver;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.WebIdl;

/** {@code requestIdleCallback} and {@code IdleDeadline}. */
public final class IdleFunctions {
    public static final Intrinsic DEADLINE =
            Intrinsic.of("IdleDeadline", d -> WebIdl.sealed(d, "IdleDeadline", IdleFunctions.DEADLINE_PROTOTYPE));

    private static final Intrinsic DEADLINE_PROTOTYPE = Intrinsic.of("IdleDeadline.prototype", d -> {
        WebIdl.prototype(d, "IdleDeadline", DEADLINE);
        d.getter("didTimeout", (vm, args) -> Bool.of(deadline(vm, args).isUndefined()));
        d.method("timeRemaining", 0, IdleFunctions::timeRemaining);
    });

    private IdleFunctions() {}

    public static Value request(Vm vm, Args args) {
        Browser browser = Browser.of(vm);
        Obj window = Global.receiver(vm, args);
        Obj callback = (Obj) args.get(0);
        long timeout = vm.toUint32(Validate.option(vm, args.get(1), "timeout"));
        Handle handle = Kind.IDLE.next(vm, window);
        if (Global.of(vm, window).isClosed()) {
            return handle.value();
        }
        Obj rival = vm.create(null, new Timeout(null));
        Task task =
                handle.register(vm, browser.label("idle callback", callback), new Fire(handle, callback, rival, false));
        browser.loop().frames().requestIdle(task);
        if (timeout > 0) {
            Label label = browser.label(timeout + " ms timeout of idle callback", callback);
            Task timer = new Task(label, new Work(window, new Fire(handle, callback, rival, true)));
            vm.setSlots(rival, new Timeout(timer));
            Timers.Kind kind = new Timers.Kind(Global.of(vm, window).id(), Timers.Purpose.IDLE_TIMEOUT, timeout);
            browser.loop().timers().after(kind, timer, browser.site("requestIdleCallback"));
        }
        return handle.value();
    }

    public static Value cancel(Vm vm, Args args) {
        Obj window = Global.receiver(vm, args);
        return cancel(vm, window, Kind.IDLE.numberOf(vm, window, args.get(0)));
    }

    /** Cancels both the callback and its timeout. */
    static Value cancel(Vm vm, Obj window, int number) {
        Task task = Kind.IDLE.take(vm, window, number);
        if (task != null) {
            BrowserOperations loop = Browser.of(vm).loop();
            loop.frames().cancelIdle(task);
            Fire fire = (Fire) ((Work) task.action()).steps();
            Task timer = vm.require(fire.rival, Timeout.class).timer;
            if (timer != null) {
                loop.timers().clear(timer);
            }
        }
        return Value.UNDEFINED;
    }

    private static Value deadline(Vm vm, Args args) {
        return Receiver.slots(vm, args, Deadline.class, "IdleDeadline").end;
    }

    private static Value timeRemaining(Vm vm, Args args) {
        Value none = Num.of(0);
        if (!(deadline(vm, args) instanceof Symbolic end)) {
            return none;
        }
        Moment start = Receiver.slots(vm, args, Deadline.class, "IdleDeadline").start;
        if (start != null) {
            vm.setSlots((Obj) args.thisValue(), new Deadline(end, null));
            shorten(Browser.of(vm), start);
        }
        Value left = end.operate(
                vm, Operator.SUBTRACT, end, Browser.of(vm).wallClock().monotonic());
        Value any = ((Symbolic) requireNonNull(left)).operate(vm, Operator.GREATER, left, none);
        return Value.TRUE.equals(any) ? left : none;
    }

    /** A period is often shorter than the longest. The model lets part of it pass, which is no lag. */
    private static void shorten(Browser browser, Moment start) {
        if (browser.loop().isAlone() && browser.decide(new BindingChoice.IdlePeriodIsShort()) == 1) {
            Moment end = start.plus(FrameOperations.idlePeriod());
            browser.time().wake(end.micros(), () -> io.vavr.collection.List.of(end), browser.site("an idle period"));
        }
    }

    /** Ties a callback to the timer that races with it. The loop describes the timer. */
    private record Timeout(
            @Untraced("the loop describes it") @Nullable Task timer) implements Slots {
        @Override
        public void trace(Tracer tracer) {}
    }

    /**
     * The slots of an {@code IdleDeadline}.
     *
     * @param end when the callback should be done, or undefined if it timed out
     * @param start when it began, until it has asked how long it has
     */
    private record Deadline(
            Value end,
            @Untraced("the end follows from it") @Nullable Moment start) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(end);
            tracer.flag(start == null);
        }
    }

    private record Fire(Handle handle, Obj callback, Obj rival, boolean timedOut) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Browser browser = Browser.of(vm);
            cancel(vm, handle.global(), handle.number());
            Value end = Value.UNDEFINED;
            if (!timedOut && browser.wallClock().monotonic() instanceof Symbolic now) {
                end = requireNonNull(now.operate(vm, Operator.ADD, now, Num.of(FrameOperations.idlePeriod())));
            }
            Obj deadline = vm.newObject(
                    DEADLINE_PROTOTYPE, new Deadline(end, browser.time().present()));
            SchedulingState.BACKGROUND.run(vm, () -> vm.call(callback, Value.UNDEFINED, deadline));
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(handle);
            tracer.value(callback);
            tracer.value(rival);
            tracer.flag(timedOut);
        }
    }
}

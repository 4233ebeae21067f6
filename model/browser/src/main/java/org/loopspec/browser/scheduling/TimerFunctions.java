package org.loopspec.browser.scheduling;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Sources;
import org.loopspec.browser.realm.Work;
import org.loopspec.browser.scheduling.Handles.Handle;
import org.loopspec.browser.scheduling.Handles.Kind;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.promise.OptionalWaits;
import org.loopspec.loop.Label;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;

/** {@code setTimeout}, {@code setInterval} and {@code queueMicrotask} (HTML, 8.6 and 8.7). */
public final class TimerFunctions {
    private TimerFunctions() {}

    public static void declare(Declaration d) {
        Native.Body set = TimerFunctions::set;
        Native.Body clear = (vm, args) -> {
            Obj global = Global.receiver(vm, args);
            return clear(vm, global, Kind.TIMER.numberOf(vm, global, args.get(0)));
        };
        d.method("setTimeout", 1, set).passingFrom(2);
        d.method("setInterval", 1, set).passingFrom(2);
        d.method("clearTimeout", 0, clear).passingFrom(0);
        d.method("clearInterval", 0, clear).passingFrom(0);
        d.method("queueMicrotask", 1, TimerFunctions::queueMicrotask);
    }

    private static Value set(Vm vm, Args args) {
        Browser browser = Browser.of(vm);
        Obj global = Global.receiver(vm, args);
        String name = vm.nameOf(args.callee());
        boolean repeats = name.equals("setInterval");
        Value handler = vm.isCallable(args.get(0)) ? args.get(0) : vm.toStr(args.get(0));
        int delay = Math.max(0, vm.toInt32(args.get(1)));
        Handle handle = Kind.TIMER.next(vm, global);
        Label label = browser.label(delay + (repeats ? " ms interval" : " ms timer"), handler);
        Task task = handle.register(vm, label, new Fire(handle, repeats, handler, List.of(args.from(2))));
        Global realm = Global.of(vm, global);
        if (!realm.isClosed()) {
            browser.loop().timers().set(realm.id(), task, delay, repeats, browser.site(name));
        }
        return handle.value();
    }

    private static Value clear(Vm vm, Obj global, int number) {
        Task task = Kind.TIMER.take(vm, global, number);
        if (task != null) {
            Browser.of(vm).loop().timers().clear(task);
            if (task.action() instanceof Work work && work.steps() instanceof Fire fire) {
                OptionalWaits.mayNeverCall(vm, fire.handler);
            }
        }
        return Value.UNDEFINED;
    }

    /** Cancels all that a window that has gone was waiting for. */
    public static void cancelAll(Vm vm, Obj window) {
        Kind.TIMER.numbers(vm, window).forEach(number -> clear(vm, window, number));
        Kind.FRAME.numbers(vm, window).forEach(number -> FrameFunctions.cancelFrame(vm, window, number));
        Kind.IDLE.numbers(vm, window).forEach(number -> IdleFunctions.cancel(vm, window, number));
    }

    private static Value queueMicrotask(Vm vm, Args args) {
        Browser browser = Browser.of(vm);
        Global.receiver(vm, args);
        Obj callback = (Obj) args.get(0);
        browser.queueMicrotask(
                new Task(browser.label("microtask", callback), new Microtask(callback, vm.asyncContext())));
        return Value.UNDEFINED;
    }

    /** It runs in the context of the code that queued it. */
    private record Microtask(Obj callback, Value context) implements Action {
        @Override
        public void run(Vm vm) {
            vm.inAsyncContext(context, () -> vm.call(callback, Value.UNDEFINED));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(callback);
            tracer.value(context);
        }
    }

    private record Fire(Handle handle, boolean repeats, Value handler, List<Value> arguments) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            if (repeats) {
                Pacing.noteTick(vm);
            } else {
                handle.release(vm);
            }
            if (handler instanceof Str code) {
                Sources.runClassic(vm, handle.global(), Sources.inline(vm, handle.global(), code.text(), 0, 0));
            } else {
                vm.call(handler, handle.global(), arguments.toArray(new Value[0]));
            }
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(handle);
            tracer.flag(repeats);
            tracer.value(handler);
            tracer.values(arguments);
        }
    }
}

package org.loopspec.browser.realm;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.promise.Promise;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Label;
import org.loopspec.loop.browser.TaskSource;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.Dispatch;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.Firing;

/** HTML's "HostPromiseRejectionTracker" and "notify about rejected promises". */
public final class Rejections {
    public static final EventClass EVENT = EventClass.EVENT.extend(
            "PromiseRejectionEvent",
            new EventClass.Field("promise", Value.UNDEFINED),
            new EventClass.Field("reason", Value.UNDEFINED));

    /** On a promise that has been reported: the global that it was reported to. */
    private static final Symbol OUTSTANDING = Symbol.hidden("outstanding rejection");

    private Rejections() {}

    public static void rejected(Browser browser, Obj promise) {
        Obj global = browser.global();
        browser.loop().rejected(browser.task("rejection", global, new Notice(global, promise, null)));
    }

    public static void handled(Browser browser, Obj promise) {
        Vm vm = browser.vm();
        if (vm.get(promise, OUTSTANDING) instanceof Obj global) {
            Steps firing = Firing.of(global, event(vm, "rejectionhandled", promise, EventState.Flag.TRUSTED));
            browser.loop().queueTask(TaskSource.REJECTION, browser.task("rejectionhandled event", global, firing));
            return;
        }
        for (CallbackQueue.Entry<Boolean> waiting :
                browser.loop().current().rejections().entries()) {
            if (notice(waiting.callback()).promise.equals(promise)) {
                browser.loop().rejectionHandled(waiting.callback());
                return;
            }
        }
    }

    public static Task notification(io.vavr.collection.List<Callback> rejections) {
        Label label = new Label(
                "unhandledrejection event", "", rejections.head().label().place());
        return new Task(label, new Work(null, new Notices(rejections.map(Rejections::notice))));
    }

    private static Notice notice(Callback rejection) {
        return (Notice) ((Work) ((Task) rejection).action()).steps();
    }

    private static Obj event(Vm vm, String type, Obj promise, EventState.Flag... flags) {
        Value reason = vm.require(promise, Promise.class).result();
        return EVENT.create(vm, type, Map.of("promise", promise, "reason", reason), flags);
    }

    private record Notices(io.vavr.collection.List<Notice> all) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            return all.tail().isEmpty()
                    ? all.head().advance(vm)
                    : all.head().then(new Notices(all.tail())).advance(vm);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.items(all);
        }
    }

    /** The report of one promise, before its event is fired and after. */
    private record Notice(Obj global, Obj promise, @Nullable Obj fired) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            Promise state = vm.require(promise, Promise.class);
            if (fired == null) {
                if (state.isHandled()) {
                    return null;
                }
                Obj event =
                        event(vm, "unhandledrejection", promise, EventState.Flag.TRUSTED, EventState.Flag.CANCELABLE);
                return Firing.of(global, event)
                        .then(new Notice(global, promise, event))
                        .advance(vm);
            }
            if (!Dispatch.isCanceled(vm, fired)) {
                ErrorReport.toConsole(vm, "Uncaught (in promise) " + ErrorReport.describe(vm, state.result()));
            }
            if (!state.isHandled()) {
                vm.define(promise, OUTSTANDING, global);
            }
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(global);
            tracer.value(promise);
            tracer.value(fired);
        }
    }
}

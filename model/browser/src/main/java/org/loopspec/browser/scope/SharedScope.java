package org.loopspec.browser.scope;

import org.loopspec.browser.messaging.BroadcastChannels;
import org.loopspec.browser.messaging.MessagePorts;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.ErrorReport;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.realm.Rejections;
import org.loopspec.browser.scheduling.Scheduler;
import org.loopspec.browser.scheduling.TaskSignals;
import org.loopspec.browser.scheduling.TimerFunctions;
import org.loopspec.browser.scripts.StreamLibrary;
import org.loopspec.browser.xhr.FileReader;
import org.loopspec.browser.xhr.XmlHttpRequest;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.StandardGlobals;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.WallClock;
import org.loopspec.runtime.web.UserTiming;
import org.loopspec.runtime.web.WebGlobals;
import org.loopspec.runtime.web.WebIdl;
import org.loopspec.runtime.web.events.EventClass;
import org.loopspec.runtime.web.events.EventHandlers;

/** What windows and workers both have: HTML's {@code WindowOrWorkerGlobalScope}, and the interfaces exposed to both. */
public final class SharedScope {
    private static final Intrinsic PERFORMANCE = Intrinsic.of("performance", d -> {
        d.tag("Performance");
        d.enumerable();
        WebIdl.checks(d, "Performance");
        d.method("now", 0, (vm, args) -> Browser.of(vm).readMonotonicClock());
        d.value("timeOrigin", Num.of(WallClock.TIME_ORIGIN));
        UserTiming.declare(d);
        d.unmodelled(("clearResourceTimings setResourceTimingBufferSize toJSON timing navigation memory eventCounts"
                        + " interactionCount addEventListener removeEventListener dispatchEvent")
                .split(" "));
    });

    private SharedScope() {}

    public static void declare(Declaration d) {
        StandardGlobals.declare(d);
        WebGlobals.declare(d);
        WebIdl.checks(d, "Window");
        StreamLibrary.declare(d);
        d.lazy("FileReader", () -> FileReader.CONSTRUCTOR);

        d.lazy("ErrorEvent", () -> EventClass.ERROR_EVENT.constructor());
        d.lazy("PromiseRejectionEvent", () -> Rejections.EVENT.constructor());
        d.lazy("MessageChannel", () -> MessagePorts.CHANNEL);
        d.lazy("MessagePort", () -> MessagePorts.PORT);
        d.lazy("BroadcastChannel", () -> BroadcastChannels.CONSTRUCTOR);
        d.lazy("Worker", () -> Workers.CONSTRUCTOR);
        d.lazy("XMLHttpRequest", () -> XmlHttpRequest.CONSTRUCTOR);
        d.lazy("ProgressEvent", () -> XmlHttpRequest.PROGRESS_EVENT.constructor());
        d.lazy("Scheduler", () -> Scheduler.CONSTRUCTOR);
        d.lazy("TaskController", () -> TaskSignals.CONTROLLER);
        d.lazy("TaskSignal", () -> TaskSignals.SIGNAL);
        d.lazy("TaskPriorityChangeEvent", () -> TaskSignals.CHANGE_EVENT.constructor());
        d.enumerable();
        replaceable(d, "scheduler", (vm, args) -> Scheduler.of(vm, Global.receiver(vm, args)));
        d.value("performance", PERFORMANCE);
        d.value("isSecureContext", Value.TRUE);
        d.value("crossOriginIsolated", Value.FALSE);
        d.accessor("location", (vm, args) -> Locations.of(vm, Global.receiver(vm, args)), (vm, args) -> {
            vm.set(Locations.of(vm, Global.receiver(vm, args)), "href", args.get(0));
            return Value.UNDEFINED;
        });
        d.getter("navigator", (vm, args) -> vm.intrinsic(Navigators.OBJECT));
        replaceable(
                d,
                "origin",
                (vm, args) -> Str.of(
                        Global.of(vm, Global.receiver(vm, args)).address().origin()));
        text(d, "name", Global.Link.NAME);
        d.method("reportError", 1, SharedScope::reportError);
        TimerFunctions.declare(d);
        EventHandlers.declare(d, "message", "messageerror", "error", "unhandledrejection", "rejectionhandled");
    }

    /** An attribute that becomes a plain variable when it is assigned. */
    public static void replaceable(Declaration d, String name, Native.Body getter) {
        d.accessor(name, getter, (vm, args) -> {
            vm.define(Global.receiver(vm, args), name, args.get(0));
            return Value.UNDEFINED;
        });
    }

    /** An attribute that turns whatever it is given into a string, even by {@code var}. */
    public static void text(Declaration d, String name, Global.Link link) {
        d.accessor(name, (vm, args) -> Global.of(vm, Global.receiver(vm, args)).value(link, Str.EMPTY), (vm, args) -> {
            Str text = vm.toStr(args.get(0));
            Global.edit(vm, Global.receiver(vm, args)).link(link, text);
            return Value.UNDEFINED;
        });
    }

    private static Value reportError(Vm vm, Args args) {
        Obj global = Global.receiver(vm, args);
        Browser.of(vm).atOnce(ErrorReport.of(vm, global, args.get(0), vm.location()));
        return Value.UNDEFINED;
    }
}

package org.loopspec.browser.scheduling;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.realm.Browser;
import org.loopspec.browser.realm.Global;
import org.loopspec.browser.scheduling.Handles.Handle;
import org.loopspec.browser.scheduling.Handles.Kind;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.browser.BrowserOperations;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.engine.WallClock;
import org.loopspec.runtime.web.Steps;

/** {@code requestAnimationFrame} (HTML, 8.10). */
public final class FrameFunctions {
    /** Just short of the time between two frames. */
    private static final int EARLY_MILLIS = 15;

    private FrameFunctions() {}

    public static void declare(Declaration d) {
        d.method("requestAnimationFrame", 1, FrameFunctions::request).alias("webkitRequestAnimationFrame");
        d.method("cancelAnimationFrame", 1, (vm, args) -> {
                    Obj window = Global.receiver(vm, args);
                    return cancelFrame(vm, window, Kind.FRAME.numberOf(vm, window, args.get(0)));
                })
                .passingFrom(0)
                .alias("webkitCancelAnimationFrame");
    }

    private static Value request(Vm vm, Args args) {
        Browser browser = Browser.of(vm);
        Obj window = Global.receiver(vm, args);
        Obj callback = (Obj) args.get(0);
        Handle handle = Kind.FRAME.next(vm, window);
        browser.noteFrameRequest(window);
        if (!Global.of(vm, window).isClosed() && browser.isRendered(window)) {
            Task task = handle.register(vm, browser.label("frame callback", callback), new Fire(handle, callback));
            browser.loop().frames().requestFrame(Global.of(vm, window).id(), task);
        }
        return handle.value();
    }

    static Value cancelFrame(Vm vm, Obj window, int number) {
        Task task = Kind.FRAME.take(vm, window, number);
        if (task != null) {
            Browser.of(vm).loop().frames().cancelFrame(Global.of(vm, window).id(), task);
        }
        return Value.UNDEFINED;
    }

    /** Only a program that has another reading of the same clock can tell that a timestamp is early. */
    private static Value timestamp(Vm vm) {
        BrowserOperations loop = Browser.of(vm).loop();
        boolean early = Pacing.isTimed(vm) && loop.follows(BrowserPolicy.TIMESTAMPS_ARE_EARLY);
        Pacing.noteFrame(vm, loop.frames().timestamp(), early);
        return WallClock.monotonic(loop.frames().timestamp().plus(early ? -EARLY_MILLIS : 0));
    }

    private record Fire(Handle handle, Obj callback) implements Steps {
        @Override
        public @Nullable Steps advance(Vm vm) {
            handle.release(vm);
            vm.call(callback, Value.UNDEFINED, timestamp(vm));
            return null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.item(handle);
            tracer.value(callback);
        }
    }
}

package org.loopspec.node.process;

import io.vavr.control.Option;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.promise.Promise;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.node.NodeOperations;
import org.loopspec.node.library.Library;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.system.ProcessEnd;
import org.loopspec.node.worker.Threads;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;
import org.loopspec.runtime.inspect.Inspect;

/** Uncaught exceptions and unhandled rejections (lib/internal/process/execution.js and promises.js). */
public final class Failures {
    private static final int HANDLER_THREW = 7;
    private static final Intrinsic REJECTION = Intrinsic.of("UnhandledPromiseRejection", d -> {
        d.constructor(
                "UnhandledPromiseRejection", 1, Failures.REJECTION_PROTOTYPE, (vm, args) -> wrap(vm, args.get(0)));
        d.inherits(ErrorType.ERROR.constructor());
    });
    private static final Intrinsic REJECTION_PROTOTYPE = Intrinsic.of("UnhandledPromiseRejection.prototype", d -> {
        d.inherits(ErrorType.ERROR.prototype());
        d.instancesOf(REJECTION);
    });

    /** Throws an error that was caught on a caller's behalf. */
    public record Rethrow(Value error) implements Action {
        @Override
        public void run(Vm vm) {
            throw vm.thrown(error);
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(error);
        }
    }

    private record Uncaught(Value error, Place place) implements Action {
        @Override
        public void run(Vm vm) {
            uncaught(vm, error, place, "uncaughtException");
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(error);
            tracer.integer(place.line());
        }
    }

    private enum Notice {
        UNHANDLED,
        HANDLED_LATE,
        NOTHING
    }

    private record Report(Notice notice, Value promise) implements Action {
        @Override
        public void run(Vm vm) {
            if (notice == Notice.UNHANDLED) {
                unhandled(vm, (Obj) promise);
            } else if (notice == Notice.HANDLED_LATE && !Lifecycle.emit(vm, "rejectionHandled", promise)) {
                Warnings.emit(vm, "PromiseRejectionHandledWarning", "Promise rejection was handled asynchronously");
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(notice);
            tracer.value(promise);
        }
    }

    private Failures() {}

    public static Task reportOf(Thrown thrown) {
        org.loopspec.js.Site site = thrown.site();
        Place place = site == null ? Place.HOST : Embedding.placeOf(site);
        return new Task(new Label("uncaught exception", "", place), new Uncaught(thrown.value(), place));
    }

    public static void rejected(Vm vm, Obj promise) {
        NodeHost.loop(vm).rejected(reportOf(vm, promise).inCurrentContext(vm));
    }

    public static void handled(Vm vm, Obj promise) {
        NodeOperations loop = NodeHost.loop(vm);
        Option<CallbackQueue.Entry<Boolean>> waiting =
                loop.rejections().unhandled().entry(reportOf(vm, promise));
        if (waiting.isDefined()) {
            loop.rejectionHandled(waiting.get().callback());
        } else {
            Label label = Embedding.of(vm).label("rejectionHandled", Value.UNDEFINED);
            loop.rejectionHandledLate(new Task(label, new Report(Notice.HANDLED_LATE, promise)));
        }
    }

    private static Task reportOf(Vm vm, Obj promise) {
        Label label = Embedding.of(vm).label("unhandled rejection", Value.UNDEFINED);
        return Task.standingFor(promise, label, new Report(Notice.UNHANDLED, promise));
    }

    private static void unhandled(Vm vm, Obj promise) {
        Value reason = vm.require(promise, Promise.class).result();
        if (Lifecycle.emit(vm, "unhandledRejection", reason, promise)) {
            return;
        }
        if (!vm.engine().since(15)) {
            Warnings.emit(vm, "UnhandledPromiseRejectionWarning", text(vm, reason));
            return;
        }
        boolean errorLike = reason instanceof Obj object && vm.hasOwn(object, Str.of("stack"));
        uncaught(vm, errorLike ? reason : wrap(vm, reason), Place.HOST, "unhandledRejection");
    }

    private static Obj wrap(Vm vm, Value reason) {
        Obj error = vm.newError(
                vm.intrinsic(REJECTION_PROTOTYPE),
                "This error originated either by throwing inside of an async function without a catch block, or by rejecting a promise which was not handled with .catch(). The promise rejected with the reason \""
                        + (reason instanceof Str string ? string.text() : vm.describe(reason)) + "\".");
        vm.define(error, "code", Str.of("ERR_UNHANDLED_REJECTION"));
        vm.define(error, "name", Str.of("UnhandledPromiseRejection"));
        return error;
    }

    /** Calls the {@code uncaughtException} listeners, or ends the process if there are none. */
    public static void uncaught(Vm vm, Value error, Place place, String origin) {
        Value[] arguments = {error, Str.of(origin)};
        try {
            if (vm.engine().since(13)) {
                Lifecycle.emit(vm, "uncaughtExceptionMonitor", arguments);
            }
            if (isCaptured(vm, error) || Lifecycle.emit(vm, "uncaughtException", arguments)) {
                Label label = new Label("empty immediate", "", Place.HOST);
                NodeHost.loop(vm).setImmediate(new Task(label, new Report(Notice.NOTHING, Value.UNDEFINED)));
                return;
            }
        } catch (Thrown again) {
            throw crash(vm, again.value(), Place.HOST, HANDLER_THREW);
        }
        try {
            if (!Lifecycle.isExiting(vm)) {
                Lifecycle.setExitCode(vm, Num.of(1));
                Lifecycle.emitExit(vm, Num.of(1));
            }
        } catch (Thrown ignored) {
            // Node too ignores a throw from an exit listener here.
        }
        throw crash(vm, error, place, Lifecycle.exitCode(vm, 1));
    }

    private static boolean isCaptured(Vm vm, Value error) {
        return Library.isOn(vm) && vm.toBoolean(vm.invoke(Library.require(vm, "loopspec/process"), "captures", error));
    }

    private static ProcessEnd crash(Vm vm, Value error, Place place, int status) {
        String where = place.isKnown() ? place.file() + ":" + place.line() + "\n" : "";
        if (Threads.isMain(vm)) {
            Embedding.of(vm).print(Event.Output.STDERR, where + text(vm, error) + "\n");
        } else {
            vm.invoke(Library.require(vm, "loopspec/thread"), "report", error);
        }
        return new ProcessEnd(Ending.crashed(status & 0xFF));
    }

    private static String text(Vm vm, Value error) {
        try {
            return error instanceof Str string ? string.text() : Inspect.of(vm, error);
        } catch (Thrown thrown) {
            return vm.describe(error);
        }
    }
}

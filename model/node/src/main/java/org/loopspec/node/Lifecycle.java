package org.loopspec.node;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.promise.Promise;
import org.loopspec.js.promise.Reaction;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.node.bindings.Bootstrap;
import org.loopspec.node.lib.events.EventEmitter;
import org.loopspec.node.library.Library;
import org.loopspec.node.modules.ModuleLoader;
import org.loopspec.node.testing.Harness;
import org.loopspec.node.worker.Threads;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/** The start and the end of the process (lib/internal/modules/run_main.js, src/api/hooks.cc). */
final class Lifecycle {
    static final Task BEFORE_EXIT = Stage.BEFORE_EXIT.task("beforeExit");
    static final Task EXIT = Stage.EXIT.task("exit");

    private static final int UNSETTLED_AWAIT = 13;
    private static final Intrinsic STATE =
            Intrinsic.of("process.state", d -> d.slots(new State(Value.UNDEFINED, false, false)));

    /** With {@code awaiting}, the entry module has not finished. */
    private record State(Value exitCode, boolean exiting, boolean awaiting) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(exitCode);
            tracer.flag(exiting);
            tracer.flag(awaiting);
        }
    }

    private enum Stage implements Action {
        SCRIPT,
        MODULE,
        BEFORE_EXIT,
        EXIT;

        Task task(String kind) {
            return new Task(new Label(kind, "", Place.HOST), this);
        }

        @Override
        public void run(Vm vm) {
            switch (this) {
                case SCRIPT -> runScript(vm);
                case MODULE -> runModule(vm);
                case BEFORE_EXIT -> emit(vm, "beforeExit", Num.of(exitCode(vm, 0)));
                case EXIT -> exitNaturally(vm);
            }
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(this);
        }
    }

    /** The loader's own awaits, through which a failure of the entry module travels before it is thrown. */
    private record Loader(int jobsLeft) implements Reaction {
        @Override
        public void react(Vm vm, boolean fulfilled, Value result) {
            if (!fulfilled && jobsLeft > 1) {
                Obj next = vm.newPromise();
                vm.react(next, new Loader(jobsLeft - 1));
                vm.rejectPromise(next, result);
                return;
            }
            setAwaiting(vm, false);
            if (!fulfilled) {
                Failures.uncaught(vm, result, Place.HOST, "unhandledRejection");
            }
        }

        @Override
        public Job.Description describe(Vm vm, boolean fulfilled) {
            return new Job.Description(Job.Kind.REACTION, new org.loopspec.js.Site("of the module loader", "", 0, 0));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.integer(jobsLeft);
        }
    }

    private record WorkerModule(String file) implements Action {
        @Override
        public void run(Vm vm) {
            await(vm, ModuleLoader.evaluate(vm, Path.of(file)));
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.text(file);
        }
    }

    private Lifecycle() {}

    static Task entry(boolean module) {
        return module ? Stage.MODULE.task("main module") : Stage.SCRIPT.task("main script");
    }

    /** Gives the global object, ready for the program. */
    static Obj prepare(Vm vm) {
        Obj global = vm.intrinsic(NodeGlobals.GLOBAL);
        if (Library.isOn(vm)) {
            Bootstrap.run(vm, global);
        }
        return global;
    }

    private static void runScript(Vm vm) {
        Obj global = prepare(vm);
        if (Embedding.of(vm).setup().circumstances().tests().isPresent()) {
            Harness.start(vm, global);
        } else {
            ModuleLoader.runScript(vm, global);
        }
    }

    private static void runModule(Vm vm) {
        await(vm, ModuleLoader.runModule(vm, prepare(vm)));
    }

    /** Runs a worker's file, or the text that it was given. An ES module runs in a microtask. */
    static void runInWorker(Vm vm, String file, @Nullable String text) {
        Path module = ModuleLoader.runInWorker(vm, vm.intrinsic(NodeGlobals.GLOBAL), file, text);
        if (module != null) {
            Async.afterJobs(vm, 1, new WorkerModule(module.toString()));
        }
    }

    private static void await(Vm vm, Obj completion) {
        if (vm.require(completion, Promise.class).state() != Promise.State.FULFILLED) {
            setAwaiting(vm, true);
            vm.react(completion, new Loader(vm.engine().since(22) ? 4 : 3));
        }
    }

    private static void exitNaturally(Vm vm) {
        if (Threads.isMain(vm)) {
            Embedding.of(vm).noteHang();
        }
        boolean unsettled = state(vm).awaiting;
        if (unsettled && vm.engine().since(22) && exitCode(vm, 0) == 0) {
            setExitCode(vm, Num.of(UNSETTLED_AWAIT));
            Embedding.of(vm).print(Event.Output.STDERR, "Warning: Detected unsettled top-level await\n");
        }
        Num code = Num.of(exitCode(vm, 0));
        if (unsettled && exitCode(vm).isNullish()) {
            setExitCode(vm, Num.of(UNSETTLED_AWAIT));
        }
        emitExit(vm, code);
    }

    static void emitExit(Vm vm, Value code) {
        vm.setSlots(vm.intrinsic(STATE), new State(state(vm).exitCode, true, state(vm).awaiting));
        emit(vm, "exit", code);
    }

    /** Emits an event on {@code process}, and tells whether it had listeners. */
    static boolean emit(Vm vm, String name, Value... arguments) {
        return ProcessObject.isTouched(vm)
                && EventEmitter.emit(vm, vm.intrinsic(ProcessObject.OBJECT), name, arguments);
    }

    static boolean isExiting(Vm vm) {
        return state(vm).exiting;
    }

    /** {@code process.exitCode}, which may be undefined. */
    static Value exitCode(Vm vm) {
        return state(vm).exitCode;
    }

    static int exitCode(Vm vm, int otherwise) {
        return exitCode(vm).isNullish() ? otherwise : vm.toInt32(exitCode(vm));
    }

    static void setExitCode(Vm vm, Value code) {
        vm.setSlots(vm.intrinsic(STATE), new State(code, state(vm).exiting, state(vm).awaiting));
    }

    private static void setAwaiting(Vm vm, boolean awaiting) {
        vm.setSlots(vm.intrinsic(STATE), new State(state(vm).exitCode, state(vm).exiting, awaiting));
    }

    private static State state(Vm vm) {
        return vm.require(vm.intrinsic(STATE), State.class);
    }
}

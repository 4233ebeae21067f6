package org.loopspec.node;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.promise.Promise;
import org.loopspec.js.promise.Reaction;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.node.bindings.Bootstrap;
import org.loopspec.node.library.Library;
import org.loopspec.node.modules.ModuleLoader;
import org.loopspec.node.process.Failures;
import org.loopspec.node.process.Lifecycle;
import org.loopspec.node.testing.Harness;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Async;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/** The start of the process (lib/internal/modules/run_main.js). */
enum Entry implements Action {
    SCRIPT,
    MODULE;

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
            Lifecycle.setAwaiting(vm, false);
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

    static Task task(boolean module) {
        return new Task(new Label(module ? "main module" : "main script", "", Place.HOST), module ? MODULE : SCRIPT);
    }

    @Override
    public void run(Vm vm) {
        if (this == MODULE) {
            runModule(vm);
        } else {
            runScript(vm);
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(this);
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
            Lifecycle.setAwaiting(vm, true);
            vm.react(completion, new Loader(vm.engine().since(22) ? 4 : 3));
        }
    }
}

package org.loopspec.node.modules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.loopspec.js.Engine;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.embedding.ModuleRequest;
import org.loopspec.js.promise.Reaction;
import org.loopspec.loop.Label;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.engine.Action;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Task;

/**
 * {@code import()}. Node's loader is itself a chain of async functions, so loading costs microtasks, and on Node 20
 * trips through the thread pool too. The counts of jobs hold for a module that has no imports of its own, or that has
 * been evaluated. With any other graph they depend on its shape, and an answer that could tell is marked as sampled.
 *
 * @param name where the module is, or empty if it was not found
 * @param module the record to evaluate, or undefined if loading failed
 * @param result the error, or later the namespace
 * @param left the trips or jobs that are left in this stage
 */
record DynamicImport(Obj promise, String name, Value module, Value result, Stage stage, int left, boolean isExact)
        implements Action, Reaction {
    /** The trips of a read: open, fstat, read and close. */
    private static final int READ = 4;

    private static final String UNCOUNTED = "the number of microtasks that import() takes";

    /** For each module that is still being loaded, the promise of the first import that asked for it. */
    private static final Intrinsic UNDER_WAY = Intrinsic.of("module.imports", d -> d.inherits(null));

    /** What comes when the trips or jobs have run out. */
    enum Stage {
        LINK,
        EVALUATE,
        RESOLVE,
        REJECT
    }

    static void start(Vm vm, String referrer, ModuleRequest request, Obj promise) {
        if (!vm.engine().since(20)) {
            vm.rejectPromise(promise, vm.newError(ErrorType.ERROR, "Not supported"));
            return;
        }
        Location location;
        try {
            location = EsModules.locate(vm, referrer, request.specifier());
        } catch (Thrown notFound) {
            new DynamicImport(promise, "", Value.UNDEFINED, notFound.value(), Stage.REJECT, lastJobs(vm), true)
                    .queue(vm);
            return;
        }
        try {
            load(vm, location, request, promise);
        } catch (Thrown thrown) {
            // The counts are those of a missing attribute, which Node 20 notices once it has read the file.
            boolean reads = !vm.engine().since(22);
            if (reads) {
                Embedding.of(vm).sampled(UNCOUNTED);
            }
            int left = reads ? READ : vm.engine().since(24) ? 4 : 5;
            new DynamicImport(
                            promise,
                            "",
                            Value.UNDEFINED,
                            thrown.value(),
                            reads ? Stage.LINK : Stage.REJECT,
                            left,
                            false)
                    .queue(vm);
        }
    }

    private static int lastJobs(Vm vm) {
        return vm.engine().since(22) ? 4 : 3;
    }

    private static void load(Vm vm, Location location, ModuleRequest request, Obj promise) {
        Engine engine = vm.engine();
        boolean isKnown = EsModules.isLoaded(vm, location);
        int trips = engine.since(22) ? 0 : READ * levelsToRead(vm, location);
        Obj module = EsModules.load(vm, location, request.attributes());
        Value earlier = vm.get(vm.intrinsic(UNDER_WAY), location.name());
        if (earlier instanceof Obj && !engine.since(22)) {
            Embedding.of(vm).sampled(UNCOUNTED);
            vm.resolvePromise(promise, earlier);
            return;
        }
        if (!isKnown) {
            vm.define(vm.intrinsic(UNDER_WAY), location.name(), promise);
        }
        int jobs = isKnown ? (engine.since(24) ? 2 : 3) : engine.since(24) ? 5 : engine.since(22) ? 8 : 11;
        boolean isExact = isKnown || EsModules.requests(vm, location).isEmpty();
        new DynamicImport(
                        promise,
                        location.name(),
                        module,
                        Value.UNDEFINED,
                        trips > 0 ? Stage.LINK : Stage.EVALUATE,
                        trips > 0 ? trips : jobs,
                        isExact)
                .queue(vm);
    }

    /** Node 20 reads a module's imports side by side, once it has read the module. Only a file that is
     * declared to be CommonJS it reads at once. */
    private static int levelsToRead(Vm vm, Location root) {
        Set<Location> seen = new HashSet<>();
        int levels = 0;
        for (List<Location> level = List.of(root); ; levels++) {
            List<Location> next = new ArrayList<>();
            boolean reads = false;
            for (Location location : level) {
                if (location instanceof Location.File file && !EsModules.isLoaded(vm, file) && seen.add(file)) {
                    reads |= !ModuleSource.read(vm, file.path()).isDeclaredCommonJs();
                    for (ModuleRequest request : EsModules.requests(vm, file)) {
                        next.add(EsModules.locate(vm, file.name(), request.specifier()));
                    }
                }
            }
            if (!reads) {
                return levels;
            }
            level = next;
        }
    }

    private void queue(Vm vm) {
        Embedding host = Embedding.of(vm);
        Task task = new Task(new Label("import()", "", host.place()), this);
        if (stage == Stage.LINK) {
            ThreadPool.submit(vm, task, ThreadPool.QUICK_MICROS);
        } else {
            host.queueMicrotask(task);
        }
    }

    @Override
    public void run(Vm vm) {
        if (!isExact && (stage == Stage.EVALUATE || stage == Stage.REJECT) && left == 1) {
            noteIfSeen(vm);
        }
        if (left > 1) {
            new DynamicImport(promise, name, module, result, stage, left - 1, isExact).queue(vm);
            return;
        }
        switch (stage) {
            case LINK ->
                next(module.isUndefined() ? Stage.REJECT : Stage.EVALUATE, result, 1)
                        .queue(vm);
            case EVALUATE -> evaluate(vm);
            case RESOLVE -> vm.resolvePromise(promise, result);
            case REJECT -> vm.rejectPromise(promise, result);
        }
    }

    /** A count of jobs matters only if some other microtask is waiting. */
    private static void noteIfSeen(Vm vm) {
        if (NodeHost.loop(vm).hasMicrotasks()) {
            Embedding.of(vm).sampled(UNCOUNTED);
        }
    }

    /** An import of a module that another is loading keeps in step behind that one. */
    private void evaluate(Vm vm) {
        if (vm.get(vm.intrinsic(UNDER_WAY), name) instanceof Obj first) {
            if (!first.equals(promise)) {
                queue(vm);
                return;
            }
            vm.define(vm.intrinsic(UNDER_WAY), name, Value.UNDEFINED);
        }
        try {
            vm.linkModule((Obj) module);
            vm.react(vm.evaluateModule((Obj) module), this);
        } catch (Thrown thrown) {
            react(vm, false, thrown.value());
        }
    }

    @Override
    public void react(Vm vm, boolean fulfilled, Value reason) {
        if (!fulfilled) {
            noteIfSeen(vm);
        }
        int jobs = lastJobs(vm);
        (fulfilled ? next(Stage.RESOLVE, vm.namespace((Obj) module), jobs) : next(Stage.REJECT, reason, jobs))
                .queue(vm);
    }

    private DynamicImport next(Stage nextStage, Value value, int count) {
        return new DynamicImport(promise, name, module, value, nextStage, count, isExact);
    }

    @Override
    public Job.Description describe(Vm vm, boolean fulfilled) {
        return new Job.Description(Job.Kind.PASS_THROUGH, null);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(promise);
        tracer.text(name);
        tracer.value(module);
        tracer.value(result);
        tracer.constant(stage);
        tracer.integer(left);
        tracer.flag(isExact);
    }
}

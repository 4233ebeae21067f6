package org.loopspec.js.modules;

import static org.loopspec.js.modules.ModuleRecord.edit;
import static org.loopspec.js.modules.ModuleRecord.read;

import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.loopspec.js.Obj;
import org.loopspec.js.Site;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.embedding.Job;
import org.loopspec.js.modules.ModuleRecord.Status;
import org.loopspec.js.promise.Reaction;

/** What follows the end of a module with top-level {@code await} (ECMA-262, 16.2.1.5.3.3 to 16.2.1.5.3.5). */
record AsyncCompletion(Obj module) implements Reaction {
    @Override
    public void react(Vm vm, boolean fulfilled, Value result) {
        if (!fulfilled) {
            fail(vm, module, result);
        } else if (read(vm, module).status != Status.EVALUATED) {
            succeed(vm, module);
            SortedMap<Integer, Obj> ready = new TreeMap<>();
            gather(vm, module, ready);
            for (Obj ancestor : ready.values()) {
                proceed(vm, ancestor);
            }
        }
    }

    /** The standard's GatherAvailableAncestors, in the order in which they began to wait. */
    private static void gather(Vm vm, Obj finished, SortedMap<Integer, Obj> ready) {
        for (Obj parent : read(vm, finished).asyncParents) {
            ModuleRecord record = edit(vm, parent);
            boolean failed = read(vm, Objects.requireNonNullElse(record.cycleRoot, parent)).error != null;
            if (!failed && --record.pendingDependencies == 0) {
                ready.put(record.asyncOrder, parent);
                if (!record.hasTopLevelAwait()) {
                    gather(vm, parent, ready);
                }
            }
        }
    }

    private static void proceed(Vm vm, Obj ancestor) {
        if (read(vm, ancestor).status == Status.EVALUATED) {
            return;
        }
        try {
            Evaluation.execute(vm, ancestor);
        } catch (Thrown thrown) {
            fail(vm, ancestor, thrown.value());
            return;
        }
        if (!read(vm, ancestor).hasTopLevelAwait()) {
            succeed(vm, ancestor);
        }
    }

    private static void succeed(Vm vm, Obj finished) {
        Obj promise = finish(vm, finished).promise;
        if (promise != null) {
            vm.resolvePromise(promise, Value.UNDEFINED);
        }
    }

    private static void fail(Vm vm, Obj failed, Value error) {
        if (read(vm, failed).status == Status.EVALUATED) {
            return;
        }
        ModuleRecord record = finish(vm, failed);
        record.error = error;
        if (record.promise != null) {
            vm.rejectPromise(record.promise, error);
        }
        for (Obj parent : record.asyncParents) {
            fail(vm, parent, error);
        }
    }

    private static ModuleRecord finish(Vm vm, Obj finished) {
        ModuleRecord record = edit(vm, finished);
        record.status = Status.EVALUATED;
        record.asyncOrder = 0;
        return record;
    }

    @Override
    public Job.Description describe(Vm vm, boolean fulfilled) {
        return new Job.Description(Job.Kind.PASS_THROUGH, new Site("", read(vm, module).file, 1, 1));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(module);
    }
}

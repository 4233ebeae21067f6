package org.loopspec.js.modules;

import static java.util.Objects.requireNonNull;
import static org.loopspec.js.modules.ModuleRecord.edit;
import static org.loopspec.js.modules.ModuleRecord.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.interpret.Boxes;
import org.loopspec.js.interpret.Suspension;
import org.loopspec.js.modules.ModuleRecord.Status;

/** One depth-first evaluation of a graph of modules (ECMA-262, 16.2.1.5.3). */
public final class Evaluation {
    private static final Symbol LAST_ASYNC_ORDER = Symbol.hidden("last async evaluation order");

    private final Vm vm;
    private final List<Obj> stack = new ArrayList<>();

    /** For each module on the stack, the lowest position there that it is known to reach. */
    private final Map<Obj, Integer> ancestors = new HashMap<>();

    private Evaluation(Vm vm) {
        this.vm = vm;
    }

    /** The standard's Evaluate. */
    public static Obj evaluate(Vm vm, Obj wanted) {
        Obj module = Objects.requireNonNullElse(read(vm, wanted).cycleRoot, wanted);
        Obj promise = read(vm, module).promise;
        if (promise == null) {
            promise = vm.newPromise();
            edit(vm, module).promise = promise;
            new Evaluation(vm).settle(module, promise);
        }
        return promise;
    }

    private void settle(Obj module, Obj promise) {
        try {
            visit(module);
        } catch (Thrown thrown) {
            for (Obj unfinished : stack) {
                edit(vm, unfinished).status = Status.EVALUATED;
                edit(vm, unfinished).error = thrown.value();
            }
            vm.rejectPromise(promise, thrown.value());
            return;
        }
        if (read(vm, module).asyncOrder == 0) {
            vm.resolvePromise(promise, Value.UNDEFINED);
        }
    }

    /** The standard's InnerModuleEvaluation. */
    private void visit(Obj module) {
        if (rethrowing(module).status != Status.LINKED) {
            return;
        }
        int position = stack.size();
        stack.add(module);
        ancestors.put(module, position);
        edit(vm, module).status = Status.EVALUATING;
        for (Obj dependency : read(vm, module).requested) {
            visit(dependency);
            dependOn(module, dependency);
        }
        start(module);
        while (Objects.equals(ancestors.get(module), position) && stack.size() > position) {
            ModuleRecord member = edit(vm, stack.remove(stack.size() - 1));
            member.status = member.asyncOrder == 0 ? Status.EVALUATED : Status.EVALUATING_ASYNC;
            member.cycleRoot = module;
        }
    }

    private ModuleRecord rethrowing(Obj module) {
        ModuleRecord record = read(vm, module);
        if (record.error != null) {
            throw vm.thrown(record.error);
        }
        return record;
    }

    private void dependOn(Obj module, Obj dependency) {
        Obj awaited = Objects.requireNonNullElse(read(vm, dependency).cycleRoot, dependency);
        Integer reached = ancestors.get(dependency);
        if (read(vm, dependency).status == Status.EVALUATING && reached != null) {
            ancestors.put(module, Math.min(requireNonNull(ancestors.get(module)), reached));
        }
        if (rethrowing(awaited).asyncOrder != 0) {
            edit(vm, module).pendingDependencies++;
            List<Obj> parents = new ArrayList<>(read(vm, awaited).asyncParents);
            parents.add(module);
            edit(vm, awaited).asyncParents = parents;
        }
    }

    private void start(Obj module) {
        ModuleRecord record = edit(vm, module);
        if (record.pendingDependencies > 0 || record.hasTopLevelAwait()) {
            record.asyncOrder = vm.toInt32(vm.get(record.context, LAST_ASYNC_ORDER)) + 1;
            vm.define(record.context, LAST_ASYNC_ORDER, Num.of(record.asyncOrder));
        }
        if (record.pendingDependencies == 0) {
            execute(vm, module);
        }
    }

    /** Runs a module's code, or starts it if it awaits. */
    static void execute(Vm vm, Obj module) {
        ModuleRecord record = edit(vm, module);
        Suspension body = record.body;
        record.body = null;
        if (body == null) {
            Value loaded = vm.call(record.context, Value.UNDEFINED);
            for (Map.Entry<String, Obj> export : record.boxes.entrySet()) {
                if (export.getKey().equals("default")) {
                    vm.setBox(export.getValue(), loaded);
                } else if (loaded instanceof Obj holder) {
                    Boxes.fillFrom(vm, export.getValue(), holder);
                }
            }
        } else if (record.hasTopLevelAwait()) {
            vm.react(body.finishLater(vm), new AsyncCompletion(module));
        } else {
            body.finish(vm);
        }
    }
}

package org.loopspec.js.modules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Linkage;
import org.loopspec.js.interpret.Closure;
import org.loopspec.js.interpret.Suspension;
import org.loopspec.js.stop.Stop;

/** Loads and links a graph of modules (ECMA-262, 16.2.1.5.1 and 16.2.1.7.3.1). An import shares its export's box. */
public final class Linker {
    private Linker() {}

    /** Links a module and all that it imports. If that fails, none of them is linked. */
    public static void link(Vm vm, Obj root) {
        List<Obj> unlinked = new ArrayList<>();
        load(vm, root, new HashSet<>(), unlinked);
        List<Map<String, Obj>> environments = new ArrayList<>();
        for (Obj module : unlinked) {
            environments.add(environment(vm, module));
        }
        for (int i = 0; i < unlinked.size(); i++) {
            instantiate(vm, unlinked.get(i), environments.get(i));
        }
    }

    private static void load(Vm vm, Obj module, Set<Obj> seen, List<Obj> unlinked) {
        ModuleRecord record = ModuleRecord.read(vm, module);
        if (record.status != ModuleRecord.Status.UNLINKED || !seen.add(module)) {
            return;
        }
        List<Obj> requested = new ArrayList<>();
        for (Linkage.Request request : record.linkage.requests()) {
            try {
                requested.add(vm.embedder().resolveModule(vm, record.file, request.module()));
            } catch (Stop stop) {
                throw stop.locate(requireNonNull(record.code).site(request.position()));
            }
        }
        ModuleRecord.edit(vm, module).requested = requested;
        for (Obj dependency : requested) {
            load(vm, dependency, seen, unlinked);
        }
        unlinked.add(module);
    }

    /** The box of each variable that a module shares. */
    private static Map<String, Obj> environment(Vm vm, Obj module) {
        ModuleRecord record = ModuleRecord.read(vm, module);
        for (Linkage.Entry entry : record.linkage.reexports()) {
            resolve(vm, record, entry);
        }
        Map<String, Obj> boxes = new HashMap<>(record.boxes);
        boxes.put(Linkage.SELF, vm.box(module));
        for (Linkage.Entry entry : record.linkage.imports()) {
            Exports.Binding binding = resolve(vm, record, entry);
            Obj box = binding.holder();
            if (binding.isNamespace()) {
                box = boxes.getOrDefault(entry.name(), vm.box(Value.UNDEFINED));
                vm.setBox(box, Namespace.of(vm, binding.holder()));
            }
            boxes.put(entry.name(), box);
        }
        return boxes;
    }

    private static Exports.Binding resolve(Vm vm, ModuleRecord record, Linkage.Entry entry) {
        Obj source = record.requested.get(entry.request());
        if (entry.imported() == null) {
            return new Exports.Binding(source, true);
        }
        Exports.Resolution resolution = Exports.resolve(vm, source, entry.imported());
        if (resolution instanceof Exports.Binding binding) {
            return binding;
        }
        Linkage.Request request = record.linkage.requests().get(entry.request());
        String fault = resolution == Exports.Failure.MISSING
                ? "' does not provide an export named '"
                : "' contains conflicting star exports for name '";
        String message = "The requested module '" + request.module().specifier() + fault + entry.imported() + "'";
        throw new Thrown(
                vm.newError(ErrorType.SYNTAX_ERROR, message),
                requireNonNull(record.code).site(request.position()));
    }

    private static void instantiate(Vm vm, Obj module, Map<String, Obj> environment) {
        ModuleRecord record = ModuleRecord.edit(vm, module);
        record.status = ModuleRecord.Status.LINKED;
        if (record.code != null) {
            Value[] boxes = new Value[record.linkage.captured().size()];
            for (int i = 0; i < boxes.length; i++) {
                boxes[i] =
                        requireNonNull(environment.get(record.linkage.captured().get(i)));
            }
            record.body = Suspension.ofModule(vm, Closure.create(vm, record.code, boxes, record.context));
        }
    }
}

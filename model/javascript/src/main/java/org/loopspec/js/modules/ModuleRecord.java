package org.loopspec.js.modules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Code;
import org.loopspec.js.code.Compiled;
import org.loopspec.js.code.Linkage;
import org.loopspec.js.interpret.Boxes;
import org.loopspec.js.interpret.Suspension;

/** The slots of a module (ECMA-262, 16.2.1.5). Its collections are replaced, never changed. */
public final class ModuleRecord implements Slots {
    /** How far a module has got. */
    enum Status {
        UNLINKED,
        LINKED,
        EVALUATING,
        EVALUATING_ASYNC,
        EVALUATED
    }

    final String file;

    @Untraced("it follows from the file and its code")
    final Linkage linkage;

    /** Null for a synthetic module. */
    final @Nullable Code code;

    /** The global object, or for a synthetic module the function that loads it. */
    final Obj context;

    /** The box of each variable that it exports. */
    final Map<String, Obj> boxes;

    Status status = Status.UNLINKED;

    /** The module for each of its requests. */
    List<Obj> requested = List.of();

    /** The modules that wait for it to finish. */
    List<Obj> asyncParents = List.of();

    /** Its code, between linking and evaluation. */
    @Nullable
    Suspension body;

    @Nullable
    Value error;

    @Nullable
    Obj cycleRoot;

    /** The promise of its evaluation, if that was asked for directly. */
    @Nullable
    Obj promise;

    @Nullable
    Obj namespace;

    @Nullable
    Obj meta;

    /** Its turn among the modules that wait; zero unless it waits. */
    int asyncOrder;

    int pendingDependencies;

    private ModuleRecord(String file, Linkage linkage, @Nullable Code code, Obj context, Map<String, Obj> boxes) {
        this.file = file;
        this.linkage = linkage;
        this.code = code;
        this.context = context;
        this.boxes = boxes;
    }

    public static Obj create(Vm vm, Compiled module, Obj global) {
        return create(vm, module.code().source.file(), module.linkage(), module.code(), global);
    }

    public static Obj synthetic(Vm vm, String file, List<String> names, Obj load) {
        Map<String, String> locals = new LinkedHashMap<>();
        locals.put("default", "default");
        for (String name : names) {
            locals.put(name, name);
        }
        return create(vm, file, new Linkage(List.of(), List.of(), locals, List.of(), List.of(), List.of()), null, load);
    }

    private static Obj create(Vm vm, String file, Linkage linkage, @Nullable Code code, Obj context) {
        Map<String, Obj> boxes = new LinkedHashMap<>();
        for (String variable : linkage.locals().values()) {
            boxes.put(variable, code == null ? Boxes.forProperty(vm, variable) : vm.newScope(new Value[1]));
        }
        return vm.create(null, new ModuleRecord(file, linkage, code, context, boxes));
    }

    static ModuleRecord read(Vm vm, Obj module) {
        return vm.require(module, ModuleRecord.class);
    }

    static ModuleRecord edit(Vm vm, Obj module) {
        return vm.edit(module, ModuleRecord.class);
    }

    /** A module's {@code import.meta}. */
    public static Obj meta(Vm vm, Obj module) {
        Obj meta = read(vm, module).meta;
        if (meta == null) {
            meta = vm.create(null, null);
            edit(vm, module).meta = meta;
            vm.embedder().initializeImportMeta(vm, read(vm, module).file, meta);
        }
        return meta;
    }

    boolean hasTopLevelAwait() {
        return code != null && code.signature.async();
    }

    @Override
    public ModuleRecord copy() {
        ModuleRecord copy = new ModuleRecord(file, linkage, code, context, boxes);
        copy.status = status;
        copy.requested = requested;
        copy.asyncParents = asyncParents;
        copy.body = body;
        copy.error = error;
        copy.cycleRoot = cycleRoot;
        copy.promise = promise;
        copy.namespace = namespace;
        copy.meta = meta;
        copy.asyncOrder = asyncOrder;
        copy.pendingDependencies = pendingDependencies;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(file);
        tracer.integer(code == null ? 0 : code.identity);
        tracer.constant(status);
        tracer.values(boxes.values());
        tracer.values(requested);
        tracer.values(asyncParents);
        tracer.item(body);
        tracer.values(new Value[] {context, error, cycleRoot, promise, namespace, meta});
        tracer.integer(asyncOrder);
        tracer.integer(pendingDependencies);
    }
}

package org.loopspec.js.modules;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Linkage;
import org.loopspec.js.interpret.Boxes;

/** Finds what the names that a module exports stand for (ECMA-262, 16.2.1.7.2). */
final class Exports {
    /** What looking for an export gives. */
    sealed interface Resolution {}

    /** A variable's box, or a module whose namespace is meant. */
    record Binding(Obj holder, boolean isNamespace) implements Resolution {
        Value value(Vm vm, Str name) {
            return isNamespace ? Namespace.of(vm, holder) : Boxes.load(vm, holder, name);
        }
    }

    /** The ways not to find one. */
    enum Failure implements Resolution {
        MISSING,
        AMBIGUOUS
    }

    private final Vm vm;
    private final String name;
    private final Map<Obj, Set<String>> visited;

    private Exports(Vm vm, String name, Map<Obj, Set<String>> visited) {
        this.vm = vm;
        this.name = name;
        this.visited = visited;
    }

    /** The standard's ResolveExport. */
    static Resolution resolve(Vm vm, Obj module, String name) {
        return new Exports(vm, name, new HashMap<>()).in(module);
    }

    private Resolution in(Obj module) {
        ModuleRecord record = ModuleRecord.read(vm, module);
        Obj box = record.boxes.get(record.linkage.locals().get(name));
        if (box != null) {
            return new Binding(box, false);
        }
        if (!visited.computeIfAbsent(module, key -> new HashSet<>()).add(name)) {
            return Failure.MISSING;
        }
        for (Linkage.Entry entry : record.linkage.reexports()) {
            if (entry.name().equals(name)) {
                Obj source = record.requested.get(entry.request());
                return entry.imported() == null
                        ? new Binding(source, true)
                        : new Exports(vm, entry.imported(), visited).in(source);
            }
        }
        return name.equals("default") ? Failure.MISSING : amongStars(record);
    }

    private Resolution amongStars(ModuleRecord record) {
        Resolution found = Failure.MISSING;
        for (int request : record.linkage.stars()) {
            Resolution candidate = in(record.requested.get(request));
            if (candidate != Failure.MISSING) {
                found = found == Failure.MISSING || found.equals(candidate) ? candidate : Failure.AMBIGUOUS;
            }
        }
        return found;
    }

    /** Adds every name that a module may export. Some may not resolve. */
    static void collectNames(Vm vm, Obj module, Set<Obj> visited, Set<String> names) {
        if (visited.add(module)) {
            ModuleRecord record = ModuleRecord.read(vm, module);
            names.addAll(record.linkage.locals().keySet());
            for (Linkage.Entry entry : record.linkage.reexports()) {
                names.add(entry.name());
            }
            for (int request : record.linkage.stars()) {
                collectNames(vm, record.requested.get(request), visited, names);
            }
        }
    }
}

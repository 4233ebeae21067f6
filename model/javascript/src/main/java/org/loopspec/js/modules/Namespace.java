package org.loopspec.js.modules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Descriptor;
import org.loopspec.js.Exotic;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of a module namespace object (ECMA-262, 10.4.6). Its symbol-keyed properties are ordinary. */
public final class Namespace implements Exotic {
    private static final int ATTRIBUTES = Property.WRITABLE | Property.ENUMERABLE;

    private final Obj module;

    @Untraced("it follows from the module")
    private final SortedMap<String, Exports.Binding> exports = new TreeMap<>();

    private Namespace(Vm vm, Obj module) {
        this.module = module;
        Set<String> names = new HashSet<>();
        Exports.collectNames(vm, module, new HashSet<>(), names);
        for (String name : names) {
            if (Exports.resolve(vm, module, name) instanceof Exports.Binding binding) {
                exports.put(name, binding);
            }
        }
    }

    /** The standard's GetModuleNamespace. */
    public static Obj of(Vm vm, Obj module) {
        Obj namespace = ModuleRecord.read(vm, module).namespace;
        if (namespace == null) {
            namespace = vm.create(null, null);
            vm.define(namespace, Symbol.TO_STRING_TAG, Property.data(Str.of("Module"), 0));
            vm.tryPreventExtensions(namespace);
            vm.setSlots(namespace, new Namespace(vm, module));
            ModuleRecord.edit(vm, module).namespace = namespace;
        }
        return namespace;
    }

    @Override
    public @Nullable Property getOwnProperty(Vm vm, Obj self, Key key) {
        return key instanceof Str name && has(vm, self, key)
                ? Property.data(Objects.requireNonNull(exports.get(name.text())).value(vm, name), ATTRIBUTES)
                : Ordinary.getOwnProperty(vm, self, key);
    }

    @Override
    public boolean defineOwnProperty(Vm vm, Obj self, Key key, Descriptor descriptor) {
        Property current = getOwnProperty(vm, self, key);
        return current != null
                && descriptor.isCompatible(vm, false, current)
                && descriptor.applyTo(current).writable() == current.writable()
                && vm.sameValue(descriptor.applyTo(current).value(), current.value());
    }

    @Override
    public boolean has(Vm vm, Obj self, Key key) {
        return key instanceof Str name ? exports.containsKey(name.text()) : Ordinary.has(vm, self, key);
    }

    @Override
    public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        return false;
    }

    @Override
    public boolean delete(Vm vm, Obj self, Key key) {
        return !has(vm, self, key);
    }

    @Override
    public List<Key> ownKeys(Vm vm, Obj self) {
        List<Key> keys = new ArrayList<>();
        for (String name : exports.keySet()) {
            keys.add(Str.of(name));
        }
        keys.addAll(Ordinary.ownKeys(vm, self));
        return keys;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(module);
    }
}

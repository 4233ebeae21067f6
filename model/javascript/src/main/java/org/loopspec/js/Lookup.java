package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The commonest ways into an object. They are static so that even the JVM's first compiler makes them quick. */
public final class Lookup {
    private Lookup() {}

    /** The standard's [[Get]]. A hidden key is not inherited. */
    public static Value get(Vm vm, Obj object, Key key, Value receiver) {
        for (Obj holder = object; holder != null; ) {
            ObjectCell cell = vm.read(holder, key);
            if (cell.exotic && !key.isHidden()) {
                return vm.require(holder, Exotic.class).get(vm, holder, key, receiver);
            }
            Property own = Ordinary.stored(cell, key);
            if (own != null) {
                return own.read(vm, receiver);
            }
            holder = key.isHidden() ? null : cell.prototype;
        }
        return Value.UNDEFINED;
    }

    public static Value get(Vm vm, Obj object, long index) {
        ObjectCell cell = vm.read(object, index);
        Value element = cell.exotic ? null : cell.element(index);
        return element != null ? element : get(vm, object, Str.of(index), object);
    }

    /** Assigns to a named property if that only replaces or adds plain data; otherwise does nothing. */
    public static boolean trySetPlainly(Vm vm, Obj object, Str name, Value value) {
        ObjectCell cell = vm.read(object, name);
        if (cell.exotic || cell.array || name.arrayIndex() >= 0) {
            return false;
        }
        Property old = cell.table.get(name);
        if (old == null ? !canAdd(vm, object, name) : !old.writable() || old.deferred != null) {
            return false;
        }
        Property property = Property.data(value, old == null ? Property.PLAIN : old.attributes());
        vm.write(object, name, property).editTable().put(name, property);
        return true;
    }

    private static boolean canAdd(Vm vm, Obj object, Str name) {
        ObjectCell cell = vm.read(object, AccessLog.SHAPE);
        for (Obj parent = cell.prototype; parent != null; ) {
            ObjectCell ancestor = vm.read(parent, name);
            if (ancestor.exotic || Ordinary.stored(ancestor, name) != null) {
                return false;
            }
            parent = ancestor.prototype;
        }
        return cell.extensible;
    }

    /** The slots of a function, or null for any other value. */
    public static @Nullable Callable callable(Vm vm, Value value) {
        return value instanceof Obj object ? vm.peek(object).function : null;
    }
}

package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The internal methods of ordinary objects and of arrays (ECMA-262, 10.1 and 10.4.2). */
public final class Ordinary {
    private Ordinary() {}

    public static @Nullable Obj getPrototypeOf(Vm vm, Obj object) {
        return vm.read(object, AccessLog.SHAPE).prototype;
    }

    public static boolean setPrototypeOf(Vm vm, Obj object, @Nullable Obj prototype) {
        ObjectCell cell = vm.read(object, AccessLog.SHAPE);
        if (prototype == null ? cell.prototype == null : prototype.equals(cell.prototype)) {
            return true;
        }
        if (!cell.extensible || object.equals(vm.intrinsic(Intrinsics.OBJECT_PROTOTYPE))) {
            return false;
        }
        for (Obj link = prototype; link != null; link = getPrototypeOf(vm, link)) {
            if (link.equals(object)) {
                return false;
            }
        }
        vm.write(object, AccessLog.EVERYTHING).prototype = prototype;
        return true;
    }

    public static boolean isExtensible(Vm vm, Obj object) {
        return vm.read(object, AccessLog.SHAPE).extensible;
    }

    public static boolean preventExtensions(Vm vm, Obj object) {
        vm.write(object, AccessLog.SHAPE).extensible = false;
        return true;
    }

    public static @Nullable Property getOwnProperty(Vm vm, Obj object, Key key) {
        Property property = stored(vm.read(object, key), key);
        return property == null ? null : property.resolve(vm);
    }

    /** An own property as it is stored, perhaps with its value deferred. */
    static @Nullable Property stored(ObjectCell cell, Key key) {
        return cell.elements == null && !cell.array ? cell.table.get(key) : storedAmongElements(cell, key);
    }

    private static @Nullable Property storedAmongElements(ObjectCell cell, Key key) {
        if (cell.array && key.matches(Str.LENGTH)) {
            return Property.data(Num.of(cell.length), cell.lengthWritable ? Property.WRITABLE : 0);
        }
        if (cell.elements != null && cell.elements.size() > 0) {
            Value element = cell.elements.get(key.arrayIndex());
            if (element != null) {
                return Property.data(element, Property.PLAIN);
            }
        }
        return cell.table.get(key);
    }

    public static boolean defineOwnProperty(Vm vm, Obj object, Key key, Descriptor descriptor) {
        ObjectCell cell = vm.read(object, key);
        if (cell.array && key.equals(Str.LENGTH)) {
            return setLength(vm, object, descriptor);
        }
        Property current = stored(cell, key);
        if (current != null && !current.configurable()) {
            current = current.resolve(vm);
        }
        if (!descriptor.isCompatible(vm, current != null || admits(vm, object, key), current)) {
            return false;
        }
        store(vm, object, key, descriptor.applyTo(current));
        return true;
    }

    /** Whether a property that the object lacks can be added. */
    static boolean admits(Vm vm, Obj object, Key key) {
        ObjectCell cell = vm.read(object, AccessLog.SHAPE);
        return key.isHidden() || (cell.extensible && (cell.lengthWritable || key.arrayIndex() < cell.length));
    }

    /** Puts a property in place without any check. */
    static void store(Vm vm, Obj object, Key key, Property property) {
        ObjectCell cell = vm.write(object, key, property);
        long index = key.arrayIndex();
        if (index >= 0) {
            if (cell.array) {
                cell.length = Math.max(cell.length, index + 1);
            }
            boolean plain = property.attributes() == Property.PLAIN && property.deferred == null;
            if (plain && cell.editElements().admits(index)) {
                cell.editElements().set((int) index, property.value());
                if (cell.table.hasIndices()) {
                    cell.editTable().remove(key);
                }
                return;
            }
            clearElement(cell, index);
        }
        cell.editTable().put(key, property);
    }

    private static void clearElement(ObjectCell cell, long index) {
        if (cell.element(index) != null) {
            cell.editElements().set((int) index, null);
        }
    }

    private static boolean setLength(Vm vm, Obj array, Descriptor wanted) {
        Value value = wanted.value();
        long length = value == null ? vm.read(array, Str.LENGTH).length : vm.toUint32(value);
        if (value != null && (double) length != vm.toNumber(value)) {
            throw vm.rangeError("Invalid array length");
        }
        Descriptor descriptor = new Descriptor(
                value == null ? null : Num.of(length),
                wanted.getter(),
                wanted.setter(),
                wanted.writable(),
                wanted.enumerable(),
                wanted.configurable());
        Property current = stored(vm.read(array, Str.LENGTH), Str.LENGTH);
        if (!descriptor.isCompatible(vm, false, current)) {
            return false;
        }
        ObjectCell cell = vm.write(array, AccessLog.EVERYTHING);
        cell.length = length < cell.length ? truncate(cell, length) : length;
        cell.lengthWritable = descriptor.applyTo(current).writable();
        return cell.length == length;
    }

    /** Deletes from the end, and gives the length at which a fixed element stops that. */
    private static long truncate(ObjectCell cell, long wanted) {
        long length = wanted;
        if (cell.table.hasIndices()) {
            List<Key> keys = cell.table.keys();
            for (Key key : keys) {
                if (key.arrayIndex() >= length
                        && !requireNonNull(cell.table.get(key)).configurable()) {
                    length = key.arrayIndex() + 1;
                }
            }
            for (Key key : keys) {
                if (key.arrayIndex() >= length) {
                    cell.editTable().remove(key);
                }
            }
        }
        cell.editElements().truncate(length);
        return length;
    }

    public static boolean has(Vm vm, Obj object, Key key) {
        if (vm.hasOwn(object, key)) {
            return true;
        }
        Obj parent = vm.prototypeOf(object);
        return parent != null && vm.has(parent, key);
    }

    public static Value get(Vm vm, Obj object, Key key, Value receiver) {
        Property own = vm.getOwnProperty(object, key);
        if (own != null) {
            return own.read(vm, receiver);
        }
        Obj parent = vm.prototypeOf(object);
        return parent == null ? Value.UNDEFINED : vm.get(parent, key, receiver);
    }

    public static boolean set(Vm vm, Obj object, Key key, Value value, Value receiver) {
        Property own = vm.peekOwnProperty(object, key);
        if (own == null) {
            Obj parent = key.isHidden() ? null : vm.prototypeOf(object);
            if (parent != null) {
                return vm.trySet(parent, key, value, receiver);
            }
        } else if (own.isAccessor()) {
            if (own.setter().isUndefined()) {
                return false;
            }
            vm.call(own.setter(), receiver, value);
            return true;
        } else if (!own.writable()) {
            return false;
        } else if (own.deferred instanceof Unmodelled unmodelled && unmodelled.guardsWrites()) {
            throw vm.notModelled(unmodelled.name());
        }
        return receiver instanceof Obj target && setOwn(vm, target, key, value);
    }

    private static boolean setOwn(Vm vm, Obj target, Key key, Value value) {
        Property existing = vm.peekOwnProperty(target, key);
        if (existing == null) {
            return vm.tryCreate(target, key, value);
        }
        if (!existing.writable()) {
            return false;
        }
        ObjectCell cell = vm.read(target, key);
        if (cell.exotic || cell.array) {
            return vm.tryDefine(target, key, Descriptor.ofValue(value));
        }
        store(vm, target, key, Property.data(value, existing.attributes()));
        return true;
    }

    public static boolean delete(Vm vm, Obj object, Key key) {
        Property own = stored(vm.read(object, key), key);
        if (own == null || !own.configurable()) {
            return own == null;
        }
        ObjectCell cell = vm.write(object, key, null);
        clearElement(cell, key.arrayIndex());
        cell.editTable().remove(key);
        return true;
    }

    public static List<Key> ownKeys(Vm vm, Obj object) {
        ObjectCell cell = vm.read(object, AccessLog.KEYS);
        List<Key> keys = new ArrayList<>();
        for (int i = 0; cell.elements != null && i < cell.elements.size(); i++) {
            if (cell.element(i) != null) {
                keys.add(Str.of(i));
            }
        }
        List<Key> symbols = new ArrayList<>();
        for (Key key : cell.table.keys()) {
            if (!key.isHidden()) {
                (key instanceof Symbol ? symbols : keys).add(key);
            }
        }
        if (cell.table.hasIndices()) {
            // The sort is stable, and -1 is the largest unsigned number: other strings keep their order, last.
            keys.sort((a, b) -> Long.compareUnsigned(a.arrayIndex(), b.arrayIndex()));
        }
        keys.addAll(symbols);
        vm.spend(keys.size());
        return cell.array ? withLength(keys) : keys;
    }

    /** Inserts "length" after the indices. */
    static List<Key> withLength(List<Key> keys) {
        int position = keys.size();
        while (position > 0 && keys.get(position - 1).arrayIndex() < 0) {
            position--;
        }
        keys.add(position, Str.LENGTH);
        return keys;
    }
}

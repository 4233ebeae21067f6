package org.loopspec.js;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The internal methods of ordinary objects and of arrays (ECMA-262, 10.1 and 10.4.2). */
public final class Ordinary {
    private Ordinary() {}

    public static @Nullable Obj getPrototypeOf(Vm vm, Obj object) {
        return ObjectCell.prototype(vm, object);
    }

    public static boolean setPrototypeOf(Vm vm, Obj object, @Nullable Obj prototype) {
        if (Objects.equals(prototype, getPrototypeOf(vm, object))) {
            return true;
        }
        if (!isExtensible(vm, object) || object.equals(vm.intrinsic(Intrinsics.OBJECT_PROTOTYPE))) {
            return false;
        }
        for (Obj link = prototype; link != null; link = getPrototypeOf(vm, link)) {
            if (link.equals(object)) {
                return false;
            }
        }
        ObjectCell.setPrototype(vm, object, prototype);
        return true;
    }

    public static boolean isExtensible(Vm vm, Obj object) {
        return ObjectCell.isExtensible(vm, object);
    }

    public static boolean preventExtensions(Vm vm, Obj object) {
        ObjectCell.preventExtensions(vm, object);
        return true;
    }

    public static @Nullable Property getOwnProperty(Vm vm, Obj object, Key key) {
        Property property = ObjectCell.property(vm, object, key);
        return property == null ? null : property.resolve(vm, object);
    }

    public static boolean defineOwnProperty(Vm vm, Obj object, Key key, Descriptor descriptor) {
        if (ObjectCell.isArray(vm, object) && key.equals(Str.LENGTH)) {
            return setLength(vm, object, descriptor);
        }
        Property current = ObjectCell.property(vm, object, key);
        if (current != null && !current.configurable()) {
            current = current.resolve(vm, object);
        }
        if (!descriptor.isCompatible(vm, current != null || admits(vm, object, key), current)) {
            return false;
        }
        ObjectCell.put(vm, object, key, descriptor.applyTo(current));
        return true;
    }

    /** Gives a named property to an object that the caller has just made, and that lacks it. */
    public static void add(Vm vm, Obj object, Key key, Property property) {
        ObjectCell.add(vm, object, key, property.content(), property.attributes());
    }

    /** Whether a property that the object lacks can be added. */
    static boolean admits(Vm vm, Obj object, Key key) {
        return key.isHidden()
                || (isExtensible(vm, object)
                        && (ObjectCell.isLengthWritable(vm, object)
                                || key.arrayIndex() < ObjectCell.length(vm, object)));
    }

    private static boolean setLength(Vm vm, Obj array, Descriptor wanted) {
        Value value = wanted.value();
        long length = value == null ? ObjectCell.length(vm, array) : vm.toUint32(value);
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
        Property current = ObjectCell.property(vm, array, Str.LENGTH);
        if (!descriptor.isCompatible(vm, false, current)) {
            return false;
        }
        long reached = length < ObjectCell.length(vm, array) && ObjectCell.hasNamedIndices(vm, array)
                ? deleteDownTo(vm, array, length)
                : length;
        ObjectCell.setLength(vm, array, reached, descriptor.applyTo(current).writable());
        return reached == length;
    }

    /** Deletes from the end, and gives the length at which a fixed element stops that. */
    private static long deleteDownTo(Vm vm, Obj array, long wanted) {
        List<Key> keys = ownKeys(vm, array);
        Collections.reverse(keys);
        for (Key key : keys) {
            if (key.arrayIndex() >= wanted && !delete(vm, array, key)) {
                return key.arrayIndex() + 1;
            }
        }
        return wanted;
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
        if (ObjectCell.exotic(vm, target) != null || ObjectCell.isArray(vm, target)) {
            return vm.tryDefine(target, key, Descriptor.ofValue(value));
        }
        ObjectCell.put(vm, target, key, Property.data(value, existing.attributes()));
        return true;
    }

    public static boolean delete(Vm vm, Obj object, Key key) {
        Property own = ObjectCell.property(vm, object, key);
        if (own == null || !own.configurable()) {
            return own == null;
        }
        ObjectCell.remove(vm, object, key);
        return true;
    }

    public static List<Key> ownKeys(Vm vm, Obj object) {
        List<Key> keys = new ArrayList<>();
        List<Key> symbols = new ArrayList<>();
        for (Key key : ObjectCell.keys(vm, object)) {
            (key instanceof Symbol ? symbols : keys).add(key);
        }
        if (ObjectCell.hasNamedIndices(vm, object)) {
            // The sort is stable, and -1 is the largest unsigned number: other strings keep their order, last.
            keys.sort((a, b) -> Long.compareUnsigned(a.arrayIndex(), b.arrayIndex()));
        }
        keys.addAll(symbols);
        vm.spend(keys.size());
        return ObjectCell.isArray(vm, object) ? withLength(keys) : keys;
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

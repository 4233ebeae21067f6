package org.loopspec.js;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Slots that replace some of an object's essential internal methods. Hidden keys never reach them. */
public interface Exotic extends Slots {
    @Override
    default boolean isExotic() {
        return true;
    }

    default @Nullable Obj getPrototypeOf(Vm vm, Obj self) {
        return Ordinary.getPrototypeOf(vm, self);
    }

    default boolean setPrototypeOf(Vm vm, Obj self, @Nullable Obj prototype) {
        return Ordinary.setPrototypeOf(vm, self, prototype);
    }

    default boolean isExtensible(Vm vm, Obj self) {
        return Ordinary.isExtensible(vm, self);
    }

    default boolean preventExtensions(Vm vm, Obj self) {
        return Ordinary.preventExtensions(vm, self);
    }

    default @Nullable Property getOwnProperty(Vm vm, Obj self, Key key) {
        return Ordinary.getOwnProperty(vm, self, key);
    }

    default boolean defineOwnProperty(Vm vm, Obj self, Key key, Descriptor descriptor) {
        return Ordinary.defineOwnProperty(vm, self, key, descriptor);
    }

    /** Whether reading a key may differ from reading it of an ordinary object. */
    default boolean interceptsRead(Key key) {
        return true;
    }

    default boolean has(Vm vm, Obj self, Key key) {
        return Ordinary.has(vm, self, key);
    }

    default Value get(Vm vm, Obj self, Key key, Value receiver) {
        return Ordinary.get(vm, self, key, receiver);
    }

    /** [[Get]] of an index, which need not be spelled as a key. */
    default Value getElement(Vm vm, Obj self, long index) {
        return get(vm, self, Str.of(index), self);
    }

    /** [[Set]] of an index on the object itself, if there is a short way. */
    default boolean trySetElement(Vm vm, long index, Value value) {
        return false;
    }

    default boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        return Ordinary.set(vm, self, key, value, receiver);
    }

    default boolean delete(Vm vm, Obj self, Key key) {
        return Ordinary.delete(vm, self, key);
    }

    default List<Key> ownKeys(Vm vm, Obj self) {
        return Ordinary.ownKeys(vm, self);
    }

    /** The standard's IsArray, which sees through proxies. */
    default boolean isArray(Vm vm) {
        return false;
    }
}

package org.loopspec.js.builtins.object;

import org.loopspec.js.Descriptor;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.array.TypedLength;

/** How far an object is locked (ECMA-262, 7.3.15 and 7.3.16). */
public enum Integrity {
    SEALED,
    FROZEN;

    /** Locks a value if it is an object, and gives it back. */
    public Value impose(Vm vm, Value value) {
        if (value instanceof Obj object) {
            preventExtensions(vm, object);
            TypedLength view = vm.slots(object, TypedLength.class);
            if (view != null && view.length(vm) > 0) {
                throw vm.typeError(
                        "Cannot " + (this == FROZEN ? "freeze" : "seal") + " array buffer views with elements");
            }
            for (Key key : vm.ownKeys(object)) {
                Property own = this == FROZEN ? vm.peekOwnProperty(object, key) : null;
                if (this == SEALED || own != null) {
                    Boolean writable = (own == null || own.isAccessor()) ? null : false;
                    vm.define(object, key, new Descriptor(null, null, null, writable, null, false));
                }
            }
        }
        return value;
    }

    public boolean holds(Vm vm, Value value) {
        if (!(value instanceof Obj object)) {
            return true;
        }
        if (vm.isExtensible(object)) {
            return false;
        }
        for (Key key : vm.ownKeys(object)) {
            Property own = vm.peekOwnProperty(object, key);
            if (own != null && (own.configurable() || (this == FROZEN && own.writable()))) {
                return false;
            }
        }
        return true;
    }

    static Value preventExtensions(Vm vm, Value value) {
        if (value instanceof Obj object && !vm.tryPreventExtensions(object)) {
            throw vm.typeError(
                    vm.slots(object, ProxySlots.class) == null
                            ? "Cannot prevent extensions"
                            : "'preventExtensions' on proxy: trap returned falsish");
        }
        return value;
    }
}

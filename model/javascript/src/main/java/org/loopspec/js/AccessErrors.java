package org.loopspec.js;

import org.loopspec.js.builtins.object.ProxySlots;

/** V8's words for property accesses that fail. */
final class AccessErrors {
    private AccessErrors() {}

    static Thrown readOfNothing(Vm vm, Value base, Key key) {
        return vm.typeError(
                vm.engine().since(16)
                        ? "Cannot read properties of " + base + " (reading '" + key + "')"
                        : "Cannot read property '" + key + "' of " + base);
    }

    static Thrown writeOfNothing(Vm vm, Value base, Key key) {
        return vm.typeError(
                vm.engine().since(16)
                        ? "Cannot set properties of " + base + " (setting '" + key + "')"
                        : "Cannot set property '" + key + "' of " + base);
    }

    static Thrown failedWrite(Vm vm, Value base, Key key) {
        String shown = vm.describe(base);
        String typed = vm.typeOf(base) + " '" + (base instanceof Obj ? shown : base) + "'";
        for (Obj holder = vm.toObject(base); holder != null; holder = ObjectCell.prototype(vm, holder)) {
            Exotic exotic = ObjectCell.exotic(vm, holder);
            if (exotic instanceof ProxySlots proxy) {
                return proxy.traps(vm, "set") ? vetoed(vm, "set", key) : failedWrite(vm, proxy.target(), key);
            }
            Property found = vm.peekOwnProperty(holder, key);
            if (found != null && found.isAccessor()) {
                return vm.typeError("Cannot set property " + key + " of " + shown + " which has only a getter");
            }
            if (found != null && (!found.writable() || exotic != null)) {
                return vm.typeError("Cannot assign to read only property '" + key + "' of " + typed);
            }
        }
        return vm.typeError(
                base instanceof Obj
                        ? "Cannot add property " + key + ", object is not extensible"
                        : "Cannot create property '" + key + "' on " + typed);
    }

    static Thrown failedDeletion(Vm vm, Obj object, Key key) {
        if (ObjectCell.exotic(vm, object) instanceof ProxySlots proxy) {
            return proxy.traps(vm, "deleteProperty")
                    ? vetoed(vm, "deleteProperty", key)
                    : failedDeletion(vm, proxy.target(), key);
        }
        return vm.typeError("Cannot delete property '" + key + "' of " + vm.describe(object));
    }

    private static Thrown vetoed(Vm vm, String trap, Key key) {
        return vm.typeError("'" + trap + "' on proxy: trap returned falsish for property '" + key + "'");
    }

    static Thrown failedDefinition(Vm vm, Obj object, Key key) {
        if (ObjectCell.exotic(vm, object) instanceof ProxySlots proxy) {
            return proxy.traps(vm, "defineProperty")
                    ? vetoed(vm, "defineProperty", key)
                    : failedDefinition(vm, proxy.target(), key);
        }
        return vm.typeError(
                ObjectCell.isExtensible(vm, object) || ObjectCell.content(vm, object, key) != null
                        ? "Cannot redefine property: " + key
                        : "Cannot define property " + key + ", object is not extensible");
    }
}

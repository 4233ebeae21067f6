package org.loopspec.js.builtins.object;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Descriptor;
import org.loopspec.js.Key;
import org.loopspec.js.Null;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** One call of a proxy's trap, with the invariants that its answer must keep (ECMA-262, 10.5). */
record Trap(Vm vm, String name, Obj function, Obj handler, Obj target) {
    Value spring(Value... arguments) {
        return vm.call(function, handler, arguments);
    }

    private boolean agrees(Value... arguments) {
        return vm.toBoolean(spring(arguments));
    }

    private Thrown broken(String how) {
        return vm.typeError("'" + name + "' on proxy: " + how);
    }

    Value getPrototypeOf() {
        Value prototype = spring(target);
        if (!(prototype instanceof Obj || prototype instanceof Null)) {
            throw broken("trap returned neither object nor null");
        }
        if (!admitsPrototype(prototype)) {
            throw broken("proxy target is non-extensible but the trap did not return its actual prototype");
        }
        return prototype;
    }

    boolean setPrototypeOf(Value prototype) {
        boolean done = agrees(target, prototype);
        if (done && !admitsPrototype(prototype)) {
            throw broken("trap returned truish for setting a new prototype on the non-extensible proxy target");
        }
        return done;
    }

    private boolean admitsPrototype(Value prototype) {
        return vm.isExtensible(target) || prototype.equals(Prototypes.of(vm, target));
    }

    boolean isExtensible() {
        boolean claimed = agrees(target);
        if (claimed != vm.isExtensible(target)) {
            throw broken("trap result does not reflect extensibility of proxy target (which is '" + !claimed + "')");
        }
        return claimed;
    }

    boolean preventExtensions() {
        boolean done = agrees(target);
        if (done && vm.isExtensible(target)) {
            throw broken("trap returned truish but the proxy target is extensible");
        }
        return done;
    }

    Optional<Property> getOwnProperty(Key key) {
        Value answer = spring(target, key);
        if (!(answer instanceof Obj || answer.isUndefined())) {
            throw broken("trap returned neither object nor undefined for property '" + key + "'");
        }
        if (answer.isUndefined()) {
            requireRemovable(
                    key,
                    "undefined",
                    "which is non-configurable in the proxy target",
                    "which exists in the non-extensible proxy target");
            return Optional.empty();
        }
        Property actual = vm.getOwnProperty(target, key);
        boolean extensible = vm.isExtensible(target);
        Property claimed = Descriptors.parse(vm, answer).applyTo(null);
        if (!Descriptor.of(claimed).isCompatible(vm, extensible, actual)) {
            throw broken("trap returned descriptor for property '" + key
                    + "' that is incompatible with the existing property in the proxy target");
        }
        if (!claimed.configurable()) {
            if (actual == null || actual.configurable()) {
                throw broken("trap reported non-configurability for property '" + key
                        + "' which is either non-existent or configurable in the proxy target");
            }
            if (actual.writable() && !claimed.writable()) {
                throw broken("trap reported non-configurable and writable for property '" + key
                        + "' which is non-configurable, non-writable in the proxy target");
            }
        }
        return Optional.of(claimed);
    }

    boolean defineProperty(Key key, Descriptor wanted) {
        if (!agrees(target, key, Descriptors.toObject(vm, wanted))) {
            return false;
        }
        Property actual = vm.getOwnProperty(target, key);
        if (!wanted.isCompatible(vm, vm.isExtensible(target), actual)) {
            throw broken("trap returned truish for adding property '" + key + "'  "
                    + (actual == null
                            ? "to the non-extensible proxy target"
                            : "that is incompatible with the existing property in the proxy target"));
        }
        String fixing = "trap returned truish for defining non-configurable property '" + key + "' which ";
        if (Objects.equals(wanted.configurable(), false) && (actual == null || actual.configurable())) {
            throw broken(fixing + "is either non-existent or configurable in the proxy target");
        }
        if (actual != null && !actual.configurable() && actual.writable() && Objects.equals(wanted.writable(), false)) {
            throw broken(fixing + "cannot be non-writable, unless there exists a corresponding non-configurable,"
                    + " non-writable own property of the target object.");
        }
        return true;
    }

    boolean has(Key key) {
        boolean present = agrees(target, key);
        if (!present) {
            requireRemovable(
                    key,
                    "falsish",
                    "which exists in the proxy target as non-configurable",
                    "but the proxy target is not extensible");
        }
        return present;
    }

    boolean deleteProperty(Key key) {
        boolean done = agrees(target, key);
        if (done) {
            requireRemovable(
                    key,
                    "truish",
                    "which is non-configurable in the proxy target",
                    "but the proxy target is non-extensible");
        }
        return done;
    }

    private void requireRemovable(Key key, String answer, String ifFixed, String ifClosed) {
        Property actual = vm.getOwnProperty(target, key);
        if (actual != null && !(actual.configurable() && vm.isExtensible(target))) {
            throw broken("trap returned " + answer + " for property '" + key + "' "
                    + (actual.configurable() ? ifClosed : ifFixed));
        }
    }

    /** The target's property if it can be neither reconfigured nor written. */
    private @Nullable Property locked(Key key) {
        Property actual = vm.peekOwnProperty(target, key);
        return actual == null || actual.configurable() || actual.writable() ? null : actual;
    }

    Value get(Key key, Value receiver) {
        Value value = spring(target, key, receiver);
        Property actual = locked(key);
        if (actual == null || !actual.getter().isUndefined() || vm.sameValue(value, actual.value())) {
            return value;
        }
        String got = "got '" + Checks.show(vm, value) + "')";
        throw broken("property '" + key + "' is a "
                + (actual.isAccessor()
                        ? "non-configurable accessor property on the proxy target and does not have a getter"
                                + " function, but the trap did not return 'undefined' (" + got
                        : "read-only and non-configurable data property on the proxy target but the proxy did not"
                                + " return its actual value (expected '" + Checks.show(vm, actual.value()) + "' but "
                                + got));
    }

    boolean set(Key key, Value value, Value receiver) {
        boolean done = agrees(target, key, value, receiver);
        Property actual = done ? locked(key) : null;
        if (actual != null
                && (actual.isAccessor() ? actual.setter().isUndefined() : !vm.sameValue(value, actual.value()))) {
            throw broken("trap returned truish for property '" + key
                    + "' which exists in the proxy target as a non-configurable and non-writable "
                    + (actual.isAccessor()
                            ? "accessor property without a setter"
                            : "data property with a different value"));
        }
        return done;
    }

    List<Key> ownKeys() {
        Set<Key> claimed = new LinkedHashSet<>();
        for (Value item : vm.elementsOf(spring(target))) {
            if (!(item instanceof Key key)) {
                throw vm.typeError(Checks.show(vm, item) + " is not a valid property name");
            }
            if (!claimed.add(key)) {
                throw broken("trap returned duplicate entries");
            }
        }
        boolean extensible = vm.isExtensible(target);
        List<Key> actual = vm.ownKeys(target);
        for (Key key : actual) {
            Property own = vm.peekOwnProperty(target, key);
            if (!claimed.contains(key) && (!extensible || (own != null && !own.configurable()))) {
                throw broken("trap result did not include '" + key + "'");
            }
        }
        if (!extensible && claimed.size() > actual.size()) {
            throw broken("trap returned extra keys but proxy target is non-extensible");
        }
        return new ArrayList<>(claimed);
    }
}

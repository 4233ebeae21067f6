package org.loopspec.js.builtins.object;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Descriptor;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** Property descriptors as objects (ECMA-262, 6.2.6). */
public final class Descriptors {
    private Descriptors() {}

    /** The standard's ToPropertyDescriptor. */
    public static Descriptor parse(Vm vm, Value value) {
        if (!(value instanceof Obj object)) {
            throw vm.typeError("Property description must be an object: " + Checks.show(vm, value));
        }
        Boolean enumerable = flag(vm, object, "enumerable");
        Boolean configurable = flag(vm, object, "configurable");
        Value held = field(vm, object, "value");
        Boolean writable = flag(vm, object, "writable");
        Value getter = function(vm, object, "get", "Getter");
        Value setter = function(vm, object, "set", "Setter");
        Descriptor descriptor = new Descriptor(held, getter, setter, writable, enumerable, configurable);
        if (descriptor.isAccessor() && descriptor.isData()) {
            throw vm.typeError(
                    "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, "
                            + vm.describe(object));
        }
        return descriptor;
    }

    private static @Nullable Value field(Vm vm, Obj object, String name) {
        return vm.has(object, name) ? vm.get(object, name) : null;
    }

    private static @Nullable Boolean flag(Vm vm, Obj object, String name) {
        Value value = field(vm, object, name);
        return value == null ? null : vm.toBoolean(value);
    }

    private static @Nullable Value function(Vm vm, Obj object, String name, String role) {
        Value value = field(vm, object, name);
        if (value != null && !value.isUndefined() && !vm.isCallable(value)) {
            throw vm.typeError(role + " must be a function: " + Checks.show(vm, value));
        }
        return value;
    }

    /** The standard's FromPropertyDescriptor. */
    public static Obj toObject(Vm vm, Descriptor descriptor) {
        Obj object = vm.newObject();
        putValue(vm, object, "value", descriptor.value());
        putFlag(vm, object, "writable", descriptor.writable());
        putValue(vm, object, "get", descriptor.getter());
        putValue(vm, object, "set", descriptor.setter());
        putFlag(vm, object, "enumerable", descriptor.enumerable());
        putFlag(vm, object, "configurable", descriptor.configurable());
        return object;
    }

    /** The descriptor of an own property as an object, or undefined. */
    public static Value ofOwn(Vm vm, Obj object, Key key) {
        Property own = vm.getOwnProperty(object, key);
        return own == null ? Value.UNDEFINED : toObject(vm, Descriptor.of(own));
    }

    private static void putValue(Vm vm, Obj object, String name, @Nullable Value value) {
        if (value != null) {
            vm.define(object, name, value);
        }
    }

    private static void putFlag(Vm vm, Obj object, String name, @Nullable Boolean flag) {
        putValue(vm, object, name, flag == null ? null : Bool.of(flag));
    }
}

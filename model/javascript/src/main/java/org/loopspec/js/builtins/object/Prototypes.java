package org.loopspec.js.builtins.object;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Null;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** Prototypes as programs see them: an object or null. */
final class Prototypes {
    private Prototypes() {}

    static Value of(Vm vm, Obj object) {
        return asValue(vm.prototypeOf(object));
    }

    static Value asValue(@Nullable Obj prototype) {
        return prototype == null ? Value.NULL : prototype;
    }

    static @Nullable Obj require(Vm vm, Value value) {
        if (value instanceof Obj object) {
            return object;
        }
        if (value instanceof Null) {
            return null;
        }
        throw vm.typeError("Object prototype may only be an Object or null: " + Checks.show(vm, value));
    }

    static void set(Vm vm, Obj object, @Nullable Obj prototype) {
        if (!vm.trySetPrototype(object, prototype)) {
            throw vm.typeError(whyFixed(vm, object));
        }
    }

    private static String whyFixed(Vm vm, Obj object) {
        if (vm.slots(object, ProxySlots.class) != null) {
            return "'setPrototypeOf' on proxy: trap returned falsish for property 'undefined'";
        }
        if (object.equals(vm.intrinsic(Intrinsics.OBJECT_PROTOTYPE))) {
            return "Immutable prototype object 'Object.prototype' cannot have their prototype set";
        }
        return vm.isExtensible(object) ? "Cyclic __proto__ value" : vm.describe(object) + " is not extensible";
    }
}

package org.loopspec.js.interpret;

import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Scopes whose variables are the properties of an object (ECMA-262, 9.1.1.2): those of {@code with}, and what {@code eval} adds. */
final class ObjectScopes {
    private ObjectScopes() {}

    static boolean hasBinding(Vm vm, Obj scope, Str name, boolean isWith) {
        if (!isWith) {
            return vm.hasOwn(scope, name);
        }
        return vm.has(scope, name)
                && !(vm.get(scope, Symbol.UNSCOPABLES) instanceof Obj hidden && vm.toBoolean(vm.get(hidden, name)));
    }

    static void declare(Vm vm, Obj scope, Str name) {
        if (!vm.hasOwn(scope, name)) {
            vm.define(scope, name, Value.UNDEFINED);
        }
    }

    static Value get(Vm vm, Obj scope, Str name, boolean strict) {
        return stillHas(vm, scope, name, strict) ? vm.get(scope, name) : Value.UNDEFINED;
    }

    private static boolean stillHas(Vm vm, Obj scope, Str name, boolean strict) {
        boolean has = vm.has(scope, name);
        if (!has && strict) {
            throw vm.referenceError(name + " is not defined");
        }
        return has;
    }

    static void set(Vm vm, Obj scope, Str name, Value value, boolean strict) {
        stillHas(vm, scope, name, strict);
        Properties.set(vm, scope, name, value, strict);
    }
}

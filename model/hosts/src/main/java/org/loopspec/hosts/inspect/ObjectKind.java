package org.loopspec.hosts.inspect;

import org.loopspec.js.ErrorData;
import org.loopspec.js.Obj;
import org.loopspec.js.Promise;
import org.loopspec.js.Slots;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;

/** What an object is by its internal slots, whatever its prototype says. */
public enum ObjectKind {
    ORDINARY,
    ARRAY,
    ARGUMENTS,
    FUNCTION,
    GENERATOR,
    ERROR,
    BOXED,
    PROMISE,
    PROXY,
    NAMESPACE,
    DATE,
    REGEXP,
    MAP,
    SET,
    MAP_ITERATOR,
    SET_ITERATOR,
    WEAK_MAP,
    WEAK_SET,
    ARRAY_BUFFER,
    TYPED_ARRAY,
    DATA_VIEW;

    public static ObjectKind of(Vm vm, Obj object) {
        Slots slots = vm.slots(object, Slots.class);
        if (vm.isCallable(object)) {
            return FUNCTION;
        }
        if (slots instanceof ErrorData) {
            return ERROR;
        }
        if (slots instanceof Wrapper) {
            return BOXED;
        }
        if (slots instanceof Promise) {
            return PROMISE;
        }
        return vm.isArray(object) ? ARRAY : ORDINARY;
    }
}

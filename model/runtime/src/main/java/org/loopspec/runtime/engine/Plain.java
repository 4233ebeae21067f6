package org.loopspec.runtime.engine;

import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * The kinds of argument that ordinary programs give. What Node does with others differs from function to function and
 * from release to release, so a built-in module refuses them, and the program starts again on Node's own library.
 */
public enum Plain {
    ANY,
    /** A whole number that is not negative. */
    COUNT,
    INTEGER,
    /** A string that is not empty. */
    TEXT,
    BOOLEAN,
    /** An object that is neither an array nor a function. */
    OPTIONS,
    ARRAY,
    FUNCTION;

    /** Under Node, refuses a call unless each argument is undefined or of its kind. */
    public static void require(Vm vm, Args args, String function, Plain... kinds) {
        for (int i = 0; i < kinds.length; i++) {
            kinds[i].require(vm, args.get(i), function);
        }
    }

    /** Under Node, refuses a call that is not plain for some other reason. */
    public static void require(Vm vm, boolean isPlain, String function) {
        if (!isPlain && !vm.engine().isBrowser()) {
            throw vm.notModelled("this way of calling " + function);
        }
    }

    /** Under Node, refuses a value unless it is undefined or of this kind. */
    public Value require(Vm vm, Value value, String function) {
        require(vm, value.isUndefined() || includes(vm, value), function);
        return value;
    }

    public boolean includes(Vm vm, Value value) {
        return switch (this) {
            case ANY -> true;
            case COUNT -> INTEGER.includes(vm, value) && vm.toNumber(value) >= 0;
            case INTEGER -> value instanceof Num number && number.value() == (int) number.value();
            case TEXT -> value instanceof Str text && text.length() > 0;
            case BOOLEAN -> value instanceof Bool;
            case OPTIONS -> value instanceof Obj && !vm.isArray(value) && !vm.isCallable(value);
            case ARRAY -> vm.isArray(value);
            case FUNCTION -> vm.isCallable(value);
        };
    }
}

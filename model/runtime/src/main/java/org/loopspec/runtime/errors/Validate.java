package org.loopspec.runtime.errors;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Node's checks of arguments (lib/internal/validators.js). Each gives the value that it accepted. */
public final class Validate {
    private Validate() {}

    public static Obj function(Vm vm, Value value, String name) {
        if (!vm.isCallable(value)) {
            throw NodeErrors.invalidArgType(vm, name, "of type function", value);
        }
        return (Obj) value;
    }

    public static String string(Vm vm, Value value, String name) {
        if (!(value instanceof Str text)) {
            throw NodeErrors.invalidArgType(vm, name, "of type string", value);
        }
        return text.text();
    }

    public static boolean bool(Vm vm, Value value, String name) {
        if (!(value instanceof Bool flag)) {
            throw NodeErrors.invalidArgType(vm, name, "of type boolean", value);
        }
        return flag.value();
    }

    /** An object that is neither an array nor a function. */
    public static Obj object(Vm vm, Value value, String name) {
        if (!(value instanceof Obj object) || vm.isArray(value) || vm.isCallable(value)) {
            throw NodeErrors.invalidArgType(vm, name, "of type object", value);
        }
        return object;
    }

    public static Obj array(Vm vm, Value value, String name) {
        if (!vm.isArray(value)) {
            throw NodeErrors.invalidArgType(vm, name, "an instance of Array", value);
        }
        return (Obj) value;
    }

    public static double number(Vm vm, Value value, String name) {
        if (!(vm.settle(value) instanceof Num number)) {
            throw NodeErrors.invalidArgType(vm, name, "of type number", value);
        }
        return number.value();
    }

    public static long integer(Vm vm, Value value, String name, long least, long most) {
        double number = number(vm, value, name);
        if (number % 1 != 0) {
            throw NodeErrors.outOfRange(vm, name, "an integer", value);
        }
        if (number < least || number > most) {
            throw NodeErrors.outOfRange(vm, name, ">= " + least + " && <= " + most, value);
        }
        return (long) number;
    }

    /** Null for undefined; otherwise anything that looks like an AbortSignal. */
    public static @Nullable Obj abortSignal(Vm vm, Value value, String name) {
        if (value.isUndefined()) {
            return null;
        }
        if (!(value instanceof Obj signal) || !vm.has(signal, "aborted")) {
            throw NodeErrors.invalidArgType(vm, name, "an instance of AbortSignal", value);
        }
        return signal;
    }

    /** A dictionary of Web IDL: an object, or nothing. */
    public static Value dictionary(Vm vm, Value value, String name) {
        if (!value.isNullish() && !(value instanceof Obj)) {
            throw NodeErrors.invalidArgType(vm, name, "of type object", value);
        }
        return value;
    }

    /** A member of an options object that may itself be missing. */
    public static Value option(Vm vm, Value options, String name) {
        return options.isNullish() ? Value.UNDEFINED : vm.get(options, name);
    }
}

package org.loopspec.runtime.errors;

import org.loopspec.js.Bool;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.StandIns;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.InspectOptions;

/** Node's errors that carry a {@code code} (lib/internal/errors.js). */
public final class NodeErrors {
    private static final int LONGEST_SHOWN_STRING = 28;
    private static final int LONGEST_SHOWN_VALUE = 128;
    private static final Native TO_STRING = Native.of("toString", 0, (vm, args) -> codedText(vm, args.thisValue()));
    private static final Intrinsic ABORT_ERROR = Intrinsic.of("AbortError", d -> {
        d.constructor("AbortError", 0, NodeErrors.ABORT_ERROR_PROTOTYPE, (vm, args) -> abortError(vm, Value.UNDEFINED));
        d.inherits(ErrorType.ERROR.constructor());
    });
    private static final Intrinsic ABORT_ERROR_PROTOTYPE = Intrinsic.of("AbortError.prototype", d -> {
        d.inherits(ErrorType.ERROR.prototype());
        d.instancesOf(ABORT_ERROR);
    });

    private NodeErrors() {}

    /** An error object whose stack and string form name its code. */
    public static Obj create(Vm vm, ErrorType type, String code, String message) {
        Obj error = vm.newError(type, message);
        if (vm.engine().isBrowser()) {
            StandIns.noteWording(vm, message);
            return error;
        }
        showCodeInStack(vm, error, code);
        vm.define(error, "toString", vm.closure(TO_STRING), Property.METHOD);
        vm.define(error, "code", Str.of(code));
        return error;
    }

    /** The string form "Name [CODE]: message". */
    public static Str codedText(Vm vm, Value error) {
        return Str.of(vm.toText(vm.get(error, Str.NAME)) + " [" + vm.toText(vm.get(error, "code")) + "]: "
                + vm.toText(vm.get(error, "message")));
    }

    /** Makes the stack begin "Name [CODE]:". */
    public static void showCodeInStack(Vm vm, Obj error, String code) {
        if (vm.get(error, "stack") instanceof Str stack) {
            String name = vm.toText(vm.get(error, Str.NAME));
            vm.set(
                    error,
                    "stack",
                    Str.of(name + " [" + code + "]" + stack.text().substring(name.length())));
        }
    }

    public static Thrown error(Vm vm, ErrorType type, String code, String message) {
        return vm.thrown(create(vm, type, code, message));
    }

    /** ERR_INVALID_ARG_TYPE. What was expected reads on from "must be": "of type string", "an instance of URL". */
    public static Thrown invalidArgType(Vm vm, String name, String expected, Value actual) {
        String subject = name.endsWith(" argument") ? name : "\"" + name + "\" " + role(name);
        return typeError(
                vm,
                "ERR_INVALID_ARG_TYPE",
                "The " + subject + " must be " + expected + ". Received " + specificType(vm, actual));
    }

    /** ERR_INVALID_ARG_VALUE. The usual reason is "is invalid". */
    public static Thrown invalidArgValue(Vm vm, String name, String reason, Value actual) {
        String shown = Inspect.of(vm, actual);
        if (shown.length() > LONGEST_SHOWN_VALUE) {
            shown = shown.substring(0, LONGEST_SHOWN_VALUE) + "...";
        }
        return typeError(
                vm, "ERR_INVALID_ARG_VALUE", "The " + role(name) + " '" + name + "' " + reason + ". Received " + shown);
    }

    /** ERR_OUT_OF_RANGE. The range reads on from "It must be". */
    public static Thrown outOfRange(Vm vm, String name, String range, Value actual) {
        boolean huge = actual instanceof Num number && Math.abs(number.value()) > 0x1p32 && number.value() % 1 == 0;
        String shown = Inspect.of(vm, actual, InspectOptions.current(vm).with(vm, "numericSeparator", Bool.of(huge)));
        return error(
                vm,
                ErrorType.RANGE_ERROR,
                "ERR_OUT_OF_RANGE",
                "The value of \"" + name + "\" is out of range. It must be " + range + ". Received " + shown);
    }

    /** ERR_MISSING_ARGS, for one name or two. */
    public static Thrown missingArgs(Vm vm, String... names) {
        String subject = "\"" + String.join("\" and \"", names) + (names.length > 1 ? "\" arguments" : "\" argument");
        return typeError(vm, "ERR_MISSING_ARGS", "The " + subject + " must be specified");
    }

    /** A TypeError, which has its code only under Node: for the APIs that browsers have too. */
    public static Thrown typeError(Vm vm, String code, String message) {
        return vm.engine().isBrowser() ? vm.typeError(message) : error(vm, ErrorType.TYPE_ERROR, code, message);
    }

    public static Thrown invalidThis(Vm vm, String type) {
        return vm.engine().isBrowser()
                ? vm.typeError("Illegal invocation")
                : typeError(vm, "ERR_INVALID_THIS", "Value of \"this\" must be of type " + type);
    }

    public static Thrown illegalConstructor(Vm vm) {
        return typeError(vm, "ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor");
    }

    /** The error with which Node's own APIs answer an aborted signal, whose reason is the cause. */
    public static Obj abortError(Vm vm, Value cause) {
        Obj error = vm.newError(vm.intrinsic(ABORT_ERROR_PROTOTYPE), "The operation was aborted");
        if (!cause.isUndefined()) {
            vm.define(error, "cause", cause, Property.METHOD);
        }
        vm.define(error, "code", Str.of("ABORT_ERR"));
        vm.define(error, "name", Str.of("AbortError"));

        return error;
    }

    /** A value as the messages describe it after "Received". */
    public static String specificType(Vm vm, Value value) {
        if (value.isNullish()) {
            return value.toString();
        }
        if (vm.isCallable(value)) {
            return "function " + vm.nameOf(value);
        }
        if (value instanceof Obj) {
            return vm.get(value, Str.CONSTRUCTOR) instanceof Obj constructor && vm.has(constructor, Str.NAME)
                    ? "an instance of " + vm.toText(vm.get(constructor, Str.NAME))
                    : Inspect.of(vm, value, InspectOptions.current(vm).with(vm, "depth", -1));
        }
        Value shown = value instanceof Str text && text.length() > LONGEST_SHOWN_STRING
                ? Str.of(text.text().substring(0, LONGEST_SHOWN_STRING - 3) + "...")
                : value;
        return "type " + vm.typeOf(value) + " (" + Inspect.of(vm, shown) + ")";
    }

    private static String role(String name) {
        return name.contains(".") ? "property" : "argument";
    }
}

package org.loopspec.js.builtins;

import org.loopspec.js.Args;
import org.loopspec.js.BigInt;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;

/** The checks of receivers and arguments that built-ins share, with V8's words. */
public final class Checks {
    private Checks() {}

    /** A value as V8's messages show it, with strings unquoted. */
    public static String show(Vm vm, Value value) {
        return value instanceof Str text ? text.text() : vm.describe(value);
    }

    /** The full name of the running method, such as "Map.prototype.get". */
    public static String methodName(Vm vm, Args args, String className) {
        String name = vm.nameOf(args.callee());
        return name.startsWith("get ")
                ? "get " + className + ".prototype." + name.substring("get ".length())
                : className + ".prototype." + name;
    }

    /** The receiver's slots, for reading. */
    public static <T extends Slots> T receiver(Vm vm, Args args, Class<T> type, String className) {
        T slots = vm.slots(args.thisValue(), type);
        if (slots == null) {
            throw incompatible(vm, args, className);
        }
        return slots;
    }

    public static Thrown incompatible(Vm vm, Args args, String className) {
        return vm.typeError("Method " + methodName(vm, args, className) + " called on incompatible receiver "
                + show(vm, args.thisValue()));
    }

    /** The standard's RequireObjectCoercible, of the receiver. */
    public static Value coercible(Vm vm, Args args, String className) {
        if (args.thisValue().isNullish()) {
            throw vm.typeError(methodName(vm, args, className) + " called on null or undefined");
        }
        return args.thisValue();
    }

    /** The primitive that the receiver is or wraps. */
    public static <T extends Value> T primitive(Vm vm, Args args, Class<T> type, String className) {
        Wrapper wrapper = vm.slots(args.thisValue(), Wrapper.class);
        Value value = wrapper == null ? vm.settle(args.thisValue()) : wrapper.primitive();
        if (!type.isInstance(value)) {
            throw vm.typeError(methodName(vm, args, className) + " requires that 'this' be a " + className);
        }
        return type.cast(value);
    }

    public static Obj object(Vm vm, Value value, String method) {
        if (!(value instanceof Obj object)) {
            throw vm.typeError(method + " called on non-object");
        }
        return object;
    }

    /** A function that a built-in is about to call. */
    public static Obj callback(Vm vm, Value value) {
        if (!vm.isCallable(value)) {
            throw vm.typeError((vm.engine().since(22) ? typed(vm, value) : show(vm, value)) + " is not a function");
        }
        return (Obj) value;
    }

    private static String typed(Vm vm, Value value) {
        boolean spelled =
                !(value instanceof Obj || value instanceof Symbol || value instanceof BigInt || value.isUndefined());
        return vm.typeOf(value) + (spelled ? " " + vm.describe(value) : "");
    }

    /** An index that counts from the end if negative, clamped to a length. */
    public static long relativeIndex(Vm vm, Value value, long length, long ifUndefined) {
        if (value.isUndefined()) {
            return ifUndefined;
        }
        double index = vm.toIntegerOrInfinity(value);
        return clamp(index < 0 ? length + index : index, length);
    }

    /** The index that {@code at} and {@code with} mean, which may be out of range. */
    public static long signedIndex(Vm vm, Value value, long length) {
        double index = vm.toIntegerOrInfinity(value);
        return (long) (index < 0 ? length + index : index);
    }

    public static long clamp(double index, long length) {
        return (long) Math.max(0, Math.min(index, (double) length));
    }

    /** Whether the locale and options, which are the first two arguments, mean plain en-US. That needs none of ICU's data. */
    public static boolean isDefaultLocale(Args args) {
        Value locale = args.get(0);
        return args.get(1).isUndefined()
                && (locale.isUndefined() || locale.equals(Str.of("en-US")) || locale.equals(Str.of("en")));
    }
}

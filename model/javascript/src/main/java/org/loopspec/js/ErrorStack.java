package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The {@code stack} property of errors, in V8's format. It lists the program's own frames only. */
public final class ErrorStack {
    private static final Str MESSAGE = Str.of("message");

    private ErrorStack() {}

    /** Gives a new error its {@code stack} and, unless that is null, its {@code message}. */
    static void initialize(Vm vm, Obj error, @Nullable Str message, @Nullable Obj below) {
        vm.define(error, "stack", Value.UNDEFINED, Property.METHOD);
        if (message != null) {
            vm.define(error, MESSAGE, Property.data(message, Property.METHOD));
        }
        capture(vm, error, below);
    }

    /** What {@code Error.captureStackTrace} does. */
    public static void capture(Vm vm, Obj error, @Nullable Obj below) {
        Obj constructor = vm.intrinsic(ErrorType.ERROR.constructor());
        if (vm.isCallable(vm.peekData(constructor, Str.of("prepareStackTrace")))) {
            throw vm.notModelled("Error.prepareStackTrace");
        }
        Value stack = Value.UNDEFINED;
        if (vm.peekData(constructor, Str.of("stackTraceLimit")) instanceof Num limit) {
            StringBuilder text = new StringBuilder(header(vm, error));
            for (Site site : vm.callStack(below, (int) limit.value())) {
                boolean named = !site.function().isEmpty();
                text.append("\n    at ").append(site.function()).append(named ? " (" : "");
                text.append(site.file())
                        .append(':')
                        .append(site.line())
                        .append(':')
                        .append(site.column())
                        .append(named ? ")" : "");
            }
            stack = Str.of(text.toString());
        }
        vm.define(error, "stack", stack, Property.METHOD);
    }

    /** The name and message of an error. No code of the program runs. */
    public static String header(Vm vm, Obj error) {
        return join(
                vm.peekData(error, Str.NAME) instanceof Str name ? name.text() : "Error",
                vm.peekData(error, MESSAGE) instanceof Str message ? message.text() : "");
    }

    static String join(String name, String message) {
        return name.isEmpty() || message.isEmpty() ? name.concat(message) : String.join(": ", name, message);
    }
}

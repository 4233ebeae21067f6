package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** The {@code stack} property of errors, in V8's format. It lists the program's own frames only. */
public final class ErrorStack {
    private static final Str MESSAGE = Str.of("message");

    private static final Str STACK = Str.of("stack");

    /** A stack that has not been read. Its first line is made then, so it has the name that a subclass sets. */
    private record Unread(Obj error, String frames) implements Property.Deferred, Traceable {
        @Override
        public Value read(Vm vm) {
            Str stack = Str.of(ErrorType.textOf(vm, error).concat(frames));
            Property own = Ordinary.stored(vm.read(error, STACK), STACK);
            if (own != null && equals(own.deferred)) {
                Ordinary.store(vm, error, STACK, Property.data(stack, own.attributes()));
            }
            return stack;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(error);
            tracer.text(frames);
        }
    }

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
        Property stack = Property.data(Value.UNDEFINED, Property.METHOD);
        if (vm.peekData(constructor, Str.of("stackTraceLimit")) instanceof Num limit) {
            StringBuilder text = new StringBuilder();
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
            stack = Property.deferred(new Unread(error, text.toString()), Property.METHOD);
        }
        // A descriptor cannot carry a deferred value, so the property is first made and then filled.
        vm.define(error, STACK, Property.data(Value.UNDEFINED, Property.METHOD));
        Ordinary.store(vm, error, STACK, stack);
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

package org.loopspec.js;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code stack} property of errors, in V8's format. It lists the program's own frames only. */
public final class ErrorStack {
    /** What an answer calls the part of a stack that is not as the real host has it. */
    public static final String FRAMES = "the frames of a stack trace";

    private static final Str MESSAGE = Str.of("message");

    private static final Str STACK = Str.of("stack");

    private static final Str PREPARE = Str.of("prepareStackTrace");
    private static final Str LIMIT = Str.of("stackTraceLimit");

    /** A stack that has not been read. It is worded then, so it has the name that a subclass sets. */
    private record Unread(Obj error, List<CallSite> frames) implements Property.Deferred, Traceable {
        @Override
        public Value read(Vm vm, Value holder) {
            Value stack = prepare(vm, error, frames);
            Property own = ObjectCell.property(vm, error, STACK);
            if (own != null && equals(own.deferred)) {
                ObjectCell.put(vm, error, STACK, Property.data(stack, own.attributes()));
            }
            return stack;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.value(error);
            tracer.items(frames);
        }
    }

    private ErrorStack() {}

    /** Whether a text has a line that looks like a frame of a stack trace. */
    public static boolean hasFrames(String text) {
        return text.contains("    at ")
                && text.lines().anyMatch(line -> line.contains("    at ") && line.matches("(?s).*(:\\d|[<(]).*"));
    }

    /** A text that may have a stack trace in it. */
    public static Str tracked(String text) {
        return hasFrames(text) ? Str.ofTrace(text) : Str.of(text);
    }

    /** A string is being taken apart or matched. If it is a stack trace, the program may depend on its frames. */
    public static void noteUse(Vm vm, Str text) {
        if (text.isTrace() && isProgram(vm.location())) {
            vm.embedder().sampled(FRAMES);
        }
    }

    private static boolean isProgram(@Nullable Site site) {
        return site != null && !site.isHost() && !Site.isLibrary(site.file());
    }

    /** Takes the frames from an error that the host makes with no JavaScript on its stack. */
    public static void leaveBare(Vm vm, Obj error) {
        ObjectCell.put(vm, error, STACK, Property.deferred(new Unread(error, List.of()), Property.METHOD));
    }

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
        Property stack = Property.data(Value.UNDEFINED, Property.METHOD);
        if (vm.peekData(vm.intrinsic(ErrorType.ERROR.constructor()), LIMIT) instanceof Num limit) {
            stack = Property.deferred(
                    new Unread(error, callSites(vm, below, (int) limit.value(), formatter(vm) != null)),
                    Property.METHOD);
        }
        // A descriptor cannot carry a deferred value, so the property is first made and then filled.
        vm.define(error, STACK, Property.data(Value.UNDEFINED, Property.METHOD));
        ObjectCell.put(vm, error, STACK, stack);
    }

    private static List<CallSite> callSites(Vm vm, @Nullable Obj below, int limit, boolean withCallees) {
        List<CallSite> frames = new ArrayList<>();
        for (Activation frame : vm.frames(below, limit)) {
            frames.add(CallSite.of(vm, frame, withCallees));
        }
        if (frames.isEmpty() && limit > 0 && !withCallees) {
            frames.add(CallSite.OF_THE_HOST);
        }
        return frames;
    }

    /** The program's own {@code Error.prepareStackTrace}, if it has set one. */
    private static @Nullable Value formatter(Vm vm) {
        Intrinsic constructor = ErrorType.ERROR.constructor();
        Value formatter = vm.get(vm.intrinsic(constructor), PREPARE);
        return vm.isCallable(formatter) && !formatter.equals(vm.original(constructor, PREPARE)) ? formatter : null;
    }

    private static Value prepare(Vm vm, Obj error, List<CallSite> frames) {
        Value formatter = vm.preparesStack ? null : vm.embedder().stackFormatter(error, formatter(vm));
        if (formatter == null) {
            List<String> lines = new ArrayList<>();
            for (CallSite frame : frames) {
                lines.add(frame.text());
            }
            return format(vm, error, lines);
        }
        if (isProgram(vm.siteOf(formatter))) {
            vm.embedder().sampled(FRAMES);
        }
        Obj sites = vm.newArray();
        for (CallSite frame : frames) {
            vm.append(sites, vm.newObject(CallSitePrototype.PROTOTYPE, frame));
        }
        vm.preparesStack = true;
        try {
            Value stack = vm.call(formatter, vm.intrinsic(ErrorType.ERROR.constructor()), error, sites);
            return stack instanceof Str text && text.opaque() == null ? tracked(text.text()) : stack;
        } finally {
            vm.preparesStack = false;
        }
    }

    /** The {@code Error.prepareStackTrace} that Node starts with. */
    static Value prepareByDefault(Vm vm, Args args) {
        return format(
                vm,
                vm.toObject(args.get(0)),
                Arrays.stream(vm.elementsOf(args.get(1))).map(vm::toText).toList());
    }

    private static Str format(Vm vm, Obj error, List<String> frames) {
        StringBuilder text = new StringBuilder(ErrorType.textOf(vm, error));
        for (String frame : frames) {
            text.append("\n    at ").append(frame);
        }
        return tracked(text.toString());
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

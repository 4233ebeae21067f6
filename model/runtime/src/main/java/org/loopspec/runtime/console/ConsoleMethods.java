package org.loopspec.runtime.console;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.loopspec.js.Args;
import org.loopspec.js.ErrorStack;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.loop.Event;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Inspect;
import org.loopspec.runtime.inspect.InspectOptions;

/** The methods of {@code console} that do more than print their arguments. */
final class ConsoleMethods {
    private static final Symbol COUNTS = Symbol.hidden("console counts");
    private static final Symbol TIMERS = Symbol.hidden("console timers");
    private static final int GROUP_INDENTATION = 2;

    private ConsoleMethods() {}

    static Value call(Vm vm, Args args) {
        String method = vm.nameOf(args.callee());
        switch (method) {
            case "dir" -> dir(vm, args);
            case "table" -> table(vm, args);
            case "assert" -> check(vm, args);
            case "trace" -> trace(vm, args);
            case "count" -> count(vm, label(vm, args));
            case "countReset" -> resetCount(vm, label(vm, args));
            case "time" -> time(vm, label(vm, args));
            case "timeLog", "timeEnd" -> logTime(vm, method, args);
            case "group", "groupCollapsed" -> group(vm, args);
            case "groupEnd" -> Console.indent(vm, -GROUP_INDENTATION);
            default -> throw vm.notModelled("console." + method);
        }
        return Value.UNDEFINED;
    }

    /** Node prints through its own methods, so a program that replaces one sees these lines too. */
    private static void relay(Vm vm, String method, Value... values) {
        if (vm.engine().isBrowser()) {
            Console.print(
                    vm,
                    method.equals("log") ? Event.Output.STDOUT : Event.Output.STDERR,
                    Console.text(vm, List.of(values)));
        } else {
            vm.invoke(vm.intrinsic(Console.OBJECT), method, values);
        }
    }

    private static void dir(Vm vm, Args args) {
        InspectOptions options = InspectOptions.current(vm).with(vm, "customInspect", Value.FALSE);
        Console.print(vm, Event.Output.STDOUT, Inspect.of(vm, args.get(0), options.overriddenBy(vm, args.get(1))));
    }

    private static void table(Vm vm, Args args) {
        if (!args.get(1).isUndefined()) {
            Validate.array(vm, args.get(1), "properties");
        }
        boolean tabular = args.get(0) instanceof Obj && !vm.isCallable(args.get(0));
        relay(vm, "log", tabular ? Str.of(TableText.of(vm, (Obj) args.get(0), args.get(1))) : args.get(0));
    }

    private static void check(Vm vm, Args args) {
        if (!vm.toBoolean(args.get(0))) {
            List<Value> values = new ArrayList<>(List.of(args.from(1)));
            boolean worded = args.count() > 1
                    && (args.get(1) instanceof Str || !vm.engine().since(22));
            values.add(0, Str.of(worded ? "Assertion failed: " + vm.toText(values.remove(0)) : "Assertion failed"));
            relay(vm, "warn", values.toArray(new Value[0]));
        }
    }

    private static void trace(Vm vm, Args args) {
        Obj trace = vm.newObject();
        vm.define(trace, "name", Str.of("Trace"));
        vm.define(trace, "message", Str.of(Console.text(vm, args.list())));
        ErrorStack.capture(vm, trace, null);
        relay(vm, "error", vm.get(trace, "stack"));
    }

    private static void group(Vm vm, Args args) {
        if (args.count() > 0) {
            relay(vm, "log", args.from(0));
        }
        Console.indent(vm, GROUP_INDENTATION);
    }

    private static void count(Vm vm, Str label) {
        Obj counts = registry(vm, COUNTS);
        Num count = Num.of(vm.toIntegerOrInfinity(vm.get(counts, label)) + 1);
        vm.define(counts, label, count);
        relay(vm, "log", Str.of(label + ": " + count));
    }

    private static void resetCount(Vm vm, Str label) {
        if (!vm.hasOwn(registry(vm, COUNTS), label)) {
            warn(vm, "Count for '" + label + "' does not exist");
        }
        vm.delete(registry(vm, COUNTS), label);
    }

    private static void time(Vm vm, Str label) {
        if (vm.hasOwn(registry(vm, TIMERS), label)) {
            warn(vm, "Label '" + label + "' already exists for console.time()");
        } else {
            vm.define(registry(vm, TIMERS), label, Embedding.of(vm).wallClock().monotonic());
        }
    }

    private static void logTime(Vm vm, String method, Args args) {
        Str label = label(vm, args);
        Value start = vm.get(registry(vm, TIMERS), label);
        if (start.isUndefined()) {
            warn(vm, "No such label '" + label + "' for console." + method + "()");
            return;
        }
        Value millis =
                vm.operate(Operator.SUBTRACT, Embedding.of(vm).wallClock().monotonic(), start);
        Str shown = vm.embedder().makesOpaqueText() ? OpaqueText.any(vm) : Str.of(duration(vm, vm.toNumber(millis)));
        List<Value> values = new ArrayList<>(List.of(Str.of("%s: %s"), label, shown));
        if (method.equals("timeEnd")) {
            vm.delete(registry(vm, TIMERS), label);
        } else {
            Collections.addAll(values, args.from(1));
        }
        relay(vm, "log", values.toArray(new Value[0]));
    }

    private static String duration(Vm vm, double millis) {
        long minutes = (long) (millis / 60_000);
        double seconds = millis % 60_000 / 1000;
        if (millis < 1000 || vm.engine().isBrowser()) {
            return Num.format(Math.round(millis * 1000) / 1000.0) + (vm.engine().isBrowser() ? " ms" : "ms");
        }
        if (minutes == 0) {
            return String.format(Locale.ROOT, "%.3fs", seconds);
        }
        return minutes < 60
                ? String.format(Locale.ROOT, "%d:%06.3f (m:ss.mmm)", minutes, seconds)
                : String.format(Locale.ROOT, "%d:%02d:%06.3f (h:mm:ss.mmm)", minutes / 60, minutes % 60, seconds);
    }

    private static void warn(Vm vm, String message) {
        Obj warning = vm.newError(ErrorType.ERROR, message);
        vm.define(warning, "name", Str.of("Warning"));
        Embedding.of(vm).emitWarning(warning);
    }

    private static Str label(Vm vm, Args args) {
        return args.get(0).isUndefined() ? Str.of("default") : vm.toStr(args.get(0));
    }

    private static Obj registry(Vm vm, Symbol key) {
        Obj console = vm.intrinsic(Console.OBJECT);
        if (!vm.hasOwn(console, key)) {
            vm.define(console, key, vm.create(null, null));
        }
        return (Obj) vm.get(console, key);
    }
}

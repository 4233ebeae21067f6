package org.loopspec.runtime.console;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.loop.Event;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.inspect.Format;
import org.loopspec.runtime.inspect.InspectOptions;

/** {@code console} (Console Standard; Node's lib/internal/console/constructor.js). */
public final class Console {
    public static final Intrinsic OBJECT = Intrinsic.of("console", Console::declare);

    private static final Symbol INDENTATION = Symbol.hidden("console indentation");

    private Console() {}

    private static void declare(Declaration d) {
        Native.Body out = (vm, args) -> log(vm, Event.Output.STDOUT, args.list());
        Native.Body err = (vm, args) -> log(vm, Event.Output.STDERR, args.list());
        Native.Body other = (vm, args) -> ConsoleMethods.call(vm, args);
        Native.Body nothing = (vm, args) -> Value.UNDEFINED;
        d.tag("console");
        d.enumerable();
        for (String name : List.of("log", "info", "debug", "dirxml")) {
            d.method(name, 0, out).passingFrom(0);
        }
        d.method("warn", 0, err).passingFrom(0);
        d.method("error", 0, err).passingFrom(0);
        for (String name : List.of(
                "dir",
                "time",
                "timeEnd",
                "timeLog",
                "trace",
                "assert",
                "count",
                "countReset",
                "group",
                "groupCollapsed",
                "groupEnd",
                "table")) {
            d.method(name, 0, other);
        }
        // These do nothing without a terminal or a debugger.
        for (String name : List.of("clear", "profile", "profileEnd", "timeStamp")) {
            d.method(name, 0, nothing);
        }
        d.unmodelled("context", "createTask");
        d.unmodelled(d.engine().isBrowser() ? new String[] {"memory"} : new String[] {"Console", "_stdout", "_stderr"});
    }

    /** Where nobody reads the line, a value that is still open is left out of it, and so stays open. */
    private static Value log(Vm vm, Event.Output sink, List<Value> values) {
        boolean isUnread = Embedding.of(vm).logsUnread(sink);
        List<Value> shown = new ArrayList<>(values.size());
        for (Value value : values) {
            shown.add(isUnread && InspectOptions.isOpen(value) ? Str.EMPTY : vm.settle(value));
        }
        boolean hasObjects = shown.stream().anyMatch(Obj.class::isInstance);
        return print(
                vm,
                sink,
                isUnread && hasObjects && !vm.engine().isBrowser()
                        ? Format.of(vm, shown, InspectOptions.current(vm).withoutOpenValues(vm))
                        : text(vm, shown));
    }

    /** The line that {@code console.log} makes of its arguments. */
    public static String text(Vm vm, List<Value> values) {
        StringJoiner words = new StringJoiner(" ");
        for (Value value : values) {
            boolean plain = value instanceof Str string
                    ? values.size() == 1 || string.text().indexOf('%') < 0
                    : value instanceof Num number && number.value() != 0 && Math.abs(number.value()) < 1000;
            if (!plain || !vm.engine().since(12)) {
                return vm.engine().isBrowser() ? BrowserText.of(vm, values) : Format.of(vm, values);
            }
            words.add(value.toString());
        }
        return words.toString();
    }

    static Value print(Vm vm, Event.Output sink, String text) {
        String indentation = " ".repeat(indentation(vm));
        Embedding.of(vm)
                .log(
                        sink,
                        indentation
                                .concat(text.replace("\n", "\n".concat(indentation)))
                                .concat("\n"));
        return Value.UNDEFINED;
    }

    static void indent(Vm vm, int columns) {
        vm.define(vm.intrinsic(OBJECT), INDENTATION, Num.of(Math.max(0, indentation(vm) + columns)));
    }

    private static int indentation(Vm vm) {
        return vm.get(vm.intrinsic(OBJECT), INDENTATION) instanceof Num columns ? (int) columns.value() : 0;
    }
}

package org.loopspec.runtime.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.Operator;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.Validate;

/** The marks and measures of {@code performance} (User Timing), which keep their readings of the clock open. */
public final class UserTiming {
    private static final Symbol ENTRIES = Symbol.hidden("performance entries");
    private static final Intrinsic MARK = entryPrototype("PerformanceMark");
    private static final Intrinsic MEASURE = entryPrototype("PerformanceMeasure");

    private record Entry(String name, String type, Value start, Value duration, Value detail) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(name);
            tracer.text(type);
            tracer.values(List.of(start, duration, detail));
        }
    }

    private UserTiming() {}

    private static Intrinsic entryPrototype(String name) {
        return Intrinsic.of(name.concat(".prototype"), d -> {
            d.tag(name);
            d.enumerable();
            d.getter("name", (vm, args) -> Str.of(Receiver.slots(vm, args, Entry.class, name).name));
            d.getter("entryType", (vm, args) -> Str.of(Receiver.slots(vm, args, Entry.class, name).type));
            d.getter("startTime", (vm, args) -> Receiver.slots(vm, args, Entry.class, name).start);
            d.getter("duration", (vm, args) -> Receiver.slots(vm, args, Entry.class, name).duration);
            d.getter("detail", (vm, args) -> Receiver.slots(vm, args, Entry.class, name).detail);
            d.unmodelled("constructor", "toJSON");
        });
    }

    /** Declares the methods. A browser has entries of other types too, so there a program must ask by name or type. */
    public static void declare(Declaration d) {
        d.method("mark", 1, (vm, args) -> {
            Plain.require(vm, args, "performance.mark", Plain.TEXT, Plain.OPTIONS);
            Value given = Validate.option(vm, Validate.dictionary(vm, args.get(1), "options"), "startTime");
            Value start = given.isUndefined() ? now(vm) : given;
            return add(
                    vm,
                    args,
                    MARK,
                    new Entry(vm.toText(args.get(0)), "mark", start, Num.of(0), detail(vm, args.get(1))));
        });
        d.method("measure", 1, UserTiming::measure);
        d.method(
                "getEntriesByName", 1, (vm, args) -> inOrder(vm, select(vm, args, vm.toStr(args.get(0)), args.get(1))));
        d.method(
                "getEntriesByType",
                1,
                (vm, args) -> inOrder(vm, select(vm, args, Value.UNDEFINED, vm.toStr(args.get(0)))));
        d.method("clearMarks", 0, (vm, args) -> clear(vm, args, "mark"));
        d.method("clearMeasures", 0, (vm, args) -> clear(vm, args, "measure"));
        if (d.engine().isBrowser()) {
            d.unmodelled("getEntries");
        } else {
            d.method("getEntries", 0, (vm, args) -> inOrder(vm, all(vm, args)));
        }
    }

    private static Value measure(Vm vm, Args args) {
        Value options = args.get(1) instanceof Obj ? args.get(1) : Value.UNDEFINED;
        if (!Validate.option(vm, options, "duration").isUndefined()) {
            throw vm.notModelled("performance.measure with a duration");
        }
        Value from = options.isUndefined() ? args.get(1) : vm.get(options, "start");
        Value to = args.get(2).isUndefined() ? Validate.option(vm, options, "end") : args.get(2);
        Value start = from.isUndefined() ? Num.of(0) : time(vm, args, from);
        Value duration = vm.operate(Operator.SUBTRACT, to.isUndefined() ? now(vm) : time(vm, args, to), start);
        return add(
                vm, args, MEASURE, new Entry(vm.toText(args.get(0)), "measure", start, duration, detail(vm, options)));
    }

    private static Value time(Vm vm, Args args, Value markOrTime) {
        if (!(markOrTime instanceof Str)) {
            return markOrTime;
        }
        List<Value> marks = select(vm, args, markOrTime, Str.of("mark"));
        if (marks.isEmpty()) {
            throw DomException.error(vm, "SyntaxError", "The \"" + markOrTime + "\" performance mark has not been set");
        }
        return entry(vm, marks.get(marks.size() - 1)).start;
    }

    private static Value now(Vm vm) {
        return Embedding.of(vm).wallClock().monotonic();
    }

    private static Value detail(Vm vm, Value options) {
        Value detail = Validate.option(vm, options, "detail");
        Plain.require(vm, !(detail instanceof Symbol) && !vm.isCallable(detail), "performance");
        return detail.isUndefined() ? Value.NULL : detail;
    }

    private static Entry entry(Vm vm, Value object) {
        return vm.require((Obj) object, Entry.class);
    }

    /** Each global object has entries of its own. */
    private static Obj owner(Vm vm, Args args) {
        return Objects.requireNonNullElseGet(vm.currentGlobal(), () -> vm.toObject(args.thisValue()));
    }

    private static List<Value> all(Vm vm, Args args) {
        return new ArrayList<>(
                vm.get(owner(vm, args), ENTRIES) instanceof Obj entries ? List.of(vm.elementsOf(entries)) : List.of());
    }

    private static List<Value> select(Vm vm, Args args, Value name, Value type) {
        if (!type.isUndefined() && !List.of("mark", "measure").contains(vm.toText(type))) {
            throw vm.notModelled("performance entries of the type " + type);
        }
        List<Value> entries = all(vm, args);
        entries.removeIf(object -> !fits(vm, name, entry(vm, object).name) || !fits(vm, type, entry(vm, object).type));
        return entries;
    }

    private static boolean fits(Vm vm, Value wanted, String text) {
        return wanted.isUndefined() || vm.toText(wanted).equals(text);
    }

    private static Obj inOrder(Vm vm, List<Value> entries) {
        List<Value> sorted = new ArrayList<>();
        for (Value object : entries) {
            int position = sorted.size();
            while (position > 0
                    && vm.toBoolean(vm.operate(
                            Operator.LESS, entry(vm, object).start, entry(vm, sorted.get(position - 1)).start))) {
                position--;
            }
            sorted.add(position, object);
        }
        return vm.newArray(sorted);
    }

    private static Value add(Vm vm, Args args, Intrinsic prototype, Entry entry) {
        Obj object = vm.newObject(prototype, entry);
        List<Value> entries = all(vm, args);
        entries.add(object);
        vm.define(owner(vm, args), ENTRIES, vm.newArray(entries));
        return object;
    }

    private static Value clear(Vm vm, Args args, String type) {
        List<Value> entries = all(vm, args);
        entries.removeAll(select(vm, args, args.get(0), Str.of(type)));
        vm.define(owner(vm, args), ENTRIES, vm.newArray(entries));
        return Value.UNDEFINED;
    }
}

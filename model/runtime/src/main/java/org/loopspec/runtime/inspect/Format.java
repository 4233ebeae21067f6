package org.loopspec.runtime.inspect;

import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.loopspec.js.BigInt;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.json.Json;

/** {@code util.format}: a message with {@code %} specifiers, followed by the arguments that are left. */
public final class Format {
    private final Vm vm;
    private final InspectOptions options;

    private Format(Vm vm, InspectOptions options) {
        this.vm = vm;
        this.options = options;
    }

    public static String of(Vm vm, List<Value> values) {
        return of(vm, values, InspectOptions.current(vm));
    }

    public static String of(Vm vm, List<Value> values, InspectOptions options) {
        if (!vm.engine().since(12) && !values.isEmpty() && !(values.get(0) instanceof Str)) {
            // Node 10 then quotes the strings too.
            return values.stream().map(value -> Inspect.of(vm, value, options)).collect(Collectors.joining(" "));
        }
        Format format = new Format(vm, options);
        return of(
                values,
                format::specified,
                value -> vm.engine().since(12) || (value instanceof Obj && !vm.isCallable(value))
                        ? Inspect.of(vm, value, options)
                        : format.converted(value));
    }

    /** The same, with another way to fill in a specifier and to show a value that is not a string. */
    public static String of(
            List<Value> values, BiFunction<Character, Value, String> specified, Function<Value, String> shown) {
        Iterator<Value> rest = values.iterator();
        StringJoiner words = new StringJoiner(" ");
        if (values.size() > 1 && values.get(0) instanceof Str) {
            words.add(fill(rest.next().toString(), rest, specified));
        }
        rest.forEachRemaining(value -> words.add(value instanceof Str text ? text.text() : shown.apply(value)));
        return words.toString();
    }

    private static String fill(String template, Iterator<Value> rest, BiFunction<Character, Value, String> specified) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            char next = template.charAt(i) == '%' && i + 1 < template.length() ? template.charAt(i + 1) : ' ';
            if (next == '%') {
                text.append(template.charAt(i++));
            } else if ("sdifjoOc".indexOf(next) >= 0 && rest.hasNext()) {
                Value value = rest.next();
                text.append(next == 'c' ? "" : specified.apply(next, value));
                i++;
            } else {
                text.append(template.charAt(i));
            }
        }
        return text.toString();
    }

    /** What {@code %d}, {@code %i} or {@code %f} makes of a value. */
    public static Value numeric(Vm vm, char specifier, Value value) {
        if (value instanceof Symbol) {
            return Num.of(Double.NaN);
        }
        if (value instanceof BigInt && specifier != 'f') {
            return value;
        }
        if (specifier == 'd') {
            return Num.of(vm.toNumber(value));
        }
        Value number = vm.peekData(vm.intrinsic(Intrinsics.NUMBER_PROTOTYPE), Str.CONSTRUCTOR);
        return vm.invoke(number, specifier == 'i' ? "parseInt" : "parseFloat", value);
    }

    private String specified(char specifier, Value value) {
        return switch (specifier) {
            case 's' -> string(value);
            case 'j' -> json(value);
            case 'O' -> Inspect.of(vm, value, options);
            case 'o' ->
                Inspect.of(
                        vm,
                        value,
                        options.with(vm, "showHidden", Value.TRUE)
                                .with(vm, "showProxy", Value.TRUE)
                                .with(vm, "depth", 4));
            default -> string(numeric(vm, specifier, value));
        };
    }

    /** What {@code String} makes of a value. */
    private String converted(Value value) {
        return value instanceof Symbol ? value.toString() : vm.toText(value);
    }

    private String string(Value value) {
        if (value instanceof Str || vm.isCallable(value) || (value instanceof Obj object && hasOwnWords(object))) {
            return vm.toText(value);
        }
        return Inspect.of(vm, value, options.with(vm, "colors", Value.FALSE).with(vm, "depth", 0));
    }

    /** Whether the object's string form comes from somewhere other than the language's own classes. */
    private boolean hasOwnWords(Obj object) {
        for (Obj holder = object; holder != null; holder = vm.prototypeOf(holder)) {
            if (vm.hasOwn(holder, Str.of("toString")) || vm.hasOwn(holder, Symbol.TO_PRIMITIVE)) {
                Property constructor = vm.getOwnProperty(holder, Str.CONSTRUCTOR);
                return constructor == null
                        || !isStandard(vm.nameOf(constructor.value()))
                        || !vm.engine().since(12);
            }
        }
        return false;
    }

    private static boolean isStandard(String name) {
        return List.of("Object", "Array", "Date", "RegExp", "Error", "Number", "String", "Boolean", "Symbol", "BigInt")
                .contains(name);
    }

    private String json(Value value) {
        try {
            return Json.stringify(vm, value).toString();
        } catch (Thrown thrown) {
            if (vm.peekData(thrown.value(), Str.of("message")).toString().startsWith("Converting circular structure")) {
                return "[Circular]";
            }
            throw thrown;
        }
    }
}

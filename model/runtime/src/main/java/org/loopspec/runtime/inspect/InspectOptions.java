package org.loopspec.runtime.inspect;

import java.util.LinkedHashMap;
import java.util.Map;
import org.loopspec.js.Bool;
import org.loopspec.js.Engine;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;

/** The options of {@code util.inspect}. An instance that has been handed out never changes. */
public final class InspectOptions {
    /** The value of {@link #compact} that stands for {@code true}: the layout of Node 10. */
    static final int ALWAYS_COMPACT = -1;

    /** {@code util.inspect.defaultOptions}. */
    static final Intrinsic DEFAULTS = Intrinsic.of("util.inspect.defaultOptions", d -> {
        d.enumerable();
        standard(d.engine()).asProperties().forEach(d::value);
    });

    boolean showHidden;
    double depth = 2;
    boolean colors;
    boolean customInspect = true;
    boolean showProxy;
    double maxArrayLength = 100;
    double maxStringLength = 10_000;
    double breakLength = 80;
    int compact = 3;
    Value sorted = Value.FALSE;
    Value getters = Value.FALSE;
    boolean numericSeparator;

    /** Whether nobody reads the result, so that a value that {@link #isOpen} may be left out. */
    boolean skipsOpenValues;

    private InspectOptions() {}

    /** Whether showing a value would decide something that a search has left open. */
    public static boolean isOpen(Value value) {
        return value instanceof Symbolic || (value instanceof Str string && string.opaque() != null);
    }

    public InspectOptions withoutOpenValues(Vm vm) {
        InspectOptions changed = with(vm, "colors", Bool.of(colors));
        changed.skipsOpenValues = true;
        return changed;
    }

    /** The defaults, as the program has left them. */
    public static InspectOptions current(Vm vm) {
        InspectOptions standard = standard(vm.engine());
        return vm.isPristine(DEFAULTS) ? standard : standard.overriddenBy(vm, vm.intrinsic(DEFAULTS));
    }

    private static InspectOptions standard(Engine engine) {
        InspectOptions options = new InspectOptions();
        if (!engine.since(12)) {
            options.compact = ALWAYS_COMPACT;
            options.breakLength = 60;
        }
        return options;
    }

    /** These options, with those that an object of the program gives. */
    public InspectOptions overriddenBy(Vm vm, Value given) {
        InspectOptions options = this;
        if (given instanceof Obj object) {
            for (Str key : vm.enumerableKeys(object)) {
                options = options.with(vm, key.text(), vm.get(object, key));
            }
        }
        return options;
    }

    /** These options, with one changed. */
    public InspectOptions with(Vm vm, String name, Value value) {
        InspectOptions changed = new InspectOptions();
        asProperties().forEach((key, old) -> changed.assign(vm, key, old));
        changed.assign(vm, name, value);
        return changed;
    }

    public InspectOptions with(Vm vm, String name, double value) {
        return with(vm, name, Num.of(value));
    }

    private void assign(Vm vm, String name, Value value) {
        switch (name) {
            case "showHidden" -> showHidden = vm.toBoolean(value);
            case "depth" -> depth = limit(vm, value);
            case "colors" -> colors = vm.toBoolean(value);
            case "customInspect" -> customInspect = vm.toBoolean(value);
            case "showProxy" -> showProxy = vm.toBoolean(value);
            case "maxArrayLength" -> maxArrayLength = Math.max(0, limit(vm, value));
            case "maxStringLength" -> maxStringLength = Math.max(0, limit(vm, value));
            case "breakLength" -> {
                Plain.require(vm, !value.isNullish(), "util.inspect");
                breakLength = limit(vm, value);
            }
            case "compact" ->
                compact = value.equals(Value.TRUE) ? ALWAYS_COMPACT : Math.max(0, (int) vm.toNumber(value));
            case "sorted" -> sorted = value;
            case "getters" -> getters = value;
            case "numericSeparator" -> numericSeparator = vm.toBoolean(value);
            default -> {}
        }
    }

    private static double limit(Vm vm, Value value) {
        Plain.require(
                vm,
                value.isNullish() || (value instanceof Num number && !Double.isNaN(number.value())),
                "util.inspect");
        return value.isNullish() ? Double.POSITIVE_INFINITY : vm.toNumber(value);
    }

    Map<String, Value> asProperties() {
        Map<String, Value> properties = new LinkedHashMap<>();
        properties.put("showHidden", Bool.of(showHidden));
        properties.put("depth", Num.of(depth));
        properties.put("colors", Bool.of(colors));
        properties.put("customInspect", Bool.of(customInspect));
        properties.put("showProxy", Bool.of(showProxy));
        properties.put("maxArrayLength", Num.of(maxArrayLength));
        properties.put("maxStringLength", Num.of(maxStringLength));
        properties.put("breakLength", Num.of(breakLength));
        properties.put("compact", compact == ALWAYS_COMPACT ? Value.TRUE : Num.of(compact));
        properties.put("sorted", sorted);
        properties.put("getters", getters);
        properties.put("numericSeparator", Bool.of(numericSeparator));
        return properties;
    }
}

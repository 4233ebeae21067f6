package org.loopspec.js.builtins.json;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.BigInt;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Symbolic;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.array.Sequence;
import org.loopspec.js.builtins.string.StringPrototype;
import org.loopspec.js.builtins.string.UnicodeMethods;
import org.loopspec.js.stop.Limits;

/** One call of {@code JSON.stringify} (ECMA-262, 25.5.2). */
final class JsonSerializer {
    private static final int LONGEST_GAP = 10;

    private final Vm vm;
    private final @Nullable Value replacer;
    private final @Nullable List<Str> allowedKeys;
    private final String gap;
    private final StringBuilder out = new StringBuilder();

    /** The objects being written, outermost first, each with the key that led to it. */
    private final Map<Obj, Value> path = new LinkedHashMap<>();

    /** Whether it has met text that a proof leaves open, so that the result is open too. */
    private boolean isOpaque;

    JsonSerializer(Vm vm, Value replacer, Value space) {
        this.vm = vm;
        this.replacer = vm.isCallable(replacer) ? replacer : null;
        this.allowedKeys = vm.isArray(replacer) ? keysIn(vm, (Obj) replacer) : null;
        Value plain = unwrap(vm, space);
        if (plain instanceof Num) {
            gap = " ".repeat((int) Checks.clamp(vm.toIntegerOrInfinity(plain), LONGEST_GAP));
        } else {
            gap = plain instanceof Str text ? text.text().substring(0, Math.min(LONGEST_GAP, text.length())) : "";
        }
    }

    private static List<Str> keysIn(Vm vm, Obj list) {
        Set<Str> keys = new LinkedHashSet<>();
        for (Value item : Sequence.of(vm, list).toList()) {
            Wrapper wrapper = vm.slots(item, Wrapper.class);
            Value primitive = wrapper == null ? vm.settle(item) : wrapper.primitive();
            if (primitive instanceof Str || primitive instanceof Num) {
                keys.add(vm.toStr(item));
            }
        }
        return List.copyOf(keys);
    }

    private static Value unwrap(Vm vm, Value value) {
        Wrapper wrapper = vm.slots(value, Wrapper.class);
        if (wrapper == null || wrapper.primitive() instanceof Symbol) {
            return vm.settle(value);
        }
        if (wrapper.primitive() instanceof Num) {
            return Num.of(vm.toNumber(value));
        }
        return wrapper.primitive() instanceof Str ? vm.toStr(value) : wrapper.primitive();
    }

    Value document(Value value) {
        Value prepared = prepare(Json.holder(vm, value), Str.EMPTY);
        if (prepared == null) {
            return Value.UNDEFINED;
        }
        write(Str.EMPTY, prepared);
        return isOpaque ? OpaqueText.any(vm) : StringPrototype.made(vm, out.toString());
    }

    /** What is to be written for a property, or null if it is left out. */
    private @Nullable Value prepare(Obj holder, Str key) {
        vm.spend(1);
        Value value = vm.get(holder, key);
        Str open = value instanceof Symbolic number && !number.isBigInt() && replacer == null
                ? number.openText(vm, "json")
                : null;
        value = open != null ? open : vm.settle(value);
        if (value instanceof Obj || value instanceof BigInt) {
            Value method = vm.get(value, "toJSON");
            value = vm.isCallable(method) ? vm.call(method, value, key) : value;
        }
        value = unwrap(vm, replacer == null ? value : vm.call(replacer, holder, key, value));
        return value.isUndefined() || value instanceof Symbol || vm.isCallable(value) ? null : value;
    }

    private void write(Value key, Value value) {
        RawJson raw = vm.slots(value, RawJson.class);
        if (raw != null) {
            out.append(raw.text());
        } else if (value instanceof Obj object) {
            writeNested(key, object);
        } else if (value instanceof Str text) {
            isOpaque |= text.opaque() != null;
            quote(text.opaque() == null ? text.text() : "");
        } else if (value instanceof BigInt) {
            throw vm.typeError("Do not know how to serialize a BigInt");
        } else {
            out.append(value instanceof Num number && !Double.isFinite(number.value()) ? Value.NULL : value);
        }
        Limits.checkStringLength(out.length());
    }

    private void writeNested(Value key, Obj object) {
        if (path.putIfAbsent(object, key) != null) {
            throw vm.typeError(Circularity.message(vm, path, key, object));
        }
        boolean array = vm.isArray(object);
        out.append(array ? '[' : '{');
        int start = out.length();
        vm.descend();
        try {
            if (array) {
                writeElements(object);
            } else {
                writeProperties(object);
            }
        } finally {
            vm.ascend();
        }
        path.remove(object);
        if (out.length() > start) {
            breakLine();
        }
        out.append(array ? ']' : '}');
    }

    private void writeElements(Obj array) {
        long length = vm.lengthOf(array);
        for (long i = 0; i < length; i++) {
            out.append(i == 0 ? "" : ",");
            breakLine();
            write(Num.of(i), Objects.requireNonNullElse(prepare(array, Str.of(i)), Value.NULL));
        }
    }

    private void writeProperties(Obj object) {
        String separator = "";
        for (Str key : allowedKeys == null ? vm.enumerableKeys(object) : allowedKeys) {
            Value value = prepare(object, key);
            if (value != null) {
                out.append(separator);
                breakLine();
                quote(key.text());
                out.append(gap.isEmpty() ? ":" : ": ");
                write(key, value);
                separator = ",";
            }
        }
    }

    private void breakLine() {
        if (!gap.isEmpty()) {
            out.append('\n').append(gap.repeat(path.size()));
        }
    }

    private void quote(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            int which = "\"\\\b\f\n\r\t".indexOf(unit);
            if (which >= 0) {
                out.append('\\').append("\"\\bfnrt".charAt(which));
            } else if (unit < ' '
                    || (Character.isSurrogate(unit)
                            && UnicodeMethods.isLoneSurrogate(text, i)
                            && vm.engine().since(12))) {
                out.append("\\u").append(HexFormat.of().toHexDigits(unit));
            } else {
                out.append(unit);
            }
        }
        out.append('"');
    }
}

package org.loopspec.runtime.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.loopspec.js.BigInt;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.object.ProxySlots;
import org.loopspec.runtime.engine.Embedding;

/** One walk over a value. It keeps the indentation and the objects that are being printed. */
final class Inspector {
    private static final int SHORTEST_SPLIT_STRING = 16;

    final Vm vm;
    final InspectOptions options;
    int indentation;

    /** The level of the object that was opened last. */
    int deepest;

    private final List<Obj> open = new ArrayList<>();
    private final List<Obj> circular = new ArrayList<>();

    Inspector(Vm vm, InspectOptions options) {
        this.vm = vm;
        this.options = options;
    }

    String value(Value value, int level) {
        if (!(value instanceof Obj object)) {
            return primitive(options.skipsOpenValues && InspectOptions.isOpen(value) ? Str.EMPTY : vm.settle(value));
        }
        if (options.showHidden && !vm.engine().isBrowser() && !vm.isArray(object) && !isPlain(object)) {
            Embedding.of(vm).sampled("the hidden parts of an object");
        }
        vm.descend();
        try {
            return ObjectKind.of(vm, object) == ObjectKind.PROXY ? proxy(object, level) : object(object, object, level);
        } finally {
            vm.ascend();
        }
    }

    /** Of any other object, Node also shows what it finds on prototypes and inside the engine. */
    private boolean isPlain(Obj object) {
        return ObjectKind.of(vm, object) != ObjectKind.PROXY
                && vm.intrinsic(Intrinsics.OBJECT_PROTOTYPE).equals(vm.prototypeOf(object));
    }

    /** A value inside another. */
    String nested(Value value, int level) {
        return nested(value, level, 2);
    }

    String nested(Value value, int level, int indent) {
        indentation += indent;
        String text = value(value, level);
        indentation -= indent;
        return text;
    }

    String paint(Style style, String text) {
        return options.colors ? style.paint(text) : text;
    }

    /** A text of several lines, moved to the present indentation. */
    String indent(String text) {
        return text.replace("\n", newLine());
    }

    String newLine() {
        return "\n".concat(" ".repeat(indentation));
    }

    String primitive(Value value) {
        if (value instanceof Str string) {
            return string(string.text());
        }
        if (value instanceof Num number) {
            return paint(Style.NUMBER, Literals.number(number.value(), options.numericSeparator));
        }
        if (value instanceof BigInt big) {
            return paint(Style.BIGINT, Literals.bigInt(big, options.numericSeparator));
        }
        Style style = value.equals(Value.NULL) ? Style.NULL : Style.named(vm.typeOf(value));
        return paint(Objects.requireNonNull(style), value.toString());
    }

    private String string(String whole) {
        int length = (int) Math.min(whole.length(), options.maxStringLength);
        String text = whole.substring(0, length);
        String trailer =
                length < whole.length() ? "... " + Literals.counted(whole.length() - length, "more character") : "";
        boolean split = options.compact != InspectOptions.ALWAYS_COMPACT
                && length > SHORTEST_SPLIT_STRING
                && length > options.breakLength - indentation - 4;
        StringJoiner lines = new StringJoiner(" +" + newLine() + "  ", "", trailer);
        for (String line : split ? text.split("(?<=\n)") : new String[] {text}) {
            lines.add(paint(Style.STRING, Literals.quote(vm.engine(), line)));
        }
        return lines.toString();
    }

    private String proxy(Obj proxy, int level) {
        ProxySlots slots = vm.require(proxy, ProxySlots.class);
        Obj target = slots.target();
        Obj handler = slots.handler();
        if (handler == null) {
            return paint(Style.SPECIAL, "<Revoked Proxy>");
        }
        if (!options.showProxy) {

            String text =
                    ObjectKind.of(vm, target) == ObjectKind.PROXY ? proxy(target, level) : object(proxy, target, level);
            return vm.engine().since(26) && !vm.engine().isBrowser() ? "Proxy(" + text + ")" : text;
        }
        if (level > options.depth) {
            return paint(Style.SPECIAL, "Proxy [Array]");
        }
        List<String> entries = List.of(nested(target, level + 1), nested(handler, level + 1));
        return new Layout(this, "", "Proxy [", "]").join(entries, level + 1);
    }

    private String object(Obj shown, Obj object, int level) {
        Value custom = options.customInspect ? CustomInspection.apply(vm, shown, object, options, level) : shown;
        if (!custom.equals(shown)) {
            return custom instanceof Str text ? indent(text.text()) : value(custom, level);
        }
        if (open.contains(object)) {
            if (!circular.contains(object)) {
                circular.add(object);
            }
            return paint(
                    Style.SPECIAL,
                    vm.engine().since(14) ? "[Circular *" + (circular.indexOf(object) + 1) + "]" : "[Circular]");
        }
        Outline outline = new Outline(this, object);
        if (outline.isBare()) {
            return outline.bare();
        }
        if (level > options.depth) {
            return paint(Style.SPECIAL, outline.abbreviation());
        }
        open.add(object);
        deepest = level + 1;
        List<String> entries = outline.entries(level + 1);
        open.remove(open.size() - 1);
        int number = vm.engine().since(14) ? circular.indexOf(object) + 1 : 0;
        return outline.join(number == 0 ? "" : paint(Style.SPECIAL, "<ref *" + number + ">"), entries, level + 1);
    }
}

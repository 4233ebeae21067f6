package org.loopspec.runtime.inspect;

import org.loopspec.js.Engine;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;

/** One property of a printed object. */
final class PropertyText {
    private PropertyText() {}

    static String of(Inspector inspector, Obj object, Key key, int level, boolean inBraces) {
        boolean old = inBraces && inspector.options.compact == InspectOptions.ALWAYS_COMPACT;
        String text = value(inspector, object, key, level, old ? 3 : 2);
        boolean ownLine = old && TextWidth.of(text) > inspector.options.breakLength;
        return name(inspector, object, key) + ":" + (ownLine ? inspector.newLine() + "   " : " ") + text;
    }

    static String value(Inspector inspector, Obj object, Key key, int level, int indent) {
        Property property = inspector.vm.getOwnProperty(object, key);
        if (property == null || !property.isAccessor()) {
            return inspector.nested(property == null ? inspector.vm.get(object, key) : property.value(), level, indent);
        }
        if (property.getter().isUndefined()) {
            return property.setter().isUndefined()
                    ? inspector.primitive(Value.UNDEFINED)
                    : inspector.paint(Style.SPECIAL, "[Setter]");
        }
        boolean settable = !property.setter().isUndefined();
        String label = settable ? "[Getter/Setter" : "[Getter";
        Value wanted = inspector.options.getters;
        if (!wanted.equals(Value.TRUE) && !wanted.equals(Str.of(settable ? "set" : "get"))) {
            return inspector.paint(Style.SPECIAL, label + "]");
        }
        try {
            Value value = property.read(inspector.vm, object);
            return value instanceof Obj
                    ? inspector.paint(Style.SPECIAL, label + "]") + " " + inspector.nested(value, level)
                    : inspector.paint(Style.SPECIAL, label + ":") + " " + inspector.nested(value, level)
                            + inspector.paint(Style.SPECIAL, "]");
        } catch (Thrown thrown) {
            return label + ": <Inspection threw (" + inspector.nested(thrown.value(), level) + ")>]";
        }
    }

    private static String name(Inspector inspector, Obj object, Key key) {
        Engine engine = inspector.vm.engine();
        String text = key.toString();
        boolean bracketed = !inspector.vm.isEnumerable(object, key);
        if (key instanceof Symbol) {
            text = inspector.paint(Style.SYMBOL, Literals.escape(inspector.vm.engine(), text, true));
            bracketed |= !engine.since(24);
        } else if (text.equals("__proto__")) {
            text = "['__proto__']";
        } else if (!Literals.isIdentifier(text)) {
            text = inspector.paint(Style.STRING, Literals.quote(engine, text));
        }
        return bracketed ? "[" + text + "]" : text;
    }
}

package org.loopspec.js.interpret;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.ErrorStack;
import org.loopspec.js.Key;
import org.loopspec.js.Lookup;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.QuotedExpression;

/** Property accesses as the program writes them, with keys of any type. */
final class Properties {
    private Properties() {}

    static Value get(Vm vm, Value base, Value key) {
        if (base instanceof Obj object) {
            if (key instanceof Key name) {
                return Lookup.get(vm, object, name, object);
            }
            if (key instanceof Num number && isIndex(number)) {
                return Lookup.get(vm, object, (long) number.value());
            }
        }
        return base instanceof Str text ? getOfString(vm, text, key) : vm.get(base, keyOn(vm, base, key));
    }

    private static Value getOfString(Vm vm, Str text, Value key) {
        ErrorStack.noteUse(vm, text);
        if (key instanceof Num number && isIndex(number) && number.value() < text.length()) {
            return Str.ofUnit(text.text().charAt((int) number.value()));
        }
        return key.equals(Str.LENGTH) ? Num.of(text.length()) : vm.get(text, vm.toKey(key));
    }

    static void set(Vm vm, Value base, Value key, Value value, boolean strict) {
        if (base instanceof Obj object
                && key instanceof Key name
                && Lookup.trySetPlainly(vm, object, name, value, null)) {
            return;
        }
        if (base instanceof Obj array
                && key instanceof Num number
                && isIndex(number)
                && Lookup.trySet(vm, array, (long) number.value(), value)) {
            return;
        }
        if (strict || base.isNullish()) {
            vm.set(base, keyOn(vm, base, key), value);
        } else {
            vm.trySet(vm.toObject(base), keyOn(vm, base, key), value, base);
        }
    }

    private static boolean isIndex(Num number) {
        return number.value() >= 0 && number.value() == (int) number.value();
    }

    /** The key, whose conversion runs no code if the access is bound to fail. */
    private static Key keyOn(Vm vm, Value base, Value key) {
        if (key instanceof Key name) {
            return name;
        }
        return base.isNullish() && key instanceof Obj ? Str.of(vm.describe(key)) : vm.toKey(key);
    }

    static boolean delete(Vm vm, Value base, Value key, boolean strict) {
        Obj object = vm.toObject(base);
        if (strict) {
            vm.delete(object, vm.toKey(key));
        }
        return strict || vm.tryDelete(object, vm.toKey(key));
    }

    static Value getInherited(Vm vm, Value parent, Value key, Value receiver) {
        return parent instanceof Obj object ? vm.get(object, vm.toKey(key), receiver) : get(vm, parent, key);
    }

    static void setInherited(Vm vm, Value parent, Value key, Value value, Value receiver, boolean strict) {
        if (!(parent instanceof Obj object)) {
            set(vm, parent, key, value, strict);
            return;
        }
        Key name = vm.toKey(key);
        if (!vm.trySet(object, name, value, receiver) && strict) {
            throw vm.typeError(
                    "Cannot assign to read only property '" + name + "' of object '" + vm.describe(receiver) + "'");
        }
    }

    /** The right side of {@code in}. */
    static Obj searched(Vm vm, Value holder, Value key) {
        if (!(holder instanceof Obj object)) {
            throw vm.typeError(
                    "Cannot use 'in' operator to search for '" + shown(vm, key) + "' in " + shown(vm, holder));
        }
        return object;
    }

    private static String shown(Vm vm, Value value) {
        return value instanceof Str text ? text.text() : vm.describe(value);
    }

    static void requireProperties(Vm vm, Value value, Value firstKey, @Nullable QuotedExpression source) {
        if (!value.isNullish()) {
            return;
        }
        if (!vm.engine().since(12)) {
            String property = firstKey.isUndefined() ? "" : "property `" + firstKey + "` of ";
            throw vm.typeError("Cannot destructure " + property + "'undefined' or 'null'.");
        }
        if (source == null && firstKey instanceof Key key) {
            // A nested pattern fails like any other read.
            vm.get(value, key);
        }
        String text = source == null || source.text().equals("undefined") ? Invoking.typed(vm, value) : source.text();
        String what = firstKey.isUndefined() ? "" : "property '" + firstKey + "' of ";
        throw vm.typeError("Cannot destructure " + what + "'" + text + "' as it is " + value + ".");
    }
}

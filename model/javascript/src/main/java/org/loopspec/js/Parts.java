package org.loopspec.js;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The variables and plain properties that an {@link AccessLog} names as parts, for one who hears it. */
public final class Parts {
    private Parts() {}

    /** Whether a value is a box or a scope, which holds variables and never reaches a program. */
    public static boolean holdsVariables(Vm vm, Value value) {
        return value instanceof Obj object && vm.isScope(object);
    }

    public static boolean isArray(Vm vm, Obj object) {
        return !vm.isScope(object) && ObjectCell.isArray(vm, object);
    }

    /** The value of a variable or of a writable data property, or null if the part is no such thing. */
    public static @Nullable Value get(Vm vm, Obj object, long part) {
        if (vm.isScope(object)) {
            return part < 0 ? null : vm.variable(object, (int) part);
        }
        Key key = keyOf(vm, object, part);
        Property property = key == null ? null : ObjectCell.property(vm, object, key);
        return property != null
                        && (property.attributes() & Property.WRITABLE) != 0
                        && property.content() instanceof Value value
                ? value
                : null;
    }

    /** Whether two heaps have the very same thing in a part that {@link #get} can read. */
    public static boolean isSame(Vm one, Vm other, Obj object, long part) {
        Value value = get(one, object, part);
        Value otherValue = get(other, object, part);
        if (!isPlain(value) || !isPlain(otherValue) || !Objects.equals(value, otherValue)) {
            return false;
        }
        Key key = one.isScope(object) ? null : keyOf(one, object, part);
        return key == null
                || requireNonNull(ObjectCell.property(one, object, key)).attributes()
                        == requireNonNull(ObjectCell.property(other, object, key))
                                .attributes();
    }

    /** Whether it can be compared without deciding anything that is still open. */
    private static boolean isPlain(@Nullable Value value) {
        return value != null && !(value instanceof Symbolic) && !(value instanceof Str text && text.opaque() != null);
    }

    /** Replaces what {@link #get} gives. */
    public static void set(Vm vm, Obj object, long part, Value value) {
        Key key = vm.isScope(object) ? null : keyOf(vm, object, part);
        Property old = key == null ? null : ObjectCell.property(vm, object, key);
        if (key != null && old != null) {
            ObjectCell.put(vm, object, key, Property.data(value, old.attributes()));
        } else {
            vm.setVariable(object, (int) part, value);
        }
    }

    private static @Nullable Key keyOf(Vm vm, Obj object, long part) {
        if (part < 0 || ObjectCell.exotic(vm, object) != null) {
            return null;
        }
        if (part <= Integer.MAX_VALUE) {
            return Str.of(part);
        }
        List<Key> keys = ObjectCell.namedKeys(vm, object).stream()
                .filter(key -> AccessLog.partOf(key) == part)
                .toList();
        return keys.size() == 1 ? keys.get(0) : null;
    }
}

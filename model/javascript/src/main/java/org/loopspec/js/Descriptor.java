package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** A property descriptor in which any field may be absent. */
public record Descriptor(
        @Nullable Value value,
        @Nullable Value getter,
        @Nullable Value setter,
        @Nullable Boolean writable,
        @Nullable Boolean enumerable,
        @Nullable Boolean configurable) {

    public static Descriptor of(Property p) {
        return p.isAccessor()
                ? new Descriptor(null, p.getter(), p.setter(), null, p.enumerable(), p.configurable())
                : new Descriptor(p.value(), null, null, p.writable(), p.enumerable(), p.configurable());
    }

    public static Descriptor ofValue(Value value) {
        return new Descriptor(value, null, null, null, null, null);
    }

    public boolean isAccessor() {
        return getter != null || setter != null;
    }

    public boolean isData() {
        return value != null || writable != null;
    }

    /** The standard's IsCompatiblePropertyDescriptor. */
    public boolean isCompatible(Vm vm, boolean extensible, @Nullable Property current) {
        if (current == null) {
            return extensible;
        }
        if (current.configurable()) {
            return true;
        }
        if (or(configurable, false) || or(enumerable, current.enumerable()) != current.enumerable()) {
            return false;
        }
        if (current.isAccessor()) {
            return !isData() && keeps(vm, getter, current.getter()) && keeps(vm, setter, current.setter());
        }
        return !isAccessor() && (current.writable() || (!or(writable, false) && keeps(vm, value, current.value())));
    }

    /** The property that results from applying this descriptor to the current one, or to none. */
    public Property applyTo(@Nullable Property current) {
        Property old = current == null ? Property.data(Value.UNDEFINED, 0) : current;
        int attributes = (or(writable, old.writable()) ? Property.WRITABLE : 0)
                | (or(enumerable, old.enumerable()) ? Property.ENUMERABLE : 0)
                | (or(configurable, old.configurable()) ? Property.CONFIGURABLE : 0);
        if (isAccessor() || (old.isAccessor() && !isData())) {
            return Property.accessor(
                    getter == null ? old.getter() : getter, setter == null ? old.setter() : setter, attributes);
        }
        if (value == null && old.deferred != null) {
            return Property.deferred(old.deferred, attributes);
        }
        return Property.data(value == null ? old.value() : value, attributes);
    }

    private static boolean keeps(Vm vm, @Nullable Value wanted, Value current) {
        return wanted == null || vm.sameValue(wanted, current);
    }

    private static boolean or(@Nullable Boolean field, boolean otherwise) {
        return field == null ? otherwise : field;
    }
}

package org.loopspec.js;

import org.jspecify.annotations.Nullable;

/** A complete, immutable property descriptor. */
public final class Property extends PropertyContent implements Traceable {
    public static final int WRITABLE = 1;
    public static final int ENUMERABLE = 2;
    public static final int CONFIGURABLE = 4;

    /** The attributes of a property made by assignment. */
    public static final int PLAIN = WRITABLE | ENUMERABLE | CONFIGURABLE;

    /** The attributes of a method. */
    public static final int METHOD = WRITABLE | CONFIGURABLE;

    private static final int ACCESSOR = 8;

    /** Finds the value of a property of an object when it is read. */
    interface Deferred {
        Value read(Vm vm, Value holder);
    }

    private final int flags;
    private final Value valueOrGetter;
    private final Value setter;
    final @Nullable Deferred deferred;

    private Property(int flags, Value valueOrGetter, Value setter, @Nullable Deferred deferred) {
        this.flags = flags;
        this.valueOrGetter = valueOrGetter;
        this.setter = setter;
        this.deferred = deferred;
    }

    public static Property data(Value value, int attributes) {
        return new Property(attributes, value, Value.UNDEFINED, null);
    }

    /** An accessor property; a missing half is undefined. */
    public static Property accessor(Value getter, Value setter, int attributes) {
        return new Property((attributes & ~WRITABLE) | ACCESSOR, getter, setter, null);
    }

    static Property deferred(Deferred deferred, int attributes) {
        return new Property(attributes, Value.UNDEFINED, Value.UNDEFINED, deferred);
    }

    public boolean isAccessor() {
        return (flags & ACCESSOR) != 0;
    }

    /** Whether the value is a host's that is lazy or not modelled, and so found only by {@link #read}. */
    public boolean isDeferred() {
        return deferred != null;
    }

    public boolean writable() {
        return (flags & WRITABLE) != 0;
    }

    public boolean enumerable() {
        return (flags & ENUMERABLE) != 0;
    }

    public boolean configurable() {
        return (flags & CONFIGURABLE) != 0;
    }

    public int attributes() {
        return flags & PLAIN;
    }

    public Value value() {
        return isAccessor() ? Value.UNDEFINED : valueOrGetter;
    }

    public Value getter() {
        return isAccessor() ? valueOrGetter : Value.UNDEFINED;
    }

    public Value setter() {
        return setter;
    }

    /** What reading this property of the receiver gives. */
    public Value read(Vm vm, Value receiver) {
        if (!isAccessor()) {
            return deferred == null ? valueOrGetter : deferred.read(vm, receiver);
        }
        return valueOrGetter.isUndefined() ? Value.UNDEFINED : vm.call(valueOrGetter, receiver);
    }

    Property resolve(Vm vm, Obj holder) {
        return deferred == null ? this : data(deferred.read(vm, holder), flags);
    }

    PropertyContent content() {
        return isAccessor() || deferred != null ? this : valueOrGetter;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(deferred == null ? flags : ~flags);
        tracer.value(valueOrGetter);
        if (deferred instanceof Traceable pending) {
            pending.trace(tracer);
        }
        if (isAccessor()) {
            tracer.value(setter);
        }
    }
}

package org.loopspec.js.builtins.binary;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Descriptor;
import org.loopspec.js.Exotic;
import org.loopspec.js.Key;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.array.TypedLength;
import org.loopspec.js.operations.NumericText;
import org.loopspec.js.stop.Limits;

/** The slots of a typed array, whose numeric keys are its elements (ECMA-262, 10.4.5). */
public record TypedArraySlots(ElementType type, Obj buffer, int byteOffset, int byteLength)
        implements BufferView, Exotic, TypedLength {
    /** What {@link #index} gives for a key that is no number, and for a number that is no index. */
    private static final long NAMED = -2;

    private static final long NO_INDEX = -1;

    /** The number of elements, which is 0 once the buffer is detached. */
    @Override
    public int length(Vm vm) {
        return isDetached(vm) ? 0 : byteLength / type.size();
    }

    @Override
    public long checkedLength(Vm vm, String method) {
        if (isDetached(vm)) {
            throw ArrayBuffers.detached(vm, method);
        }
        return length(vm);
    }

    private boolean holds(Vm vm, long index) {
        return index >= 0 && index < length(vm);
    }

    /** An element, or undefined. */
    public Value element(Vm vm, long index) {
        return holds(vm, index) ? load(vm, type, (int) index * type.size(), true) : Value.UNDEFINED;
    }

    /** The standard's TypedArraySetElement. */
    public void setElement(Vm vm, long index, Value value) {
        Value number = type.convert(vm, value);
        if (holds(vm, index)) {
            store(vm, type, (int) index * type.size(), true, number);
        }
    }

    private static long index(Key key) {
        long index = key.arrayIndex();
        if (index >= 0) {
            return index;
        }
        boolean numeric = key instanceof Str name
                && name.length() > 0
                && (name.text().charAt(0) <= '9'
                        || name.text().charAt(0) == 'I'
                        || name.text().charAt(0) == 'N')
                && (name.text().equals("-0")
                        || Num.format(NumericText.toNumber(name.text())).equals(name.text()));
        return numeric ? NO_INDEX : NAMED;
    }

    @Override
    public @Nullable Property getOwnProperty(Vm vm, Obj self, Key key) {
        long index = index(key);
        if (index == NAMED) {
            return Ordinary.getOwnProperty(vm, self, key);
        }
        return holds(vm, index) ? Property.data(element(vm, index), Property.PLAIN) : null;
    }

    @Override
    public boolean defineOwnProperty(Vm vm, Obj self, Key key, Descriptor descriptor) {
        long index = index(key);
        if (index == NAMED) {
            return Ordinary.defineOwnProperty(vm, self, key, descriptor);
        }
        if (!holds(vm, index)
                || descriptor
                                .applyTo(Property.data(Value.UNDEFINED, Property.PLAIN))
                                .attributes()
                        != Property.PLAIN) {
            return false;
        }
        Value value = descriptor.value();
        if (value != null) {
            setElement(vm, index, value);
        }
        return true;
    }

    @Override
    public boolean has(Vm vm, Obj self, Key key) {
        long index = index(key);
        return index == NAMED ? Ordinary.has(vm, self, key) : holds(vm, index);
    }

    @Override
    public Value get(Vm vm, Obj self, Key key, Value receiver) {
        long index = index(key);
        return index == NAMED ? Ordinary.get(vm, self, key, receiver) : element(vm, index);
    }

    @Override
    public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        long index = index(key);
        if (index != NAMED && self.equals(receiver)) {
            setElement(vm, index, value);
            return true;
        }
        return (index != NAMED && !holds(vm, index)) || Ordinary.set(vm, self, key, value, receiver);
    }

    @Override
    public Value getElement(Vm vm, Obj self, long index) {
        return element(vm, index);
    }

    @Override
    public boolean trySetElement(Vm vm, long index, Value value) {
        setElement(vm, index, value);
        return true;
    }

    @Override
    public boolean interceptsRead(Key key) {
        return index(key) != NAMED;
    }

    @Override
    public boolean delete(Vm vm, Obj self, Key key) {
        long index = index(key);
        return index == NAMED ? Ordinary.delete(vm, self, key) : !holds(vm, index);
    }

    @Override
    public List<Key> ownKeys(Vm vm, Obj self) {
        int length = length(vm);
        Limits.checkArrayLength(length);
        vm.spend(length);
        List<Key> keys = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            keys.add(Str.of(i));
        }
        keys.addAll(Ordinary.ownKeys(vm, self));
        return keys;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(type);
        tracer.value(buffer);
        tracer.integer(byteOffset);
        tracer.integer(byteLength);
    }
}

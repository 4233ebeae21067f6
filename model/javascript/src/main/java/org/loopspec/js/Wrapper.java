package org.loopspec.js;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slots of a Boolean, Number, BigInt, Symbol or String object. The last is exotic. */
public record Wrapper(Value primitive) implements Exotic {
    /** The own property that a string has under a key, if any. */
    static @Nullable Property stringProperty(Str string, Key key) {
        if (key.equals(Str.LENGTH)) {
            return Property.data(Num.of(string.length()), 0);
        }
        long index = key.arrayIndex();
        return index >= 0 && index < string.length()
                ? Property.data(Str.ofUnit(string.text().charAt((int) index)), Property.ENUMERABLE)
                : null;
    }

    @Override
    public boolean isExotic() {
        return primitive instanceof Str;
    }

    @Override
    public @Nullable Property getOwnProperty(Vm vm, Obj self, Key key) {
        Property own = stringProperty((Str) primitive, key);
        return own != null ? own : Ordinary.getOwnProperty(vm, self, key);
    }

    @Override
    public boolean defineOwnProperty(Vm vm, Obj self, Key key, Descriptor descriptor) {
        Property own = stringProperty((Str) primitive, key);
        return own != null
                ? descriptor.isCompatible(vm, false, own)
                : Ordinary.defineOwnProperty(vm, self, key, descriptor);
    }

    @Override
    public boolean interceptsRead(Key key) {
        return key.matches(Str.LENGTH) || key.arrayIndex() >= 0;
    }

    @Override
    public boolean delete(Vm vm, Obj self, Key key) {
        return stringProperty((Str) primitive, key) == null && Ordinary.delete(vm, self, key);
    }

    @Override
    public List<Key> ownKeys(Vm vm, Obj self) {
        List<Key> keys = new ArrayList<>();
        for (int i = 0; i < ((Str) primitive).length(); i++) {
            keys.add(Str.of(i));
        }
        keys.addAll(Ordinary.withLength(Ordinary.ownKeys(vm, self)));
        return keys;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(primitive);
    }
}

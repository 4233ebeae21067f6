package org.loopspec.js.interpret;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Branded;
import org.loopspec.js.Descriptor;
import org.loopspec.js.Exotic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Key;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of an arguments object (ECMA-262, 10.4.4): the box of each parameter that is still mapped. */
public final class ArgumentsObject implements Exotic, Branded {
    private static final Str CALLEE = Str.interned("callee");

    private final @Nullable Obj[] boxes;

    private ArgumentsObject(@Nullable Obj[] boxes) {
        this.boxes = boxes;
    }

    static Obj create(Vm vm, Frame frame, Value @Nullable [] parameters) {
        Value[] values = Arrays.copyOf(frame.arguments, frame.arguments.length, Value[].class);
        Obj[] mapped = parameters == null
                ? new Obj[0]
                : Arrays.copyOf(parameters, Math.min(parameters.length, values.length), Obj[].class);
        Obj object = vm.createArrayLike(new ArgumentsObject(mapped), values);
        Obj thrower = vm.intrinsic(Intrinsics.THROW_TYPE_ERROR);
        Ordinary.add(vm, object, Str.LENGTH, Property.data(Num.of(values.length), Property.METHOD));
        Ordinary.add(
                vm,
                object,
                CALLEE,
                parameters == null
                        ? Property.accessor(thrower, thrower, 0)
                        : Property.data(frame.function(), Property.METHOD));
        Ordinary.add(
                vm,
                object,
                Symbol.ITERATOR,
                Property.data(vm.original(Intrinsics.ARRAY_PROTOTYPE, Symbol.ITERATOR), Property.METHOD));
        return object;
    }

    @Override
    public String brand() {
        return "Arguments";
    }

    @Override
    public boolean isExotic() {
        return boxes.length > 0;
    }

    private @Nullable Obj box(Key key) {
        long index = key.arrayIndex();
        return index >= 0 && index < boxes.length ? boxes[(int) index] : null;
    }

    private void unmap(Vm vm, Obj self, Key key) {
        @Nullable Obj[] remaining = boxes.clone();
        remaining[(int) key.arrayIndex()] = null;
        vm.setSlots(self, new ArgumentsObject(remaining));
    }

    @Override
    public @Nullable Property getOwnProperty(Vm vm, Obj self, Key key) {
        Property own = Ordinary.getOwnProperty(vm, self, key);
        Obj box = box(key);
        return own == null || box == null ? own : Property.data(vm.unbox(box), own.attributes());
    }

    @Override
    public boolean defineOwnProperty(Vm vm, Obj self, Key key, Descriptor descriptor) {
        Obj box = box(key);
        if (box == null) {
            return Ordinary.defineOwnProperty(vm, self, key, descriptor);
        }
        Ordinary.defineOwnProperty(vm, self, key, Descriptor.ofValue(vm.unbox(box)));
        if (!Ordinary.defineOwnProperty(vm, self, key, descriptor)) {
            return false;
        }
        if (descriptor.value() != null) {
            vm.setBox(box, descriptor.value());
        }
        if (descriptor.isAccessor() || Boolean.FALSE.equals(descriptor.writable())) {
            unmap(vm, self, key);
        }
        return true;
    }

    @Override
    public boolean delete(Vm vm, Obj self, Key key) {
        boolean deleted = Ordinary.delete(vm, self, key);
        if (deleted && box(key) != null) {
            unmap(vm, self, key);
        }
        return deleted;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.values(boxes);
    }
}

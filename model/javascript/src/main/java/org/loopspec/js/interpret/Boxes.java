package org.loopspec.js.interpret;

import java.util.Objects;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Instruction;

/** Variables on the heap. A box is empty until its variable's declaration has run. */
public final class Boxes {
    private static final int HOLDER = 1;
    private static final int KEY = 2;

    private Boxes() {}

    /** The value of the variable with this name. */
    public static Value load(Vm vm, Obj box, Value name) {
        Value value = vm.variable(box, 0);
        if (value != null) {
            return value;
        }
        if (vm.variableCount(box) == 1) {
            throw uninitialized(vm, name.toString());
        }
        return vm.variable(box, HOLDER) instanceof Obj holder && vm.variable(box, KEY) instanceof Key key
                ? vm.get(holder, key)
                : Value.UNDEFINED;
    }

    /** A box for an export of a host's module. It reads as undefined until it is filled. */
    public static Obj forProperty(Vm vm, String key) {
        return vm.newScope(new Value[] {null, null, Str.of(key)});
    }

    /** Fills such a box. A property that is lazy or not modelled is read only when the variable is. */
    public static void fillFrom(Vm vm, Obj box, Obj holder) {
        Key key = (Key) Objects.requireNonNull(vm.variable(box, KEY));
        Property own = vm.peekOwnProperty(holder, key);
        if (own != null && own.isDeferred()) {
            vm.setVariable(box, HOLDER, holder);
        } else {
            vm.setBox(box, vm.get(holder, key));
        }
    }

    static void store(Vm vm, Obj box, Value name, Value value) {
        if (!vm.isInitialized(box)) {
            throw uninitialized(vm, name.toString());
        }
        vm.setVariable(box, 0, value);
    }

    static void bindThis(Vm vm, Obj box, Value instance) {
        if (vm.isInitialized(box)) {
            throw vm.referenceError("Super constructor may only be called once");
        }
        vm.setVariable(box, 0, instance);
    }

    static Thrown uninitialized(Vm vm, String name) {
        return vm.referenceError(
                name.equals("this")
                        ? "Must call super constructor in derived class before accessing 'this' or returning from derived constructor"
                        : Instruction.tooEarly(vm.engine(), name));
    }
}

package org.loopspec.js.interpret;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Key;
import org.loopspec.js.Lookup;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;

/** Private fields and methods (ECMA-262, 7.3.26 to 7.3.31). */
final class PrivateMembers {
    private PrivateMembers() {}

    static Value get(Vm vm, Value base, Key name) {
        Value field = base instanceof Obj object ? Lookup.ownData(vm, object, name) : null;
        if (field != null) {
            return field;
        }
        Property member = find(vm, base, name);
        if (member == null) {
            throw vm.typeError("Cannot read private member " + name + " from an object whose class did not declare it");
        }
        if (member.isAccessor() && member.getter().isUndefined()) {
            throw vm.typeError("'" + name + "' was defined without a getter");
        }
        return member.read(vm, base);
    }

    static void set(Vm vm, Value base, Key name, Value value) {
        Property member = find(vm, base, name);
        if (member == null) {
            throw vm.typeError("Cannot write private member " + name + " to an object whose class did not declare it");
        }
        if (!vm.trySet((Obj) base, name, value, base)) {
            throw vm.typeError(
                    member.isAccessor()
                            ? "'" + name + "' was defined without a setter"
                            : "Private method '" + name + "' is not writable");
        }
    }

    /** Null for a missing field. V8 looks for a method by the brand of its class, and its errors name that. */
    private static @Nullable Property find(Vm vm, Value base, Key name) {
        Property member = base instanceof Obj object ? vm.peekOwnProperty(object, name) : null;
        if (member != null) {
            return member;
        }
        Frame frame = (Frame) Objects.requireNonNull(vm.runningFrame());
        Instruction access = frame.instruction();
        if (access.list().length > 0) {
            Str brand = (Str) frame.value(access.list()[0]);
            if (base.isNullish() && !access.flag()) {
                vm.get(base, brand);
            }
            throw vm.typeError(
                    "Receiver must be " + (access.flag() ? "" : "an instance of ") + "class " + brand.text());
        }
        if (base.isNullish() && access.op() == Op.SET_PRIVATE) {
            vm.set(base, name, Value.UNDEFINED);
        } else if (base.isNullish()) {
            vm.get(base, name);
        }
        return null;
    }

    /** Throws if an object has already been given what an instruction would define. */
    static void requireNew(Vm vm, Op op, Obj object, Key name) {
        Property old = vm.peekOwnProperty(object, name);
        if (old != null && (op == Op.DEFINE || !(op == Op.DEFINE_GETTER ? old.getter() : old.setter()).isUndefined())) {
            throw vm.typeError("Cannot initialize " + name + " twice on the same object");
        }
    }
}

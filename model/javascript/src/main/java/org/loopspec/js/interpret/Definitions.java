package org.loopspec.js.interpret;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Descriptor;
import org.loopspec.js.Key;
import org.loopspec.js.Null;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Code;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;

/** Making functions, classes and the members of literals. */
final class Definitions {
    private Definitions() {}

    static Obj closure(Vm vm, Frame frame, Instruction in, Value key, Value prefix) {
        Code code = frame.body.functions.get(in.n());
        Value[] captured = frame.holders(in.list());
        return prefix.isUndefined()
                ? Closure.create(vm, code, captured, frame.global())
                : Closure.create(
                        vm,
                        code,
                        captured,
                        frame.global(),
                        prefix + vm.toKey(key).functionName());
    }

    static Obj member(Vm vm, Op op, Obj holder, Value name, Value value, int attributes) {
        Key key = name instanceof Key plain ? plain : vm.toKey(name);
        if (key.isHidden()) {
            PrivateMembers.requireNew(vm, op, holder, key);
        }
        if (op == Op.DEFINE) {
            vm.define(holder, key, Property.data(value, attributes));
        } else {
            Value getter = op == Op.DEFINE_GETTER ? value : null;
            Value setter = op == Op.DEFINE_SETTER ? value : null;
            boolean enumerable = (attributes & Property.ENUMERABLE) != 0;
            vm.define(holder, key, new Descriptor(null, getter, setter, null, enumerable, true));
        }
        return holder;
    }

    static void setPrototype(Vm vm, Obj object, Value prototype) {
        if (prototype instanceof Obj || prototype instanceof Null) {
            vm.trySetPrototype(object, prototype instanceof Obj parent ? parent : null);
        }
    }

    static void copy(Vm vm, Obj target, Value source, Value[] excluded) {
        List<Key> keys = new ArrayList<>();
        for (Value key : excluded) {
            keys.add(vm.toKey(key));
        }
        vm.copyProperties(target, source, keys);
    }

    /** Links a class to what it extends, if anything, and gives its prototype. */
    static Obj inherit(Vm vm, Obj constructor, @Nullable Value parent) {
        Obj prototype = parent == null ? vm.newObject() : vm.create(inheritedPrototype(vm, parent), null);
        if (parent instanceof Obj superclass) {
            vm.trySetPrototype(constructor, superclass);
        }
        vm.define(constructor, Str.PROTOTYPE, Property.data(prototype, 0));
        vm.define(prototype, Str.CONSTRUCTOR, Property.data(constructor, Property.METHOD));
        return prototype;
    }

    private static @Nullable Obj inheritedPrototype(Vm vm, Value parent) {
        if (parent instanceof Null) {
            return null;
        }
        if (!vm.isConstructor(parent)) {
            String shown = parent instanceof Str text ? text.text() : vm.describe(parent);
            throw vm.typeError("Class extends value " + shown + " is not a constructor or null");
        }
        Value prototype = vm.get(parent, Str.PROTOTYPE);
        if (!(prototype instanceof Obj || prototype instanceof Null)) {
            throw vm.typeError("Class extends value does not have valid prototype property " + vm.settle(prototype));
        }
        return prototype instanceof Obj object ? object : null;
    }

    /** The standard's GetTemplateObject. The global object keeps it under a hidden key. */
    static Value template(Vm vm, Obj global, Key key, Value[] strings) {
        if (!vm.hasOwn(global, key)) {
            int count = strings.length / 2;
            Obj cooked = vm.newArray(Arrays.copyOf(strings, count));
            Obj raw = vm.newArray(Arrays.copyOfRange(strings, count, strings.length));
            vm.define(cooked, "raw", freeze(vm, raw), 0);
            vm.define(global, key, freeze(vm, cooked));
        }
        return vm.get(global, key);
    }

    private static Obj freeze(Vm vm, Obj array) {
        for (Key key : vm.ownKeys(array)) {
            vm.define(array, key, new Descriptor(null, null, null, false, null, false));
        }
        vm.tryPreventExtensions(array);
        return array;
    }
}

package org.loopspec.js.builtins.object;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Branded;
import org.loopspec.js.Declaration;
import org.loopspec.js.Descriptor;
import org.loopspec.js.ErrorData;
import org.loopspec.js.Key;
import org.loopspec.js.Null;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.Wrapper;
import org.loopspec.js.builtins.Checks;

/** {@code Object.prototype} (ECMA-262, 20.1.3). */
public final class ObjectPrototype {
    private ObjectPrototype() {}

    public static void declare(Declaration d) {
        d.inherits(null);
        d.instancesOf(ObjectConstructor.OBJECT);
        d.method("__defineGetter__", 2, (vm, args) -> defineAccessor(vm, args, args.get(1), null));
        d.method("__defineSetter__", 2, (vm, args) -> defineAccessor(vm, args, null, args.get(1)));
        d.method("hasOwnProperty", 1, (vm, args) -> {
            Key key = vm.toKey(args.get(0));
            return Bool.of(vm.hasOwn(vm.toObject(args.thisValue()), key));
        });
        d.method("__lookupGetter__", 1, (vm, args) -> lookUp(vm, args).getter());
        d.method("__lookupSetter__", 1, (vm, args) -> lookUp(vm, args).setter());
        d.method(
                "isPrototypeOf",
                1,
                (vm, args) ->
                        Bool.of(args.get(0) instanceof Obj && vm.inherits(args.get(0), vm.toObject(args.thisValue()))));
        d.method("propertyIsEnumerable", 1, (vm, args) -> {
            Key key = vm.toKey(args.get(0));
            return Bool.of(vm.isEnumerable(vm.toObject(args.thisValue()), key));
        });
        d.method("toString", 0, (vm, args) -> tagged(vm, args.thisValue()));
        d.method("valueOf", 0, (vm, args) -> vm.toObject(args.thisValue()));
        d.accessor(
                "__proto__",
                (vm, args) -> Prototypes.of(vm, vm.toObject(args.thisValue())),
                ObjectPrototype::setPrototype);
        d.method("toLocaleString", 0, (vm, args) -> vm.invoke(Checks.coercible(vm, args, "Object"), "toString"));
    }

    /** What {@code Object.prototype.toString} gives. */
    public static Str tagged(Vm vm, Value value) {
        if (value.isNullish()) {
            return Str.of(value.isUndefined() ? "[object Undefined]" : "[object Null]");
        }
        Obj object = vm.toObject(value);
        String brand = brand(vm, object);
        return Str.of("[object " + (vm.get(object, Symbol.TO_STRING_TAG) instanceof Str tag ? tag : brand) + "]");
    }

    private static String brand(Vm vm, Obj object) {
        if (vm.isArray(object)) {
            return "Array";
        }
        if (vm.isCallable(object)) {
            return "Function";
        }
        Slots slots = vm.slots(object, Slots.class);
        if (slots instanceof Branded branded) {
            return branded.brand();
        }
        if (slots instanceof Wrapper wrapper) {
            return switch (vm.typeOf(wrapper.primitive())) {
                case "boolean" -> "Boolean";
                case "number" -> "Number";
                case "string" -> "String";
                default -> "Object";
            };
        }
        return slots instanceof ErrorData ? "Error" : "Object";
    }

    private static Value defineAccessor(Vm vm, Args args, @Nullable Value getter, @Nullable Value setter) {
        Obj object = vm.toObject(args.thisValue());
        if (!vm.isCallable(args.get(1))) {
            throw vm.typeError(Checks.methodName(vm, args, "Object") + ": Expecting function");
        }
        vm.define(object, vm.toKey(args.get(0)), new Descriptor(null, getter, setter, null, true, true));
        return Value.UNDEFINED;
    }

    private static Property lookUp(Vm vm, Args args) {
        Obj holder = vm.toObject(args.thisValue());
        Key key = vm.toKey(args.get(0));
        for (; holder != null; holder = vm.prototypeOf(holder)) {
            vm.spend(1);
            Property own = vm.getOwnProperty(holder, key);
            if (own != null) {
                return own;
            }
        }
        return Property.data(Value.UNDEFINED, 0);
    }

    private static Value setPrototype(Vm vm, Args args) {
        Value prototype = args.get(0);
        if (Checks.coercible(vm, args, "set Object") instanceof Obj object
                && (prototype instanceof Obj || prototype instanceof Null)) {
            Prototypes.set(vm, object, Prototypes.require(vm, prototype));
        }
        return Value.UNDEFINED;
    }
}

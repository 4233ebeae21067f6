package org.loopspec.js.builtins.object;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Descriptor;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Intrinsics;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.Grouping;
import org.loopspec.js.builtins.iterator.Iterators;
import org.loopspec.js.builtins.iterator.View;

/** {@code Object} (ECMA-262, 20.1.1 and 20.1.2). */
public final class ObjectConstructor {
    public static final Intrinsic OBJECT = Intrinsic.of("Object", ObjectConstructor::declare);

    private ObjectConstructor() {}

    private static void declare(Declaration d) {
        d.constructor("Object", 1, Intrinsics.OBJECT_PROTOTYPE, ObjectConstructor::construct)
                .callable();
        d.method("assign", 2, ObjectConstructor::assign);
        d.method(
                "getOwnPropertyDescriptor",
                2,
                (vm, args) -> Descriptors.ofOwn(vm, vm.toObject(args.get(0)), vm.toKey(args.get(1))));
        d.method("getOwnPropertyDescriptors", 1, ObjectConstructor::descriptors);
        d.method("getOwnPropertyNames", 1, (vm, args) -> ownKeys(vm, args.get(0), Str.class));
        d.method("getOwnPropertySymbols", 1, (vm, args) -> ownKeys(vm, args.get(0), Symbol.class));
        d.method("hasOwn", 2, (vm, args) -> Bool.of(vm.hasOwn(vm.toObject(args.get(0)), vm.toKey(args.get(1)))))
                .since(16);
        d.method("is", 2, (vm, args) -> Bool.of(vm.sameValue(args.get(0), args.get(1))))
                .passingFrom(0);
        d.method("preventExtensions", 1, (vm, args) -> Integrity.preventExtensions(vm, args.get(0)));
        d.method("seal", 1, (vm, args) -> Integrity.SEALED.impose(vm, args.get(0)));
        d.method("create", 2, ObjectConstructor::create);
        d.method(
                "defineProperties",
                2,
                (vm, args) ->
                        defineProperties(vm, Checks.object(vm, args.get(0), "Object.defineProperties"), args.get(1)));
        d.method("defineProperty", 3, ObjectConstructor::defineProperty);
        d.method("freeze", 1, (vm, args) -> Integrity.FROZEN.impose(vm, args.get(0)));
        d.method("getPrototypeOf", 1, (vm, args) -> Prototypes.of(vm, vm.toObject(args.get(0))));
        d.method("setPrototypeOf", 2, ObjectConstructor::setPrototypeOf);
        d.method("isExtensible", 1, (vm, args) -> Bool.of(args.get(0) instanceof Obj o && vm.isExtensible(o)));
        d.method("isFrozen", 1, (vm, args) -> Bool.of(Integrity.FROZEN.holds(vm, args.get(0))));
        d.method("isSealed", 1, (vm, args) -> Bool.of(Integrity.SEALED.holds(vm, args.get(0))));
        d.method("keys", 1, (vm, args) -> vm.newArray(vm.enumerableKeys(vm.toObject(args.get(0)))));
        d.method("entries", 1, (vm, args) -> list(vm, args.get(0), View.ENTRIES));
        d.method("fromEntries", 1, ObjectConstructor::fromEntries).since(12);
        d.method("values", 1, (vm, args) -> list(vm, args.get(0), View.VALUES));
        d.method("groupBy", 2, ObjectConstructor::groupBy).since(21);
    }

    private static Value construct(Vm vm, Args args) {
        if (args.newTarget() != null && !args.callee().equals(args.newTarget())) {
            return vm.newInstance(args, Intrinsics.OBJECT_PROTOTYPE, null);
        }
        return args.get(0).isNullish() ? vm.newObject() : vm.toObject(args.get(0));
    }

    private static Value assign(Vm vm, Args args) {
        Obj target = vm.toObject(args.get(0));
        for (Value source : args.from(1)) {
            if (!source.isNullish()) {
                Obj from = vm.toObject(source);
                for (Key key : vm.ownKeys(from)) {
                    if (vm.isEnumerable(from, key)) {
                        vm.set(target, key, vm.get(from, key));
                    }
                }
            }
        }
        return target;
    }

    private static Value descriptors(Vm vm, Args args) {
        Obj object = vm.toObject(args.get(0));
        Obj result = vm.newObject();
        for (Key key : vm.ownKeys(object)) {
            if (Descriptors.ofOwn(vm, object, key) instanceof Obj descriptor) {
                vm.define(result, key, descriptor);
            }
        }
        return result;
    }

    private static Value ownKeys(Vm vm, Value value, Class<? extends Key> type) {
        List<Key> keys = new ArrayList<>(vm.ownKeys(vm.toObject(value)));
        keys.removeIf(key -> !type.isInstance(key));
        return vm.newArray(keys);
    }

    private static Value create(Vm vm, Args args) {
        Obj object = vm.create(Prototypes.require(vm, args.get(0)), null);
        return args.get(1).isUndefined() ? object : defineProperties(vm, object, args.get(1));
    }

    private static Value defineProperties(Vm vm, Obj target, Value properties) {
        Obj source = vm.toObject(properties);
        Map<Key, Descriptor> descriptors = new LinkedHashMap<>();
        for (Key key : vm.ownKeys(source)) {
            if (vm.isEnumerable(source, key)) {
                descriptors.put(key, Descriptors.parse(vm, vm.get(source, key)));
            }
        }
        descriptors.forEach((key, descriptor) -> vm.define(target, key, descriptor));
        return target;
    }

    private static Value defineProperty(Vm vm, Args args) {
        Obj target = Checks.object(vm, args.get(0), "Object.defineProperty");
        vm.define(target, vm.toKey(args.get(1)), Descriptors.parse(vm, args.get(2)));
        return target;
    }

    private static Value setPrototypeOf(Vm vm, Args args) {
        if (args.get(0).isNullish()) {
            throw vm.typeError("Object.setPrototypeOf called on null or undefined");
        }
        Obj prototype = Prototypes.require(vm, args.get(1));
        if (args.get(0) instanceof Obj object) {
            Prototypes.set(vm, object, prototype);
        }
        return args.get(0);
    }

    private static Value list(Vm vm, Value value, View view) {
        Obj object = vm.toObject(value);
        List<Value> items = new ArrayList<>();
        for (Key key : vm.ownKeys(object)) {
            if (key instanceof Str && vm.isEnumerable(object, key)) {
                items.add(view.of(vm, key, vm.get(object, key)));
            }
        }
        return vm.newArray(items);
    }

    private static Value fromEntries(Vm vm, Args args) {
        if (args.get(0).isNullish()) {
            throw vm.typeError("undefined is not iterable");
        }
        Obj result = vm.newObject();
        Iterators.forEachEntry(vm, args.get(0), (key, value) -> vm.define(result, vm.toKey(key), value));
        return result;
    }

    private static Value groupBy(Vm vm, Args args) {
        Obj result = vm.create(null, null);
        Grouping.group(vm, args, "Object.groupBy", vm::toKey)
                .forEach((key, items) -> vm.define(result, key, vm.newArray(items)));
        return result;
    }
}

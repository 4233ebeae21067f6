package org.loopspec.js.builtins.object;

import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** {@code Reflect} (ECMA-262, 28.1). */
public final class ReflectBuiltins {
    public static final Intrinsic REFLECT = Intrinsic.of("Reflect", ReflectBuiltins::declare);

    private ReflectBuiltins() {}

    private static void declare(Declaration d) {
        d.method(
                "defineProperty",
                3,
                (vm, args) ->
                        Bool.of(vm.tryDefine(target(vm, args), key(vm, args), Descriptors.parse(vm, args.get(2)))));
        d.method("deleteProperty", 2, (vm, args) -> Bool.of(vm.tryDelete(target(vm, args), key(vm, args))));
        d.method(
                "apply",
                3,
                (vm, args) ->
                        vm.call(vm.requireCallable(args.get(0)), args.get(1), vm.argumentsFrom(args.get(2), false)));
        d.method(
                "construct",
                2,
                (vm, args) -> vm.constructAs(
                        constructor(vm, args.get(0)),
                        constructor(vm, args.get(args.count() > 2 ? 2 : 0)),
                        vm.argumentsFrom(args.get(1), true)));
        d.method("get", 2, (vm, args) -> vm.get(target(vm, args), key(vm, args), args.get(args.count() > 2 ? 2 : 0)));
        d.method("getOwnPropertyDescriptor", 2, (vm, args) -> Descriptors.ofOwn(vm, target(vm, args), key(vm, args)));
        d.method("getPrototypeOf", 1, (vm, args) -> Prototypes.of(vm, target(vm, args)));
        d.method("has", 2, (vm, args) -> Bool.of(vm.has(target(vm, args), key(vm, args))));
        d.method("isExtensible", 1, (vm, args) -> Bool.of(vm.isExtensible(target(vm, args))));
        d.method("ownKeys", 1, (vm, args) -> vm.newArray(vm.ownKeys(target(vm, args))));
        d.method("preventExtensions", 1, (vm, args) -> Bool.of(vm.tryPreventExtensions(target(vm, args))));
        d.method(
                        "set",
                        3,
                        (vm, args) -> Bool.of(vm.trySet(
                                target(vm, args), key(vm, args), args.get(2), args.get(args.count() > 3 ? 3 : 0))))
                .passingFrom(2);
        d.method(
                "setPrototypeOf",
                2,
                (vm, args) -> Bool.of(vm.trySetPrototype(target(vm, args), Prototypes.require(vm, args.get(1)))));
        if (d.engine().since(15)) {
            d.tag("Reflect");
        }
    }

    private static Obj target(Vm vm, Args args) {
        return args.get(0) instanceof Obj target
                ? target
                : Checks.object(vm, args.get(0), "Reflect." + vm.nameOf(args.callee()));
    }

    private static Key key(Vm vm, Args args) {
        return vm.toKey(args.get(1));
    }

    private static Value constructor(Vm vm, Value value) {
        if (!vm.isConstructor(value)) {
            throw vm.typeError(Checks.show(vm, value) + " is not a constructor");
        }
        return value;
    }
}

package org.loopspec.js.builtins.object;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Callable;
import org.loopspec.js.Descriptor;
import org.loopspec.js.Exotic;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The internal methods of a proxy (ECMA-262, 10.5). The handler is null once it is revoked. */
public record ProxySlots(Obj target, @Nullable Obj handler, boolean isCallable, boolean isConstructor)
        implements Exotic, Callable {
    ProxySlots revoked() {
        return new ProxySlots(target, null, isCallable, isConstructor);
    }

    /** Whether the handler has a trap, found without running any code. */
    public boolean traps(Vm vm, String name) {
        return handler != null && !vm.peekData(handler, Str.of(name)).isNullish();
    }

    private Obj liveHandler(Vm vm, String operation) {
        if (handler == null) {
            throw vm.typeError("Cannot perform '" + operation + "' on a proxy that has been revoked");
        }
        return handler;
    }

    /** Does one operation: by the handler's trap if it has one, else on the target. */
    private <T extends @Nullable Object> T perform(
            Vm vm, String name, Supplier<T> untrapped, Function<Trap, T> trapped) {
        Obj traps = liveHandler(vm, name);
        vm.descend();
        try {
            Obj function = vm.getMethod(traps, Str.of(name));
            return function == null ? untrapped.get() : trapped.apply(new Trap(vm, name, function, traps, target));
        } finally {
            vm.ascend();
        }
    }

    @Override
    public @Nullable Obj getPrototypeOf(Vm vm, Obj self) {
        return perform(vm, "getPrototypeOf", () -> Prototypes.of(vm, target), Trap::getPrototypeOf) instanceof Obj found
                ? found
                : null;
    }

    @Override
    public boolean setPrototypeOf(Vm vm, Obj self, @Nullable Obj prototype) {
        return perform(
                vm,
                "setPrototypeOf",
                () -> vm.trySetPrototype(target, prototype),
                trap -> trap.setPrototypeOf(Prototypes.asValue(prototype)));
    }

    @Override
    public boolean isExtensible(Vm vm, Obj self) {
        return perform(vm, "isExtensible", () -> vm.isExtensible(target), Trap::isExtensible);
    }

    @Override
    public boolean preventExtensions(Vm vm, Obj self) {
        return perform(vm, "preventExtensions", () -> vm.tryPreventExtensions(target), Trap::preventExtensions);
    }

    @Override
    public @Nullable Property getOwnProperty(Vm vm, Obj self, Key key) {
        return perform(
                        vm,
                        "getOwnPropertyDescriptor",
                        () -> Optional.ofNullable(vm.getOwnProperty(target, key)),
                        trap -> trap.getOwnProperty(key))
                .orElse(null);
    }

    @Override
    public boolean defineOwnProperty(Vm vm, Obj self, Key key, Descriptor descriptor) {
        return perform(
                vm,
                "defineProperty",
                () -> vm.tryDefine(target, key, descriptor),
                trap -> trap.defineProperty(key, descriptor));
    }

    @Override
    public boolean has(Vm vm, Obj self, Key key) {
        return perform(vm, "has", () -> vm.has(target, key), trap -> trap.has(key));
    }

    @Override
    public Value get(Vm vm, Obj self, Key key, Value receiver) {
        return perform(vm, "get", () -> vm.get(target, key, receiver), trap -> trap.get(key, receiver));
    }

    @Override
    public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        return perform(
                vm, "set", () -> vm.trySet(target, key, value, receiver), trap -> trap.set(key, value, receiver));
    }

    @Override
    public boolean delete(Vm vm, Obj self, Key key) {
        return perform(vm, "deleteProperty", () -> vm.tryDelete(target, key), trap -> trap.deleteProperty(key));
    }

    @Override
    public List<Key> ownKeys(Vm vm, Obj self) {
        return perform(vm, "ownKeys", () -> vm.ownKeys(target), Trap::ownKeys);
    }

    @Override
    public boolean isArray(Vm vm) {
        liveHandler(vm, "IsArray");
        return vm.isArray(target);
    }

    @Override
    public Value call(Vm vm, Obj function, Value thisValue, Value[] arguments) {
        return perform(
                vm,
                "apply",
                () -> vm.call(target, thisValue, arguments),
                trap -> trap.spring(target, thisValue, vm.newArray(arguments.clone())));
    }

    @Override
    public Obj construct(Vm vm, Obj function, Value[] arguments, Obj newTarget) {
        Value made = perform(
                vm,
                "construct",
                () -> vm.constructAs(target, newTarget, arguments),
                trap -> trap.spring(target, vm.newArray(arguments.clone()), newTarget));
        if (!(made instanceof Obj object)) {
            throw vm.typeError("proxy [[Construct]] must return an object");
        }
        return object;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.flag(isCallable);
        tracer.flag(isConstructor);
        tracer.value(target);
        tracer.value(handler);
    }
}

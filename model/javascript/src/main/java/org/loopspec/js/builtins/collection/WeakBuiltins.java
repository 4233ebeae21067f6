package org.loopspec.js.builtins.collection;

import org.loopspec.js.Args;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Symbol;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** {@code WeakMap}, {@code WeakSet}, {@code WeakRef} and {@code FinalizationRegistry} (ECMA-262, 24.3, 24.4, 26.1 and 26.2). Nothing is ever collected. */
public final class WeakBuiltins {
    public static final Intrinsic WEAK_MAP = Intrinsic.of(
            "WeakMap", d -> new TableMethods(Table.Kind.WEAK_MAP).declareConstructor(d, WeakBuiltins.MAP_PROTOTYPE));
    public static final Intrinsic WEAK_SET = Intrinsic.of(
            "WeakSet", d -> new TableMethods(Table.Kind.WEAK_SET).declareConstructor(d, WeakBuiltins.SET_PROTOTYPE));
    public static final Intrinsic WEAK_REF =
            Intrinsic.of("WeakRef", d -> d.constructor("WeakRef", 1, WeakBuiltins.REF_PROTOTYPE, WeakBuiltins::refer));

    public static final Intrinsic REGISTRY = Intrinsic.of(
            "FinalizationRegistry",
            d -> d.constructor("FinalizationRegistry", 1, WeakBuiltins.REGISTRY_PROTOTYPE, WeakBuiltins::registry));

    private static final Intrinsic MAP_PROTOTYPE =
            Intrinsic.of("WeakMap.prototype", d -> new TableMethods(Table.Kind.WEAK_MAP).declarePrototype(d, WEAK_MAP));
    private static final Intrinsic SET_PROTOTYPE =
            Intrinsic.of("WeakSet.prototype", d -> new TableMethods(Table.Kind.WEAK_SET).declarePrototype(d, WEAK_SET));
    private static final Intrinsic REF_PROTOTYPE = Intrinsic.of("WeakRef.prototype", d -> {
        d.instancesOf(WEAK_REF);
        d.method(
                "deref",
                0,
                (vm, args) ->
                        Checks.receiver(vm, args, WeakRefSlots.class, "WeakRef").deref(vm));
        d.tag("WeakRef");
    });

    private static final Intrinsic REGISTRY_PROTOTYPE = Intrinsic.of("FinalizationRegistry.prototype", d -> {
        d.instancesOf(REGISTRY);
        d.method("register", 2, WeakBuiltins::register);
        d.method("unregister", 1, (vm, args) -> withToken(vm, tokens(vm, args), "delete", args.get(0)));
        d.tag("FinalizationRegistry");
    });

    /** A registry never calls back, so it keeps only a WeakSet of its unregister tokens. */
    private record Registry(Obj tokens) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(tokens);
        }
    }

    private WeakBuiltins() {}

    static boolean canBeHeldWeakly(Vm vm, Value value) {
        return value instanceof Obj
                || (value instanceof Symbol symbol
                        && !symbol.isRegistered()
                        && vm.engine().since(20));
    }

    private static Value refer(Vm vm, Args args) {
        if (!canBeHeldWeakly(vm, args.get(0))) {
            throw vm.typeError("WeakRef: invalid target");
        }
        return vm.newInstance(args, REF_PROTOTYPE, WeakRefSlots.of(vm, args.get(0)));
    }

    private static Value registry(Vm vm, Args args) {
        if (!vm.isCallable(args.get(0))) {
            throw vm.typeError("FinalizationRegistry: cleanup must be callable");
        }
        return vm.newInstance(args, REGISTRY_PROTOTYPE, new Registry(vm.construct(vm.intrinsic(WEAK_SET))));
    }

    private static Obj tokens(Vm vm, Args args) {
        return Checks.receiver(vm, args, Registry.class, "FinalizationRegistry").tokens();
    }

    private static Value register(Vm vm, Args args) {
        Obj tokens = tokens(vm, args);
        if (!canBeHeldWeakly(vm, args.get(0))) {
            throw vm.typeError("FinalizationRegistry.prototype.register: invalid target");
        }
        if (args.get(0).equals(args.get(1))) {
            throw vm.typeError("FinalizationRegistry.prototype.register: target and holdings must not be same");
        }
        vm.embedder().collectionMatters();
        if (!args.get(2).isUndefined()) {
            withToken(vm, tokens, "add", args.get(2));
        }
        return Value.UNDEFINED;
    }

    private static Value withToken(Vm vm, Obj tokens, String method, Value token) {
        if (!canBeHeldWeakly(vm, token)) {
            throw vm.typeError("Invalid unregisterToken ('" + vm.toText(token) + "')");
        }
        return vm.invoke(tokens, method, token);
    }
}

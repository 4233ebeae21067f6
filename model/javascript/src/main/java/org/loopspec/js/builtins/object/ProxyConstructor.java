package org.loopspec.js.builtins.object;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Native;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code Proxy} (ECMA-262, 28.2). */
public final class ProxyConstructor {
    public static final Intrinsic PROXY = Intrinsic.of("Proxy", ProxyConstructor::declare);

    private static final Native REVOKE = Native.of("", 0, (vm, args) -> {
        Obj proxy = args.capturedObject(0);
        vm.setSlots(proxy, vm.require(proxy, ProxySlots.class).revoked());
        return Value.UNDEFINED;
    });

    private ProxyConstructor() {}

    private static void declare(Declaration d) {
        d.constructor("Proxy", 2, (vm, args) -> create(vm, args.get(0), args.get(1)));
        d.method("revocable", 2, ProxyConstructor::revocable);
    }

    public static Obj create(Vm vm, Value target, Value handler) {
        if (!(target instanceof Obj object && handler instanceof Obj traps)) {
            throw vm.typeError("Cannot create proxy with a non-object as target or handler");
        }
        return vm.create(null, new ProxySlots(object, traps, vm.isCallable(target), vm.isConstructor(target)));
    }

    private static Value revocable(Vm vm, Args args) {
        Obj proxy = create(vm, args.get(0), args.get(1));
        Obj result = vm.newObject();
        vm.define(result, "proxy", proxy);
        vm.define(result, "revoke", vm.closure(REVOKE, proxy));
        return result;
    }
}

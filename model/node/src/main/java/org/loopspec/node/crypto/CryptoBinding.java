package org.loopspec.node.crypto;

import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.node.lib.buffer.Buffers;
import org.loopspec.node.system.ThreadPool;
import org.loopspec.runtime.inspect.Bytes;

/** The primitives of the built-in {@code crypto}, on which {@code bindings/crypto.js} builds the binding. */
public final class CryptoBinding {
    public static final Intrinsic BINDING = Intrinsic.of("binding crypto", d -> {
        Keys.declare(d);
        d.method("timingSafeEqual", 2, CryptoModule::timingSafeEqual);
        d.method("digest", 3, (vm, args) -> {
            Digest digest = Digest.named(vm, args.get(0), "algorithm");
            byte[] data = Bytes.of(vm, args.get(1));
            return Buffers.create(
                    vm,
                    args.get(2).isUndefined()
                            ? digest.of(data)
                            : digest.keyedWith(Bytes.of(vm, args.get(2))).doFinal(data));
        });
        d.method("fillRandomly", 1, (vm, args) -> {
            RandomValues.fill(vm, (Obj) args.get(0));
            return Value.UNDEFINED;
        });
        d.method("opaqueUuid", 0, (vm, args) -> RandomValues.opaqueUuid(vm));
        d.method("afterTrip", 1, (vm, args) -> {
            CryptoModule.answerLater(
                    vm, "job", vm.requireCallable(args.get(0)), Value.UNDEFINED, ThreadPool.QUICK_MICROS);
            return Value.UNDEFINED;
        });
    });

    private CryptoBinding() {}
}

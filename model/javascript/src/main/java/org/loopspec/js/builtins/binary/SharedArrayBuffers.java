package org.loopspec.js.builtins.binary;

import org.loopspec.js.Args;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;

/** {@code SharedArrayBuffer} (ECMA-262, 25.2). Hosts refuse to share one between agents. */
public final class SharedArrayBuffers {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("SharedArrayBuffer", d -> {
        d.constructor(
                "SharedArrayBuffer",
                1,
                SharedArrayBuffers.PROTOTYPE,
                (vm, args) -> ArrayBuffers.construct(vm, args, SharedArrayBuffers.PROTOTYPE, true));
        d.species();
    });
    private static final Intrinsic PROTOTYPE =
            Intrinsic.of("SharedArrayBuffer.prototype", SharedArrayBuffers::prototype);

    private SharedArrayBuffers() {}

    private static void prototype(Declaration d) {
        d.instancesOf(CONSTRUCTOR);
        d.getter("byteLength", (vm, args) -> Num.of(bytes(vm, args).length));
        d.method("slice", 2, (vm, args) -> ArrayBuffers.slice(vm, args, CONSTRUCTOR, () -> bytes(vm, args)));
        d.getter("maxByteLength", (vm, args) -> Num.of(bytes(vm, args).length)).since(20);
        d.getter("growable", (vm, args) -> {
                    bytes(vm, args);
                    return Value.FALSE;
                })
                .since(20);
        d.method("grow", 1, (vm, args) -> {
                    throw Checks.incompatible(vm, args, "SharedArrayBuffer");
                })
                .since(20);
        d.tag("SharedArrayBuffer");
    }

    private static byte[] bytes(Vm vm, Args args) {
        ArrayBufferSlots slots = Checks.receiver(vm, args, ArrayBufferSlots.class, "SharedArrayBuffer");
        if (!slots.isShared()) {
            throw Checks.incompatible(vm, args, "SharedArrayBuffer");
        }
        return slots.storage();
    }
}

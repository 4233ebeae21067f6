package org.loopspec.js.builtins.binary;

import java.util.function.Supplier;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.stop.Limits;

/** {@code ArrayBuffer} (ECMA-262, 25.1). Only buffers of fixed length are modelled. */
public final class ArrayBuffers {
    public static final Intrinsic ARRAY_BUFFER = Intrinsic.of("ArrayBuffer", ArrayBuffers::constructor);

    private static final Intrinsic PROTOTYPE = Intrinsic.of("ArrayBuffer.prototype", ArrayBuffers::prototype);
    private static final String BAD_LENGTH = "Invalid array buffer length";

    /** No machine can allocate this much. Smaller sizes that the model cannot hold are a limit, not an error. */
    private static final long IMPOSSIBLE = 1L << 48;

    private ArrayBuffers() {}

    private static void constructor(Declaration d) {
        d.constructor("ArrayBuffer", 1, PROTOTYPE, ArrayBuffers::construct);
        d.method("isView", 1, (vm, args) -> Bool.of(vm.slots(args.get(0), BufferView.class) != null));
        d.species();
    }

    private static void prototype(Declaration d) {
        d.instancesOf(ARRAY_BUFFER);
        d.getter("byteLength", (vm, args) -> Num.of(self(vm, args).byteLength()));
        d.method("slice", 2, ArrayBuffers::slice);
        d.getter("maxByteLength", (vm, args) -> Num.of(self(vm, args).byteLength()))
                .since(20);
        d.getter("resizable", (vm, args) -> {
                    self(vm, args);
                    return Value.FALSE;
                })
                .since(20);
        d.method("resize", 1, (vm, args) -> {
                    throw Checks.incompatible(vm, args, "ArrayBuffer");
                })
                .since(20);
        d.method("transfer", 0, ArrayBuffers::transfer).since(21);
        d.method("transferToFixedLength", 0, ArrayBuffers::transfer).since(21);
        d.getter("detached", (vm, args) -> Bool.of(self(vm, args).isDetached())).since(21);
        d.tag("ArrayBuffer");
    }

    /** An ArrayBuffer that takes over the given bytes. */
    public static Obj create(Vm vm, byte[] bytes) {
        return vm.newObject(PROTOTYPE, new ArrayBufferSlots(bytes, false));
    }

    /** The standard's DetachArrayBuffer. */
    public static void detach(Vm vm, Obj buffer) {
        vm.setSlots(buffer, new ArrayBufferSlots(new byte[0], true));
    }

    static byte[] allocate(Vm vm, long size) {
        if (size >= IMPOSSIBLE) {
            throw vm.rangeError("Array buffer allocation failed");
        }
        Limits.checkArrayLength(size / Long.BYTES);
        vm.spend(size / Long.BYTES);
        return new byte[(int) size];
    }

    static Thrown detached(Vm vm, String operation) {
        return vm.typeError("Cannot perform " + operation + " on a detached ArrayBuffer");
    }

    private static ArrayBufferSlots self(Vm vm, Args args) {
        ArrayBufferSlots slots = Checks.receiver(vm, args, ArrayBufferSlots.class, "ArrayBuffer");
        if (slots.isShared()) {
            throw Checks.incompatible(vm, args, "ArrayBuffer");
        }
        return slots;
    }

    private static byte[] attached(Vm vm, Args args) {
        if (self(vm, args).isDetached()) {
            throw detached(vm, Checks.methodName(vm, args, "ArrayBuffer"));
        }
        return self(vm, args).storage();
    }

    private static Value construct(Vm vm, Args args) {
        return construct(vm, args, PROTOTYPE, false);
    }

    static Value construct(Vm vm, Args args, Intrinsic prototype, boolean shared) {
        long size = vm.toIndex(args.get(0), BAD_LENGTH);
        if (vm.engine().since(20)
                && args.get(1) instanceof Obj options
                && !vm.get(options, "maxByteLength").isUndefined()) {
            throw vm.notModelled("a resizable ArrayBuffer");
        }
        return vm.create(
                vm.prototypeFor(args.newTarget(), prototype), new ArrayBufferSlots(allocate(vm, size), false, shared));
    }

    private static Value slice(Vm vm, Args args) {
        return slice(vm, args, ARRAY_BUFFER, () -> attached(vm, args));
    }

    /** The bytes are asked for again after each step that may have detached them. */
    static Value slice(Vm vm, Args args, Intrinsic constructor, Supplier<byte[]> bytes) {
        int length = bytes.get().length;
        int start = (int) Checks.relativeIndex(vm, args.get(0), length, 0);
        int count = (int) Math.max(0, Checks.relativeIndex(vm, args.get(1), length, length) - start);
        Obj result = vm.construct(vm.speciesConstructor((Obj) args.thisValue(), constructor), Num.of(count));
        ArrayBufferSlots target = vm.edit(result, ArrayBufferSlots.class, "ArrayBuffer.prototype.slice");
        if (result.equals(args.thisValue())) {
            throw vm.typeError("ArrayBuffer subclass returned this from species constructor");
        }
        if (target.isDetached() || target.byteLength() < count) {
            throw vm.typeError("ArrayBuffer subclass returned too short a buffer");
        }
        ArrayBufferSlots.accessed(vm, (Obj) args.thisValue(), start, count, false);
        System.arraycopy(bytes.get(), start, target.storage(), 0, count);
        return result;
    }

    private static Value transfer(Vm vm, Args args) {
        int length = self(vm, args).byteLength();
        long size = args.get(0).isUndefined() ? length : vm.toIndex(args.get(0), BAD_LENGTH);
        byte[] old = attached(vm, args);
        byte[] moved = allocate(vm, size);
        System.arraycopy(old, 0, moved, 0, Math.min(old.length, moved.length));
        detach(vm, (Obj) args.thisValue());
        return create(vm, moved);
    }
}

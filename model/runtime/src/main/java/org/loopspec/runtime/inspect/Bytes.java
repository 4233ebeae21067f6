package org.loopspec.runtime.inspect;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.binary.BufferView;

/** The bytes of array buffers and their views. */
public final class Bytes {
    private Bytes() {}

    /** Whether a value is an array buffer, a typed array or a DataView. */
    public static boolean isSource(Vm vm, Value value) {
        return vm.slots(value, BufferView.class) != null || vm.slots(value, ArrayBufferSlots.class) != null;
    }

    /** A copy of the bytes of such a value. */
    public static byte[] of(Vm vm, Value source) {
        BufferView view = vm.slots(source, BufferView.class);
        return view != null
                ? view.bytes(vm)
                : ArrayBufferSlots.accessed(vm, (Obj) source, 0, Integer.MAX_VALUE, false)
                        .bytes();
    }

    /** Whether a value is a typed array or a DataView. */
    public static boolean isView(Vm vm, Value value) {
        return vm.slots(value, BufferView.class) != null;
    }

    /** Overwrites part of a view, unless its buffer has been detached. */
    public static void write(Vm vm, Value view, int position, byte[] bytes) {
        BufferView slots = vm.require((Obj) view, BufferView.class);
        if (!slots.isDetached(vm)) {
            slots.write(vm, position, bytes);
        }
    }

    public static byte[] concat(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    /** The first bytes in hexadecimal, and a count of the rest. */
    public static String preview(byte[] bytes, double most) {
        int shown = (int) Math.min(bytes.length, most);
        String rest = shown < bytes.length ? " ... " + Literals.counted(bytes.length - shown, "more byte") : "";
        return HexFormat.ofDelimiter(" ").formatHex(bytes, 0, shown) + rest;
    }
}

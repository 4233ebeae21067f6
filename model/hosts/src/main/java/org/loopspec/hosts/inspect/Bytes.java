package org.loopspec.hosts.inspect;

import java.util.HexFormat;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;

/** The bytes of array buffers and their views. */
@SuppressWarnings("DoNotCallSuggester")
public final class Bytes {
    private Bytes() {}

    public static byte[] of(Vm vm, Obj source) {
        throw vm.notModelled("ArrayBuffer");
    }

    public static boolean isDetached(Vm vm, Obj buffer) {
        throw vm.notModelled("ArrayBuffer");
    }

    /** The first bytes in hexadecimal, and a count of the rest. */
    public static String preview(byte[] bytes, double most) {
        int shown = (int) Math.min(bytes.length, most);
        String rest = shown < bytes.length ? " ... " + Literals.counted(bytes.length - shown, "more byte") : "";
        return HexFormat.ofDelimiter(" ").formatHex(bytes, 0, shown) + rest;
    }
}

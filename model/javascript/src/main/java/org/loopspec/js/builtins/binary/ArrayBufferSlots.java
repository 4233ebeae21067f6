package org.loopspec.js.builtins.binary;

import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;

/** The bytes of an ArrayBuffer or a SharedArrayBuffer. */
public final class ArrayBufferSlots implements Slots {
    private final byte[] bytes;
    private final boolean detached;

    private final boolean shared;

    ArrayBufferSlots(byte[] bytes, boolean detached) {
        this(bytes, detached, false);
    }

    ArrayBufferSlots(byte[] bytes, boolean detached, boolean shared) {
        this.shared = shared;
        this.bytes = bytes;
        this.detached = detached;
    }

    public int byteLength() {
        return bytes.length;
    }

    public boolean isDetached() {
        return detached;
    }

    /** Whether this is a SharedArrayBuffer. */
    public boolean isShared() {
        return shared;
    }

    /** A copy of all the bytes. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** The bytes themselves. They may be changed only in slots that {@link Vm#edit} gave. */
    byte[] storage() {
        return bytes;
    }

    @Override
    public Slots copy() {
        return new ArrayBufferSlots(bytes.clone(), detached, shared);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.bytes(bytes);
        tracer.flag(detached);
        tracer.flag(shared);
    }
}

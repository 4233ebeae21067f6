package org.loopspec.runtime.web.text;

import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** Bytes that never change, so that states can share them. */
public final class Octets implements Traceable {
    public static final Octets NONE = new Octets(new byte[0]);

    private final byte[] bytes;

    /** Takes over the array. */
    public Octets(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Octets of(String text) {
        return new Octets(Utf8.encode(text));
    }

    public int length() {
        return bytes.length;
    }

    public byte[] copy() {
        return bytes.clone();
    }

    /** The bytes as UTF-8, with no byte-order mark. */
    public String text() {
        return Utf8.decodeDocument(bytes);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.bytes(bytes);
    }
}

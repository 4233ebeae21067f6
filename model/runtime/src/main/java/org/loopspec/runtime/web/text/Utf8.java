package org.loopspec.runtime.web.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.loopspec.js.builtins.string.UnicodeMethods;

/** UTF-8 as the Encoding Standard has it: what is not valid becomes U+FFFD. */
public final class Utf8 {
    private Utf8() {}

    public static byte[] encode(String text) {
        return UnicodeMethods.wellFormed(text).getBytes(UTF_8);
    }

    public static String decode(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        // Java takes the three bytes of an encoded surrogate as one error, and the standard takes each as one.
        byte[] spoiled = bytes.clone();
        for (int i = 0; i + 1 < spoiled.length; i++) {
            if (spoiled[i] == (byte) 0xED && (spoiled[i + 1] & 0xE0) == 0xA0) {
                spoiled[i] = (byte) 0xFF;
            }
        }
        return new String(spoiled, UTF_8);
    }

    /** Decodes, and drops a byte-order mark. */
    public static String decodeDocument(byte[] bytes) {
        String text = decode(bytes);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** How many of the last bytes begin a character that more bytes could finish. */
    public static int unfinished(byte[] bytes) {
        for (int count = 1; count <= Math.min(3, bytes.length); count++) {
            int leadingOnes = Integer.numberOfLeadingZeros(~bytes[bytes.length - count] << 24);
            if (leadingOnes != 1) {
                return leadingOnes > count && leadingOnes <= 4 ? count : 0;
            }
        }
        return 0;
    }
}

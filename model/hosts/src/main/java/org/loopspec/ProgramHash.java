package org.loopspec;

import org.loopspec.runtime.engine.Circumstances;

/**
 * What a schedule calls its program. It is part of the stored format, so it must never change, and for that reason it
 * shares no code with the fingerprints of states, which may.
 */
final class ProgramHash {
    private long high = 0x243F6A8885A308D3L;
    private long low = 0x13198A2E03707344L;

    private ProgramHash() {}

    /** Eight hexadecimal digits. */
    static String of(Source source, Circumstances circumstances) {
        String text = source.text().replace("\r\n", "\n") + circumstances.identity();
        ProgramHash hash = new ProgramHash();
        hash.add(text.length());
        long lastFourChars = 0;
        for (int i = 0; i < text.length(); i++) {
            lastFourChars = lastFourChars << 16 | text.charAt(i);
            if (i % 4 == 3 || i == text.length() - 1) {
                hash.add(lastFourChars);
            }
        }
        return Long.toHexString(hash.high | Long.MIN_VALUE).substring(8);
    }

    private void add(long word) {
        long a = (high ^ word) * 0x9E3779B97F4A7C15L;
        a ^= a >>> 32;
        long b = (low + a) * 0xD6E8FEB86659FD93L;
        low = b ^ (b >>> 29);
        high = a * 0xBF58476D1CE4E5B9L + low;
    }
}

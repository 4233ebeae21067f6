package org.loopspec.node.lib.buffer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.web.text.Utf8;

/** The encodings in which Node turns strings into bytes and back. */
public enum Encoding {
    UTF8,
    UTF16LE,
    LATIN1,
    ASCII,
    HEX,
    BASE64,
    BASE64URL;

    /** The encoding of a name, which is UTF-8 if none is given; otherwise ERR_UNKNOWN_ENCODING. */
    public static Encoding named(Vm vm, Value name) {
        Plain.require(vm, name.isNullish() || Plain.TEXT.includes(vm, name), "a function that takes an encoding");
        Encoding encoding = vm.toBoolean(name) ? find(vm.toText(name)) : UTF8;
        if (encoding == null) {
            throw NodeErrors.typeError(vm, "ERR_UNKNOWN_ENCODING", "Unknown encoding: " + vm.toText(name));
        }
        return encoding;
    }

    /** The encoding that a binding is given by name. Anything else stands for UTF-8. */
    public static Encoding given(Value name) {
        Encoding encoding = name instanceof Str text ? find(text.text()) : null;
        return encoding == null ? UTF8 : encoding;
    }

    public static @Nullable Encoding find(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "utf8", "utf-8" -> UTF8;
            case "utf16le", "utf-16le", "ucs2", "ucs-2" -> UTF16LE;
            case "latin1", "binary" -> LATIN1;
            case "ascii" -> ASCII;
            case "hex" -> HEX;
            case "base64" -> BASE64;
            case "base64url" -> BASE64URL;
            default -> null;
        };
    }

    /** The name that Node gives it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public byte[] encode(String text) {
        return switch (this) {
            case UTF8 -> Utf8.encode(text);
            case UTF16LE -> {
                ByteBuffer bytes = ByteBuffer.allocate(2 * text.length()).order(ByteOrder.LITTLE_ENDIAN);
                bytes.asCharBuffer().put(text);
                yield bytes.array();
            }
            case LATIN1, ASCII -> lowBytes(text);
            case HEX -> HexFormat.of().parseHex(text, 0, text.split("[^0-9a-fA-F]", 2)[0].length() & ~1);
            case BASE64, BASE64URL -> {
                String digits = text.split("=", 2)[0]
                        .replace('-', '+')
                        .replace('_', '/')
                        .replaceAll("[^A-Za-z0-9+/]", "");
                yield Base64.getDecoder()
                        .decode(digits.substring(0, digits.length() - (digits.length() % 4 == 1 ? 1 : 0)));
            }
        };
    }

    public String decode(byte[] bytes) {
        return switch (this) {
            case UTF8 -> Utf8.decode(bytes);
            case UTF16LE ->
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asCharBuffer()
                        .toString();
            case LATIN1 -> new String(bytes, ISO_8859_1);
            case ASCII -> {
                StringBuilder text = new StringBuilder();
                for (byte b : bytes) {
                    text.append((char) (b & 0x7F));
                }
                yield text.toString();
            }
            case HEX -> HexFormat.of().formatHex(bytes);
            case BASE64 -> Base64.getEncoder().encodeToString(bytes);
            case BASE64URL -> Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
        };
    }

    /** How many of the last bytes a decoder must hold back until more have come. */
    public int unfinished(byte[] bytes) {
        int odd = bytes.length % 2;
        return switch (this) {
            case UTF8 -> Utf8.unfinished(bytes);
            case UTF16LE -> odd + (bytes.length > 1 && (bytes[bytes.length - odd - 1] & 0xFC) == 0xD8 ? 2 : 0);
            case BASE64, BASE64URL -> bytes.length % 3;
            case LATIN1, ASCII, HEX -> 0;
        };
    }

    /** The same for a {@code StringDecoder}, which gives out a lone surrogate if an odd byte has come along with it. */
    public int heldByDecoder(byte[] bytes, int heldBefore) {
        int unfinished = unfinished(bytes);
        boolean cameTogether = this == UTF16LE && unfinished == 3 && (heldBefore == 0 || bytes.length > 3);
        return cameTogether ? 1 : unfinished;
    }

    private static byte[] lowBytes(String text) {
        byte[] bytes = new byte[text.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) text.charAt(i);
        }
        return bytes;
    }
}

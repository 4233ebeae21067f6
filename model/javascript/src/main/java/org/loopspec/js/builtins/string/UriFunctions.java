package org.loopspec.js.builtins.string;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.function.BiFunction;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Thrown;
import org.loopspec.js.Vm;
import org.loopspec.js.operations.NumericText;

/** The global functions that percent-encode and decode (ECMA-262, 19.2.6 and B.2.1). */
public final class UriFunctions {
    private static final String MARKS = "-_.!~*'()";
    private static final String RESERVED = ";/?:@&=+$,#";
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    public static final Intrinsic DECODE_URI = function("decodeURI", (vm, text) -> decode(vm, text, RESERVED));
    public static final Intrinsic DECODE_URI_COMPONENT =
            function("decodeURIComponent", (vm, text) -> decode(vm, text, ""));
    public static final Intrinsic ENCODE_URI = function("encodeURI", (vm, text) -> encode(vm, text, MARKS + RESERVED));
    public static final Intrinsic ENCODE_URI_COMPONENT =
            function("encodeURIComponent", (vm, text) -> encode(vm, text, MARKS));
    public static final Intrinsic ESCAPE = function("escape", (vm, text) -> escape(text));
    public static final Intrinsic UNESCAPE = function("unescape", (vm, text) -> unescape(text));

    private UriFunctions() {}

    private static Intrinsic function(String name, BiFunction<Vm, String, String> code) {
        return Intrinsic.of(
                name,
                d -> d.function(
                        name, 1, (vm, args) -> StringPrototype.made(vm, code.apply(vm, vm.toText(args.get(0))))));
    }

    private static Thrown malformed(Vm vm) {
        return vm.error(ErrorType.URI_ERROR, "URI malformed");
    }

    private static boolean isKept(int character, String punctuation) {
        return character >= 0
                && character < 128
                && (Character.isLetterOrDigit(character) || punctuation.indexOf(character) >= 0);
    }

    private static String encode(Vm vm, String text, String kept) {
        if (!UnicodeMethods.wellFormed(text).equals(text)) {
            throw malformed(vm);
        }
        StringBuilder encoded = new StringBuilder();
        for (byte octet : text.getBytes(StandardCharsets.UTF_8)) {
            if (isKept(octet, kept)) {
                encoded.append((char) octet);
            } else {
                encoded.append('%').append(HEX.toHexDigits(octet));
            }
        }
        return encoded.toString();
    }

    /** The number that a prefix and some hexadecimal digits spell at a position, or -1. */
    private static int escaped(String text, int at, String prefix, int digits) {
        int start = at + prefix.length();
        boolean present = text.startsWith(prefix, at) && start + digits <= NumericText.afterDigits(text, start, 16);
        return present ? HexFormat.fromHexDigits(text, start, start + digits) : -1;
    }

    private static String decode(Vm vm, String text, String preserved) {
        StringBuilder decoded = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            if (text.charAt(i) != '%') {
                decoded.append(text.charAt(i++));
                continue;
            }
            // The leading ones of the first byte count the bytes of a UTF-8 sequence.
            byte[] octets = new byte[Math.max(1, Integer.numberOfLeadingZeros(~(escaped(text, i, "%", 2) << 24)))];
            int start = i;
            for (int n = 0; n < octets.length; n++, i += 3) {
                int octet = escaped(text, i, "%", 2);
                if (octet < 0) {
                    throw malformed(vm);
                }
                octets[n] = (byte) octet;
            }
            decoded.append(preserved.indexOf(octets[0]) >= 0 ? text.substring(start, i) : utf8(vm, octets));
        }
        return decoded.toString();
    }

    private static CharSequence utf8(Vm vm, byte[] octets) {
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(octets));
        } catch (CharacterCodingException invalid) {
            throw malformed(vm);
        }
    }

    private static String escape(String text) {
        StringBuilder encoded = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (isKept(unit, "@*_+-./")) {
                encoded.append(unit);
            } else {
                encoded.append(unit < 256 ? "%" + HEX.toHexDigits((byte) unit) : "%u" + HEX.toHexDigits(unit));
            }
        }
        return encoded.toString();
    }

    private static String unescape(String text) {
        StringBuilder decoded = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int wide = escaped(text, i, "%u", 4);
            int unit = wide >= 0 ? wide : escaped(text, i, "%", 2);
            decoded.append(unit < 0 ? text.charAt(i) : (char) unit);
            i += unit < 0 ? 1 : (wide >= 0 ? 6 : 3);
        }
        return decoded.toString();
    }
}

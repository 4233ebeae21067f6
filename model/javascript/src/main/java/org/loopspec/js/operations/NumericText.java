package org.loopspec.js.operations;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.stop.Limits;

/** Reading numbers from strings (ECMA-262, 7.1.4.1 and 7.1.14). */
public final class NumericText {
    private NumericText() {}

    /** Whether a character is white space or a line terminator. */
    public static boolean isSpace(char c) {
        return (c >= '\t' && c <= '\r') || c == 0xFEFF || Character.isSpaceChar(c);
    }

    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    public static double toNumber(String source) {
        String text = trim(source);
        if (text.isEmpty()) {
            return 0;
        }
        if (radixOf(text) != 10) {
            BigInteger integer = toBigInt(text);
            return integer == null ? Double.NaN : integer.doubleValue();
        }
        return decimalPrefix(text) == text.length() ? Double.parseDouble(text) : Double.NaN;
    }

    /** The length of the longest decimal literal, with sign, at the start of a text. */
    public static int decimalPrefix(String text) {
        int start = afterSign(text, 0);
        if (text.startsWith("Infinity", start)) {
            return start + "Infinity".length();
        }
        int point = afterDigits(text, start, 10);
        int end = text.startsWith(".", point) ? afterDigits(text, point + 1, 10) : point;
        if (point == start && end <= point + 1) {
            return 0;
        }
        if (text.regionMatches(true, end, "e", 0, 1)) {
            int exponent = afterSign(text, end + 1);
            int after = afterDigits(text, exponent, 10);
            return after > exponent ? after : end;
        }
        return end;
    }

    /** The integer that a text spells, or null. */
    public static @Nullable BigInteger toBigInt(String source) {
        String text = trim(source);
        if (text.isEmpty()) {
            return BigInteger.ZERO;
        }
        int radix = radixOf(text);
        int start = radix == 10 ? afterSign(text, 0) : 2;
        if (start == text.length() || afterDigits(text, start, radix) < text.length()) {
            return null;
        }
        Limits.checkBigIntBits((text.length() - start - 1) * Math.log(radix) / Math.log(2));
        return new BigInteger(radix == 10 ? text : text.substring(2), radix);
    }

    private static int radixOf(String text) {
        return switch (text.length() > 1 && text.charAt(0) == '0' ? text.charAt(1) : ' ') {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 10;
        };
    }

    /** The position after a sign, if there is one at {@code start}. */
    public static int afterSign(String text, int start) {
        return text.startsWith("+", start) || text.startsWith("-", start) ? start + 1 : start;
    }

    /** The position after the run of digits at {@code start}. */
    public static int afterDigits(String text, int start, int radix) {
        int end = start;
        while (end < text.length() && text.charAt(end) < 128 && Character.digit(text.charAt(end), radix) >= 0) {
            end++;
        }
        return end;
    }
}

package org.loopspec.runtime.inspect;

import java.util.HexFormat;
import org.loopspec.js.BigInt;
import org.loopspec.js.Engine;
import org.loopspec.js.Num;

/** Strings and numbers, written as Node's inspector writes them. */
final class Literals {
    private Literals() {}

    /** The text in the first of ', " and ` that it does not contain. */
    static String quote(Engine engine, String text) {
        char quote = '\'';
        if (engine.since(12) && text.contains("'")) {
            if (!text.contains("\"")) {
                quote = '"';
            } else if (!text.contains("`") && !text.contains("${")) {
                quote = '`';
            }
        }
        return quote + escape(engine, text, quote == '\'') + quote;
    }

    static String escape(Engine engine, String text, boolean apostrophes) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            int known = "\b\t\n\f\r\\'".indexOf(c);
            if (known >= 0 && (c != '\'' || apostrophes)) {
                escaped.append('\\').append("btnfr\\'".charAt(known));
            } else if (!engine.since(12)) {
                escaped.append(c < ' ' ? "\\u" + HexFormat.of().toHexDigits((char) c) : Character.toString(c));
            } else if (Character.isISOControl(c)) {
                escaped.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else if (Character.getType(c) == Character.SURROGATE) {
                escaped.append("\\u").append(Integer.toHexString(c));
            } else {
                escaped.appendCodePoint(c);
            }
        }
        return escaped.toString();
    }

    static String number(double number, boolean separators) {
        String text = number == 0 && 1 / number < 0 ? "-0" : Num.format(number);
        return separators && !text.contains("e") ? separate(text) : text;
    }

    static String bigInt(BigInt big, boolean separators) {
        return (separators ? separate(big.toString()) : big.toString()).concat("n");
    }

    static boolean isIdentifier(String key) {
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if (c > 'z' || !(c == '_' || Character.isLetter(c) || (i > 0 && Character.isDigit(c)))) {
                return false;
            }
        }
        return !key.isEmpty();
    }

    /** "1 more item" or "2 more items". */
    static String counted(long count, String noun) {
        return count + " " + noun + (count > 1 ? "s" : "");
    }

    private static String separate(String digits) {
        int point = digits.contains(".") ? digits.indexOf('.') : digits.length();
        return digits.substring(0, point).replaceAll("(?<=\\d)(?=(\\d{3})+$)", "_")
                + digits.substring(point).replaceAll("(\\d{3})(?=\\d)", "$1_");
    }
}

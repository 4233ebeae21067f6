package org.loopspec.runtime.web.url;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import org.loopspec.runtime.web.text.Utf8;

/** Percent-encoding (URL Standard, 1.3). Each constant is what is encoded besides controls and all that is not ASCII. */
public enum Percent {
    CONTROLS(""),
    FRAGMENT(" \"<>`"),
    QUERY(" \"#<>"),
    SPECIAL_QUERY(" \"#<>'"),
    PATH(" \"#<>?^`{}"),
    FILE_PATH(" \"#<>?^`{}%\\[]|~"),
    USERINFO(" \"#<>?^`{}/:;=@[\\]|"),
    FORM("\"#<>?^`{}/:;=@[\\]|$%&+,!'()~");

    private final String reserved;

    Percent(String reserved) {
        this.reserved = reserved;
    }

    public String encode(String text) {
        StringBuilder encoded = new StringBuilder();
        for (byte b : Utf8.encode(text)) {
            if (b < ' ' || b == 0x7F || reserved.indexOf(b) >= 0) {
                encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
            } else {
                encoded.append((char) b);
            }
        }
        return encoded.toString();
    }

    public static byte[] decode(String text) {
        byte[] bytes = Utf8.encode(text);
        ByteArrayOutputStream decoded = new ByteArrayOutputStream();
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '%'
                    && i + 2 < bytes.length
                    && HexFormat.isHexDigit(bytes[i + 1])
                    && HexFormat.isHexDigit(bytes[i + 2])) {
                decoded.write(HexFormat.fromHexDigit(bytes[i + 1]) * 16 + HexFormat.fromHexDigit(bytes[i + 2]));
                i += 2;
            } else {
                decoded.write(bytes[i]);
            }
        }
        return decoded.toByteArray();
    }

    public static String decodeText(String text) {
        return Utf8.decode(decode(text));
    }
}

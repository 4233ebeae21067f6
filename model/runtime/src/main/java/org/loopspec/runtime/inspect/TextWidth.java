package org.loopspec.runtime.inspect;

/** How many columns of a terminal a text takes. */
public final class TextWidth {
    /** Pairs of first and last code points that take two columns: East Asian scripts, and emoji. */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x231A, 0x231B, 0x23E9, 0x23EC, 0x23F0, 0x23F0, 0x23F3, 0x23F3, 0x2614, 0x2615, 0x26A1, 0x26A1,
        0x2705, 0x2705, 0x2728, 0x2728, 0x274C, 0x274C, 0x2753, 0x2755, 0x2757, 0x2757, 0x2B50, 0x2B50, 0x2E80, 0x303E,
        0x3040, 0xA4C6, 0xA960, 0xA97C, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE10, 0xFE19, 0xFE30, 0xFE6B, 0xFF01, 0xFF60,
        0xFFE0, 0xFFE6, 0x1F200, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F7E0, 0x1F7EB, 0x1F90C, 0x1F9FF, 0x1FA70, 0x1FAFF,
        0x20000, 0x3FFFD
    };

    private TextWidth() {}

    public static int of(String text) {
        String plain = withoutEscapes(text);
        int width = 0;
        for (int i = 0; i < plain.length(); i += Character.charCount(plain.codePointAt(i))) {
            width += of(plain.codePointAt(i));
        }
        return width;
    }

    /** The text without the control sequences that colour it or move the cursor. */
    public static String withoutEscapes(String text) {
        return text.indexOf('\033') < 0 ? text : text.replaceAll("\033\\[[0-9;?]*[A-Za-z]", "");
    }

    private static int of(int codePoint) {
        int type = Character.getType(codePoint);
        if (type == Character.CONTROL
                || type == Character.NON_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || (type == Character.FORMAT && codePoint != 0xAD)) {
            return 0;
        }
        for (int i = 0; i < WIDE.length && WIDE[i] <= codePoint; i += 2) {
            if (codePoint <= WIDE[i + 1]) {
                return 2;
            }
        }
        return 1;
    }
}

package org.loopspec.browser.dom.style;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Tokens;

/** Opaque colours in the everyday notations. */
final class Colors {
    private static final List<String> NAMED = Tokens.split("black #000000 silver #c0c0c0 gray #808080 grey #808080"
            + " white #ffffff maroon #800000 red #ff0000 purple #800080 fuchsia #ff00ff green #008000 lime #00ff00"
            + " olive #808000 yellow #ffff00 navy #000080 blue #0000ff teal #008080 aqua #00ffff orange #ffa500"
            + " pink #ffc0cb");
    private static final String BYTE = " ?(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d) ?";
    private static final Pattern RGB = Pattern.compile("rgb\\(" + BYTE + "," + BYTE + "," + BYTE + "\\)");

    private Colors() {}

    /** As inline style words it, or null if the notation is not modelled. */
    static @Nullable String specified(String text) {
        return text.equals("transparent") || (NAMED.contains(text) && !text.startsWith("#")) ? text : computed(text);
    }

    static @Nullable String computed(String text) {
        Matcher rgb = RGB.matcher(text);
        if (rgb.matches()) {
            return "rgb(" + rgb.group(1) + ", " + rgb.group(2) + ", " + rgb.group(3) + ")";
        }
        if (text.matches("#(\\p{XDigit}{3}){1,2}")) {
            String digits = text.length() == 4 ? text.substring(1).replaceAll("\\w", "$0$0") : text.substring(1);
            int color = Integer.parseInt(digits, 16);
            return "rgb(" + (color >> 16) + ", " + (color >> 8 & 255) + ", " + (color & 255) + ")";
        }
        if (text.equals("transparent")) {
            return "rgba(0, 0, 0, 0)";
        }
        return NAMED.contains(text) ? computed(NAMED.get(NAMED.indexOf(text) + 1)) : null;
    }
}

package org.loopspec.browser.dom.style;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.loopspec.browser.dom.tree.ResourceTable;
import org.loopspec.browser.dom.tree.Tokens;

/** The names of CSS properties. */
public final class CssProperties {
    private static final Map<String, String> LONGHANDS = ResourceTable.read("css-properties.txt");

    private CssProperties() {}

    public static Set<String> names() {
        return LONGHANDS.keySet();
    }

    public static boolean exists(String name) {
        return isCustom(name) || LONGHANDS.containsKey(name);
    }

    static boolean isCustom(String name) {
        return name.startsWith("--");
    }

    /** A name as it is held: only custom properties keep their case. */
    public static String normalise(String name) {
        return isCustom(name) ? name : Tokens.lowercase(name);
    }

    /** The properties that a shorthand sets; for any other, itself. */
    static List<String> longhands(String name) {
        return Tokens.split(LONGHANDS.getOrDefault(name, name));
    }

    /** Whether declaring one property may give another its value. Logical properties map to sides by writing mode. */
    static boolean affects(String declared, String longhand) {
        if (isCustom(declared) || isCustom(longhand)) {
            return declared.equals(longhand);
        }
        boolean logical = declared.contains("inline") || declared.contains("block");
        return declared.equals("all") || logical || longhands(declared).contains(longhand);
    }
}

package org.loopspec.browser.dom.tree;

import java.util.Map;

/** What an element is, by its name alone. */
public final class Tags {
    private static final Map<String, String> ELEMENTS = Table.read("elements.txt");

    private Tags() {}

    static String interfaceOf(String tag) {
        String row = ELEMENTS.get(tag);
        if (row == null) {
            return tag.contains("-") ? "HTMLElement" : "HTMLUnknownElement";
        }
        return Tokens.split(row).get(0);
    }

    public static String defaultDisplay(String tag) {
        String row = ELEMENTS.get(tag);
        return row == null ? "inline" : Tokens.split(row).get(1);
    }
}

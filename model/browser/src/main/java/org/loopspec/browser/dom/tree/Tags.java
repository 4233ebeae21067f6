package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import org.loopspec.browser.dom.custom.CustomElements;

/** What an element is, by its name alone. */
public final class Tags {
    private static final Map<String, String> ELEMENTS = ResourceTable.read("elements.txt");

    private Tags() {}

    static String interfaceOf(ExpandedName name) {
        return switch (requireNonNullElse(name.namespace(), "")) {
            case ExpandedName.HTML -> interfaceOf(name.local());
            case ExpandedName.SVG ->
                Tokens.split(ELEMENTS.getOrDefault("svg:" + name.local(), "SVGElement"))
                        .get(0);
            case ExpandedName.MATHML -> "MathMLElement";
            default -> "Element";
        };
    }

    static String interfaceOf(String tag) {
        String row = ELEMENTS.get(tag);
        if (row == null || tag.startsWith("svg:")) {
            return CustomElements.isValidName(tag) ? "HTMLElement" : "HTMLUnknownElement";
        }
        return Tokens.split(row).get(0);
    }

    public static String defaultDisplay(String tag) {
        String row = ELEMENTS.get(tag);
        return row == null ? "inline" : Tokens.split(row).get(1);
    }
}

package org.loopspec.browser.dom.style;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Num;

/** Reads the everyday values of everyday properties. Any other value is kept as it was written, and is inexact. */
final class CssValues {
    static final String NUMBER = "[-+]?(?:\\d*\\.)?\\d+(?:e[-+]?\\d+)?";
    static final Set<String> WIDE_KEYWORDS = Set.of("inherit", "initial", "unset", "revert");
    static final Set<String> BOX_SHORTHANDS = Set.of("margin", "padding", "inset");
    static final Pattern FUNCTION = Pattern.compile("\\s*(\\w+)\\(([^()]*)\\)");

    private static final Pattern DIMENSION = Pattern.compile("(" + NUMBER + ")(px|%|r?em|v[wh]|pt|deg|m?s|)");
    private static final Pattern LENGTH_PROPERTY =
            Pattern.compile("((min|max)-)?(width|height)|((margin|padding)-)?(top|right|bottom|left)|font-size");
    private static final Map<String, String> KEYWORDS = Map.of(
            "display",
            "none block inline inline-block flex inline-flex grid inline-grid table contents list-item",
            "visibility",
            "visible hidden collapse",
            "position",
            "static relative absolute fixed sticky",
            "overflow",
            "visible hidden auto scroll",
            "box-sizing",
            "content-box border-box",
            "cursor",
            "auto default pointer wait text move not-allowed grab",
            "background-clip",
            "border-box padding-box content-box",
            "font-weight",
            "normal bold",
            "text-align",
            "left right center",
            "pointer-events",
            "auto none");

    private CssValues() {}

    /** Null if the value is certainly invalid, so that a browser ignores it. */
    static @Nullable CssValue parse(String property, String given, boolean quirks) {
        String text = Tokens.lowercase(Tokens.collapse(given));
        if (CssProperties.isCustom(property)) {
            return CssValue.of(given.strip());
        }
        if (text.isEmpty() || text.matches("(nan|undefined|null|-?infinity)(px|%)?|[^\"'(]*[;!].*")) {
            return null;
        }
        if (WIDE_KEYWORDS.contains(text)
                || Tokens.split(KEYWORDS.getOrDefault(property, "")).contains(text)) {
            return CssValue.of(text);
        }
        if (LENGTH_PROPERTY.matcher(property).matches()) {
            return length(property, text, quirks);
        }
        if (BOX_SHORTHANDS.contains(property) && !text.contains("(")) {
            return sides(property, text, quirks);
        }
        String exact = switch (property) {
            case "opacity" -> text.matches(NUMBER) ? format(Double.parseDouble(text)) : null;
            case "z-index" -> text.matches("0|-?[1-9]\\d{0,8}") ? text : null;
            case "color", "background-color", "background" -> Colors.specified(text);
            case "border" -> border(text);
            case "transform" -> text.equals("none") ? text : transform(text);
            case "transition" -> Timing.isCanonical(text) ? text : null;
            default -> null;
        };
        return exact == null ? CssValue.unknown(given.strip()) : CssValue.of(exact);
    }

    /** A number as browsers print it in CSS: to six significant digits. */
    static String format(double number) {
        return Double.isFinite(number)
                ? Num.format(
                        BigDecimal.valueOf(number).round(new MathContext(6)).doubleValue())
                : Num.format(number);
    }

    /** The value for one side, counted clockwise from the top, of a shorthand with one to four values. */
    static String side(List<String> values, int side) {
        return side < values.size() ? values.get(side) : side(values, Math.max(0, side - 2));
    }

    private static @Nullable CssValue length(String property, String text, boolean quirks) {
        boolean size = property.matches(".*(width|height|size)|padding.*");
        Matcher dimension = DIMENSION.matcher(text);
        if (!dimension.matches()) {
            return new CssValue(text, text.equals("auto") && !property.matches("(padding|max|font).*"));
        }
        double number = Double.parseDouble(dimension.group(1));
        String unit = dimension.group(2);
        if ((size && number < 0) || unit.matches("deg|m?s") || (unit.isEmpty() && number != 0 && !quirks)) {
            return null;
        }
        return new CssValue(format(number) + (unit.isEmpty() ? "px" : unit), Math.abs(number) < 1e6);
    }

    private static @Nullable CssValue sides(String property, String text, boolean quirks) {
        List<String> values = new ArrayList<>();
        boolean exact = true;
        for (String word : Tokens.split(text)) {
            CssValue value = length(CssProperties.longhands(property).get(0), word, quirks);
            if (value == null || values.size() == 4) {
                return null;
            }
            values.add(value.text());
            exact &= value.exact();
        }
        for (int last = values.size() - 1;
                last > 0 && values.get(last).equals(values.get(Math.max(0, last - 2)));
                last--) {
            values.remove(last);
        }
        return new CssValue(String.join(" ", values), exact);
    }

    private static @Nullable String border(String text) {
        Matcher parts =
                Pattern.compile("([1-9]\\d?px (?:solid|dashed|dotted) )(.+)").matcher(text);
        String color = parts.matches() ? Colors.specified(parts.group(2)) : null;
        return color == null ? null : parts.group(1) + color;
    }

    private static @Nullable String transform(String text) {
        List<String> functions = new ArrayList<>();
        Matcher function = FUNCTION.matcher(text);
        for (int at = 0; at < text.length(); at = function.end()) {
            String worded = function.region(at, text.length()).lookingAt()
                    ? transformFunction(function.group(1), function.group(2).split(",", -1))
                    : null;
            if (worded == null) {
                return null;
            }
            functions.add(worded);
        }
        return String.join(" ", functions);
    }

    private static @Nullable String transformFunction(String name, String[] arguments) {
        if (!name.matches("(translate|scale)[xy]?|rotate")
                || arguments.length > (name.matches("translate|scale") ? 2 : 1)) {
            return null;
        }
        String unit = name.startsWith("translate") ? "px" : name.equals("rotate") ? "deg" : "";
        List<String> worded = new ArrayList<>();
        for (String argument : arguments) {
            Matcher dimension = DIMENSION.matcher(argument.strip());
            String given = unit.equals("px") && argument.strip().endsWith("%") ? "%" : unit;
            if (!dimension.matches()
                    || !(dimension.group(2).equals(given) || dimension.group().equals("0"))) {
                return null;
            }
            worded.add(format(Double.parseDouble(dimension.group(1))) + given);
        }
        return name.replace('x', 'X').replace('y', 'Y') + "(" + String.join(", ", worded) + ")";
    }
}

package org.loopspec.browser.dom.style;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import org.loopspec.browser.dom.render.Layout;
import org.loopspec.browser.dom.render.Pixels;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Shadow;

/** Computed values (CSS Cascade, 4.4), and the resolved values that {@code getComputedStyle} gives (CSSOM, 9). */
public final class ComputedStyle {
    private static final Set<String> SIZES = Set.of("width", "height");
    private static final Set<String> INSETS = Set.of("top", "right", "bottom", "left");

    private ComputedStyle() {}

    /** Reading a value brings style up to date. */
    public static String resolved(Node element, String property) {
        if (!element.isInPage() || !CssProperties.exists(property)) {
            return "";
        }
        Restyle.flush(element.document());
        return resolve(Cascade.of(element), element, property)
                .require(element.vm(), "the computed value of " + property);
    }

    /** What an element's own style makes of a property, before any transition. */
    static CssValue computed(Cascade cascade, Node element, InlineStyle style, String property) {
        CssValue value = cascade.get(style, property);
        if (value.isUnset()) {
            return undeclared(cascade, element, property);
        }
        if (!value.exact() || CssProperties.isCustom(property) || !Double.isNaN(value.pixels())) {
            return value;
        }
        return switch (property) {
            case "color", "background-color" -> CssValue.of(requireNonNull(Colors.computed(value.text())));
            case "opacity" -> CssValue.of(CssValues.format(Math.max(0, Math.min(1, Double.parseDouble(value.text())))));
            case "transform", "visibility", "position", "box-sizing", "z-index", "cursor", "pointer-events" -> value;
            default -> new CssValue(value.text(), value.is("auto") && !property.startsWith("m"));
        };
    }

    private static CssValue undeclared(Cascade cascade, Node element, String property) {
        CssValue browsers = CssValue.unknown("the browser's own style sets it");
        boolean plain = Layout.isPlain(element);
        Node around = Shadow.flatParent(element);
        Node parent = around != null && around.isElement() ? around : null;
        if (property.equals("visibility") || CssProperties.isCustom(property) || (property.equals("color") && plain)) {
            CssValue initial = CssValue.of(
                    Map.of("visibility", "visible", "color", "rgb(0, 0, 0)").getOrDefault(property, ""));
            return parent == null ? initial : resolve(cascade, parent, property);
        }
        if (SIZES.contains(property) || INSETS.contains(property)) {
            return plain ? CssValue.of("auto") : browsers;
        }
        if (property.matches("(margin|padding)-(top|right|bottom|left)")) {
            return plain && !Layout.hasOwnMargins(element) ? CssValue.of("0px") : browsers;
        }
        return switch (property) {
            case "opacity" -> CssValue.of("1");
            case "transform" -> CssValue.of("none");
            case "position" -> plain ? CssValue.of("static") : browsers;
            case "background-color" -> plain ? CssValue.of("rgba(0, 0, 0, 0)") : browsers;
            default -> browsers;
        };
    }

    private static CssValue resolve(Cascade cascade, Node element, String property) {
        if (property.equals("display")) {
            return new Layout(element).display(element);
        }
        if (property.matches("transition-(property|duration|delay)") && !cascade.hasDoubtfulTransition(element)) {
            return CssValue.of(Timing.computed(element.vm(), cascade.styleOf(element), property));
        }
        if (property.matches("animation-(duration|delay)")
                && cascade.get(element, property).isUnset()) {
            return CssValue.of("0s");
        }
        CssValue value = current(cascade, element, property);
        CssValue needsLayout = CssValue.unknown("it needs layout");
        if (!value.exact()) {
            return value;
        }
        if (property.equals("transform") && !value.is("none")) {
            return cascade.isShown(element) ? matrix(value.text()) : needsLayout;
        }
        if (SIZES.contains(property) && cascade.display(element).is("inline") && Layout.isPlain(element)) {
            return new Layout(element).display(element).is("inline") ? value : needsLayout;
        }
        if (SIZES.contains(property) && !cascade.isHidden(element)) {
            Layout layout = new Layout(element);
            Pixels size = property.equals("width") ? layout.width(element) : layout.height(element);
            return size.isExact() ? CssValue.of(CssValues.format(size.least()) + "px") : needsLayout;
        }
        boolean placed = INSETS.contains(property)
                && !current(cascade, element, "position").is("static");
        return placed && value.is("auto") ? needsLayout : value;
    }

    /** The value now, with any transition. */
    public static CssValue current(Cascade cascade, Node element, String property) {
        CssValue animated = Transitions.valueOf(cascade, element, property);
        return animated != null ? animated : computed(cascade, element, cascade.styleOf(element), property);
    }

    private static CssValue matrix(String transform) {
        double[] scale = {1, 1};
        double[] shift = {0, 0};
        for (Matcher function = CssValues.FUNCTION.matcher(transform); function.find(); ) {
            String name = function.group(1);
            if (name.equals("rotate") || function.group(2).contains("%")) {
                return CssValue.unknown(transform);
            }
            String[] arguments = function.group(2).replace("px", "").split(",", -1);
            for (int i = 0; i < (name.equals("scale") ? 2 : arguments.length); i++) {
                int axis = name.endsWith("Y") ? 1 : i;
                double amount = Double.parseDouble(arguments[Math.min(i, arguments.length - 1)]);
                if (name.startsWith("scale")) {
                    scale[axis] *= amount;
                } else {
                    shift[axis] += amount * scale[axis];
                }
            }
        }
        return CssValue.of("matrix(" + CssValues.format(scale[0]) + ", 0, 0, " + CssValues.format(scale[1]) + ", "
                + CssValues.format(shift[0]) + ", " + CssValues.format(shift[1]) + ")");
    }
}

package org.loopspec.browser.dom.render;

import java.util.List;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.style.ComputedStyle;
import org.loopspec.browser.dom.style.CssValue;
import org.loopspec.browser.dom.style.InlineStyle;
import org.loopspec.browser.dom.style.Transitions;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Tracer;

/**
 * What can be said of an element's box without a layout engine: exact sizes from pixel styles, and bounds on
 * heights and positions where blocks simply stack.
 */
public final class Layout {
    /** The model takes the window's height to be in this range, and refuses what depends on where. */
    static final Pixels VIEWPORT_HEIGHT = new Pixels(300, 2200);

    /** More than the height of any line, or the size of any margin, that the browser's own style gives. */
    private static final double DEFAULT_BOUND = 60;

    private static final List<String> OWN_MARGINS =
            Tokens.split("body p h1 h2 h3 h4 h5 h6 pre blockquote figure ul ol");
    private static final List<String> PLAIN =
            Tokens.split("html div span section article aside header footer main nav li b i em strong");
    private static final String PAINT_ONLY =
            "(background|transition|outline|text-decoration|--).*|border-.*-(radius|color)"
                    + "|color|opacity|visibility|cursor|z-index|box-shadow|pointer-events";
    private static final String UNDERSTOOD =
            "display|width|height|box-sizing|font-family|border-.*|(margin|padding)-(top|right|bottom|left)";
    private static final String MOVING = "position|top|right|bottom|left|transform";

    private final Cascade cascade;

    public Layout(Node node) {
        this.cascade = Cascade.of(node);
    }

    /** Whether the browser's own style gives an element no border, colour or size. */
    public static boolean isPlain(Node element) {
        return (PLAIN.contains(element.name()) || hasOwnMargins(element)) && !meetsShadowTree(element);
    }

    /** Boxes in and around shadow trees are not worked out. */
    private static boolean meetsShadowTree(Node element) {
        return Shadow.hostOf(element.root()) != null || element.closest(node -> Shadow.rootOf(node) != null) != null;
    }

    public static boolean hasOwnMargins(Node element) {
        return OWN_MARGINS.contains(element.name());
    }

    public boolean isHidden(Node element) {
        return cascade.isHidden(element);
    }

    /** The computed display, which floats, absolute positions and flex containers turn into a block. */
    public CssValue display(Node element) {
        CssValue display = cascade.display(element);
        boolean blockified =
                !isInFlow(element) || !cascade.get(element, "float").isUnset() || !hasFlowParent(element);
        return blockified && display.text().startsWith("inline") ? new CssValue("it needs layout", false) : display;
    }

    /** The width that the {@code width} property stands for. */
    public Pixels width(Node element) {
        return size(element, "width", "left", "right");
    }

    public Pixels height(Node element) {
        return size(element, "height", "top", "bottom");
    }

    public Pixels outerWidth(Node element) {
        return isBorderBox(element) ? width(element) : width(element).plus(edges(element, "left", "right"));
    }

    public Pixels outerHeight(Node element) {
        return isBorderBox(element) ? height(element) : height(element).plus(edges(element, "top", "bottom"));
    }

    public Pixels innerWidth(Node element) {
        return contentWidth(element).plus(padding(element, "left", "right"));
    }

    public Pixels innerHeight(Node element) {
        return contentHeight(element).plus(padding(element, "top", "bottom"));
    }

    Pixels contentWidth(Node element) {
        return isBorderBox(element)
                ? width(element).minus(edges(element, "left", "right")).atLeastZero()
                : width(element);
    }

    Pixels contentHeight(Node element) {
        return isBorderBox(element)
                ? height(element).minus(edges(element, "top", "bottom")).atLeastZero()
                : height(element);
    }

    /** Whether no transform scales the element. */
    public boolean isUnscaled(Node element) {
        return element.closest(node -> node.isElement() && !declaresOnly(node, "(?!transform|scale|rotate|zoom|all).*"))
                == null;
    }

    /** How far below the top of the document an element's box begins, if it also begins within the window's width. */
    Pixels top(Node element) {
        Node parent = element.parentElement();
        if (!declaresOnly(element, UNDERSTOOD)
                || !hasFlowParent(element)
                || !cascade.display(element).is("block")
                || margin(element, "left").plus(edges(element, "left")).most() > 2 * DEFAULT_BOUND) {
            return Pixels.ANYWHERE;
        }
        Pixels top = margin(element, "top");
        if (parent != null) {
            List<Node> siblings = parent.children();
            top = top.plus(top(parent))
                    .plus(edges(parent, "top"))
                    .plus(stack(siblings.subList(0, siblings.indexOf(element))));
        }
        return top;
    }

    /** How far down the document can be scrolled. Overflow may add any amount, unless heights are left to content. */
    Pixels scrollRange(Node document) {
        Pixels content = stack(document.children());
        boolean overflows = document.firstElement(element -> !declaresOnly(element, UNDERSTOOD)
                        || (!cascade.get(element, "height").isUnset()
                                && !element.childElements().isEmpty()))
                != null;
        return content.plus(overflows ? Pixels.ANY_SIZE : Pixels.ZERO)
                .minus(VIEWPORT_HEIGHT)
                .atLeastZero();
    }

    /** A digest of all that the layout of some nodes can depend on. */
    long basis(List<Node> nodes) {
        StringBuilder basis = new StringBuilder(cascade.sheets());
        for (Node node : nodes) {
            basis.append('<').append(node.name()).append(node.data());
            if (node.isElement()) {
                basis.append(cascade.hasSheets() || !isPlain(node) ? node.attributes() : cascade.display(node));
                InlineStyle.of(node).entries().stream()
                        .filter(entry -> !entry.name().matches(PAINT_ONLY))
                        .forEach(basis::append);
            }
        }
        return Tracer.digestOf(basis.toString());
    }

    Pixels padding(Node element, String... sides) {
        Pixels sum = Pixels.ZERO;
        for (String side : sides) {
            CssValue value = cascade.get(element, "padding-" + side);
            boolean indented = side.equals("left") && (element.is("ul") || element.is("ol"));
            sum = sum.plus(value.isUnset() ? Pixels.of(indented ? 40 : 0) : length(element, "padding-" + side));
        }
        return isHidden(element) ? Pixels.ZERO : sum;
    }

    /** Padding and border together. */
    private Pixels edges(Node element, String... sides) {
        Pixels sum = padding(element, sides);
        for (String side : isHidden(element) ? new String[0] : sides) {
            CssValue style = cascade.get(element, "border-" + side + "-style");
            if (!style.isUnset()) {
                sum = sum.plus(style.exact() ? length(element, "border-" + side + "-width") : Pixels.ANY_SIZE);
            }
        }
        return sum;
    }

    private Pixels size(Node element, String property, String start, String end) {
        if (isHidden(element)) {
            return Pixels.ZERO;
        }
        CssValue display = cascade.display(element);
        boolean inFlow = isInFlow(element);
        if (!isPlain(element)
                || !cascade.isShown(element)
                || !declaresOnly(element, UNDERSTOOD + "|" + MOVING)
                || !(display.is("block") || display.is("inline-block"))
                || (inFlow && !hasFlowParent(element))) {
            return Pixels.ANY_SIZE;
        }
        Pixels edges = isBorderBox(element) ? edges(element, start, end) : Pixels.ZERO;
        CssValue value = cascade.get(element, property);
        if (!value.isUnset() && !value.is("auto")) {
            Pixels given = length(element, property);
            return new Pixels(Math.max(given.least(), edges.least()), Math.max(given.most(), edges.most()));
        }
        if (property.equals("width") || !inFlow) {
            return Pixels.ANY_SIZE;
        }
        boolean fillsWindow = Page.hasQuirks(element) && (element.is("html") || element.is("body"));
        return stack(element.children())
                .plus(edges)
                .plus(fillsWindow ? Pixels.upTo(VIEWPORT_HEIGHT.most()) : Pixels.ZERO);
    }

    /** The height of nodes that follow one another. */
    private Pixels stack(List<Node> nodes) {
        Pixels sum = Pixels.ZERO;
        for (Node node : nodes) {
            if (node.kind() == Kind.TEXT && !node.data().isBlank() && hasOwnLines(node)) {
                sum = sum.plus(Pixels.ANY_SIZE);
            } else if (node.kind() == Kind.TEXT) {
                sum = sum.plus(Pixels.upTo(
                        DEFAULT_BOUND * Math.ceil(Tokens.collapse(node.data()).length() / 10.0)));
            } else if (node.isElement() && !cascade.display(node).is("none") && isInFlow(node)) {
                sum = sum.plus(share(node));
            } else if (node.isElement() && !cascade.get(node, "position").exact()) {
                sum = sum.plus(Pixels.ANY_SIZE);
            }
        }
        return sum.atLeastZero();
    }

    /** Whether a style changes the size of the text around a node. */
    private boolean hasOwnLines(Node node) {
        return node.closest(around -> around.isElement() && !declaresOnly(around, "(?!font-size|line-height).*"))
                != null;
    }

    private Pixels share(Node element) {
        if (cascade.display(element).is("block")) {
            return outerHeight(element).plus(margin(element, "top")).plus(margin(element, "bottom"));
        }
        boolean small = element.is("button") || element.is("input") || element.is("br") || isPlain(element);
        return small && declaresOnly(element, "") && !hasOwnLines(element)
                ? Pixels.upTo(DEFAULT_BOUND + stack(element.children()).most())
                : Pixels.ANY_SIZE;
    }

    /** What a margin adds. It may collapse with its neighbours. */
    private Pixels margin(Node element, String side) {
        CssValue value = cascade.get(element, "margin-" + side);
        if (value.isUnset()) {
            return Pixels.upTo(hasOwnMargins(element) ? DEFAULT_BOUND : 0);
        }
        return value.pixels() >= 0 ? Pixels.upTo(value.pixels()) : Pixels.ANYWHERE;
    }

    /** Browsers round fractions of a pixel in their own ways. */
    private Pixels length(Node element, String property) {
        double pixels = ComputedStyle.current(cascade, element, property).pixels();
        return Double.isNaN(pixels)
                ? Pixels.ANY_SIZE
                : pixels % 0.25 == 0 || Transitions.areResizing(element.document())
                        ? Pixels.of(pixels)
                        : new Pixels(Math.floor(pixels), Math.ceil(pixels));
    }

    private boolean isBorderBox(Node element) {
        return cascade.get(element, "box-sizing").is("border-box");
    }

    private boolean isInFlow(Node element) {
        CssValue position = cascade.get(element, "position");
        return position.exact() && !position.is("absolute") && !position.is("fixed");
    }

    private boolean hasFlowParent(Node element) {
        Node parent = element.parentElement();
        return parent == null || cascade.display(parent).text().matches("block|inline|inline-block|list-item|none");
    }

    private boolean declaresOnly(Node element, String pattern) {
        return cascade.declaredFor(element).stream().allMatch(name -> name.matches(PAINT_ONLY) || name.matches(pattern))
                && cascade.get(element, "box-sizing").exact();
    }
}

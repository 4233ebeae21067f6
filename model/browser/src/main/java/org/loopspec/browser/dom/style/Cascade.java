package org.loopspec.browser.dom.style;

import io.vavr.Lazy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Tags;
import org.loopspec.browser.dom.tree.Tokens;

/**
 * The values that a document's elements get, until it next changes (CSS Cascade, 6). The plain rules of {@code <style>}
 * elements are applied. Whatever another rule, or a linked sheet, may set is unknown.
 */
public final class Cascade {
    private static final CssValue FROM_SHEET = CssValue.unknown("a style sheet may set it");

    private final String sheets;
    private final boolean unread;

    /** In rising order of precedence. */
    private final Lazy<List<Match>> matches;

    private final Map<Node, InlineStyle> styles = new HashMap<>();

    private Cascade(Node document, Predicate<Sheet.Rule> wanted, boolean heedsLinks) {
        StringBuilder text = new StringBuilder();
        List<Node> elements = document.elements(element -> element.name().equals("style") || element.is("link"));
        boolean linked = false;
        for (Node sheet : elements) {
            text.append(sheet.text());
            linked |= Tokens.lowercase(sheet.attributeOrEmpty("rel")).contains("stylesheet");
        }
        sheets = text.toString();
        unread = heedsLinks && (linked || sheets.contains("@import"));
        matches = Lazy.of(() -> elements.stream()
                .flatMap(sheet -> Sheet.parse(sheet.text(), isUnconditional(sheet)).stream())
                .filter(wanted)
                .flatMap(rule -> Match.of(document, rule).stream())
                .sorted(Comparator.comparing((Match match) -> !match.certain()).thenComparing(Match::specificity))
                .toList());
    }

    public static Cascade of(Node node) {
        return new Cascade(node.document(), rule -> true, true);
    }

    /** A cheaper one, which answers only for what is displayed, and takes a linked sheet to hide and show nothing. */
    public static Cascade ofDisplay(Node node) {
        return new Cascade(
                node.document(), rule -> Tokens.lowercase(rule.declarations()).contains("display"), false);
    }

    private static boolean isUnconditional(Node sheet) {
        return sheet.attributeOrEmpty("media").matches("|all|screen")
                && sheet.attributeOrEmpty("type").matches("|text/css")
                && !sheet.hasAttribute("title");
    }

    public boolean hasSheets() {
        return unread || !sheets.isBlank();
    }

    public boolean hasUnreadSheets() {
        return unread;
    }

    /** The text of the sheets that stand in the page. */
    public String sheets() {
        return sheets;
    }

    /** Whether any sheet may have a word in it. */
    public boolean mayMention(String word) {
        return unread || sheets.contains(word);
    }

    /** Whether an element has, or may have, a transition that the model cannot follow. */
    public boolean hasDoubtfulTransition(Node element) {
        InlineStyle style = styleOf(element);
        return unread
                || (!style.get("transition-duration").isUnset()
                        && style.entries().stream()
                                .anyMatch(entry -> entry.value().equals(FROM_SHEET)));
    }

    /** Whether a value may be on the move without the model's knowing. */
    boolean mayAnimate(Node element) {
        InlineStyle style = styleOf(element);
        return unread
                || !style.get("animation-name").isUnset()
                || (sheets.contains("transition") && !Restyle.isTracking(element.vm()))
                || style.entries().stream()
                        .anyMatch(entry -> entry.name().contains("transition")
                                && entry.value().equals(FROM_SHEET));
    }

    /** The longhands that are declared for an element. A sheet that is unread declares {@code all}. */
    public List<String> declaredFor(Node element) {
        return unread ? List.of("all") : styleOf(element).longhands();
    }

    /** All the declarations for an element, each overriding those before it. */
    InlineStyle styleOf(Node element) {
        return sheets.isEmpty() ? InlineStyle.of(element) : styles.computeIfAbsent(element, this::collect);
    }

    private InlineStyle collect(Node element) {
        List<InlineStyle.Entry> entries = new ArrayList<>();
        element.vm().spend(matches.get().size());
        for (Match match : matches.get()) {
            if (match.test().test(element)) {
                for (InlineStyle.Entry entry : match.style().get().entries()) {
                    entries.add(
                            match.certain()
                                    ? entry
                                    : new InlineStyle.Entry(entry.name(), FROM_SHEET, entry.important()));
                }
            }
        }
        entries.addAll(InlineStyle.of(element).entries());
        entries.sort(Comparator.comparing(InlineStyle.Entry::important));
        return InlineStyle.of(entries);
    }

    public CssValue get(Node element, String longhand) {
        return get(styleOf(element), longhand);
    }

    CssValue get(InlineStyle style, String longhand) {
        CssValue value = style.get(longhand);
        for (InlineStyle.Entry entry : style.entries()) {
            if (CssProperties.affects(entry.name(), longhand)
                    && !CssProperties.longhands(entry.name()).contains(longhand)) {
                return CssValue.unknown(entry.name() + " may set it");
            }
        }
        if (CssValues.WIDE_KEYWORDS.contains(value.text()) || value.text().contains("var(")) {
            return CssValue.unknown(value.text());
        }
        boolean resetByColor = longhand.matches("background-(?!color).*")
                && value.text()
                        .equals("background: " + style.get("background-color").text())
                && style.get("background-color").exact();
        return unread && !style.isImportant(longhand) ? FROM_SHEET : resetByColor ? CssValue.UNSET : value;
    }

    public CssValue display(Node element) {
        CssValue value = get(element, "display");
        if (!value.isUnset()) {
            return value;
        }
        if (element.hasAttribute("hidden") || Controls.type(element).equals("hidden")) {
            return CssValue.of("none");
        }
        return CssValue.of(
                element.is("dialog") && element.hasAttribute("open") ? "block" : Tags.defaultDisplay(element.name()));
    }

    /** Whether an element certainly has no box. */
    public boolean isHidden(Node element) {
        return !element.isConnected()
                || element.closest(node -> node.isElement() && display(node).is("none")) != null;
    }

    /** Whether an element certainly has a box. */
    public boolean isShown(Node element) {
        return !isHidden(element)
                && element.closest(node -> node.isElement() && !display(node).exact()) == null;
    }
}

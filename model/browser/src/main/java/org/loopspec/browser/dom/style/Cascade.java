package org.loopspec.browser.dom.style;

import static java.util.Objects.requireNonNullElse;

import io.vavr.Lazy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.loopspec.browser.dom.loading.LinkedSheet;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.browser.dom.tree.Tags;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.runtime.engine.Embedding;

/**
 * The values that a document's elements get, until it next changes (CSS Cascade, 6). The plain rules of its sheets are
 * applied, each in its own tree. Whatever another rule, or a sheet that cannot be read, may set is unknown.
 */
public final class Cascade {
    /** The text of a sheet, and the document or shadow root whose elements it styles. */
    private record SheetText(Node root, String text, boolean isUnconditional) {}

    private static final CssValue FROM_SHEET = CssValue.unknown("a style sheet may set it");

    private final String sheets;
    private final boolean incomplete;
    private final boolean unread;

    /** In rising order of precedence. */
    private final Lazy<List<AppliedRule>> matches;

    private final Map<Node, InlineStyle> styles = new HashMap<>();

    private Cascade(Node document, Predicate<Sheet.Rule> wanted, boolean heedsUnread) {
        List<SheetText> sources = new ArrayList<>();
        List<Node> roots = new ArrayList<>();
        boolean missing = false;
        for (Node node : Shadow.subtree(document)) {
            if (node.parent() == null) {
                roots.add(node);
            } else if (node.name().equals("style") || isSheetLink(node)) {
                String text = node.is("link") ? LinkedSheet.textOf(node) : node.text();
                missing |= text == null;
                sources.add(new SheetText(node.root(), requireNonNullElse(text, ""), isUnconditional(node)));
            }
        }
        roots.forEach(
                root -> ConstructedSheet.textsOf(root).forEach(text -> sources.add(new SheetText(root, text, true))));
        sheets = sources.stream().map(SheetText::text).collect(Collectors.joining());
        incomplete = missing || sheets.contains("@import");
        unread = heedsUnread && incomplete;
        matches = Lazy.of(() -> sources.stream()
                .flatMap(source -> Sheet.parse(source.text, source.isUnconditional).stream()
                        .filter(wanted)
                        .flatMap(rule -> AppliedRule.of(source.root, rule).stream()))
                .sorted(Comparator.comparing((AppliedRule match) -> !match.certain())
                        .thenComparing(AppliedRule::specificity))
                .toList());
    }

    private static boolean isSheetLink(Node node) {
        return node.is("link")
                && Tokens.split(Tokens.lowercase(node.attributeOrEmpty("rel"))).contains("stylesheet");
    }

    /** Whether an element has a box, so that a user can click it and it can take the focus. */
    public static boolean isReachable(Node element) {
        Cascade cascade = ofDisplay(element);
        if (cascade.incomplete) {
            Embedding.of(element.vm()).sampled("whether a style sheet that cannot be read hides an element");
        }
        return !cascade.isHidden(element);
    }

    public static Cascade of(Node node) {
        return new Cascade(node.document(), rule -> true, true);
    }

    /** A cheaper one, which answers only for what is displayed, and takes an unread sheet to hide and show nothing. */
    public static Cascade ofDisplay(Node node) {
        return new Cascade(
                node.document(), rule -> Tokens.lowercase(rule.declarations()).contains("display"), false);
    }

    private static boolean isUnconditional(Node sheet) {
        return sheet.attributeOrEmpty("media").matches("|all|screen")
                && sheet.attributeOrEmpty("type").matches("|text/css")
                && !sheet.hasAttribute("title")
                && !sheet.hasAttribute("disabled");
    }

    public boolean hasSheets() {
        return unread || !sheets.isBlank();
    }

    public boolean hasUnreadSheets() {
        return unread;
    }

    /** The text of the sheets that can be read. */
    public String sheets() {
        return sheets;
    }

    /** Whether any sheet may declare a property, or one of its longhands. */
    public boolean mayDeclare(String property) {
        return unread || Sheet.declares(sheets, property);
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
                || (Sheet.declares(sheets, "transition") && !Restyle.isTracking(element.vm()))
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
        for (AppliedRule match : matches.get()) {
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
        if (element.has(Mark.FOREIGN)) {
            return CssValue.of(element.name().matches("style|script|title") ? "none" : "inline");
        }
        if (element.hasAttribute("hidden") || Controls.type(element).equals("hidden")) {
            return CssValue.of("none");
        }
        return CssValue.of(
                element.is("dialog") && element.hasAttribute("open") ? "block" : Tags.defaultDisplay(element.name()));
    }

    /** Whether an element certainly has no box. */
    public boolean isHidden(Node element) {
        Node limit = Shadow.closestRendered(
                element,
                node -> node.kind() == Kind.DOCUMENT
                        || (node.isElement() && display(node).is("none")));
        return limit == null || limit.kind() != Kind.DOCUMENT || !Page.of(limit).isShown();
    }

    /** Whether an element certainly has a box. */
    public boolean isShown(Node element) {
        return !isHidden(element)
                && Shadow.closestRendered(
                                element,
                                node -> node.isElement() && !display(node).exact())
                        == null;
    }
}

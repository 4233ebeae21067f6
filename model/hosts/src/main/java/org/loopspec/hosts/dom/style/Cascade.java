package org.loopspec.hosts.dom.style;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.loopspec.hosts.dom.tree.Controls;
import org.loopspec.hosts.dom.tree.Node;
import org.loopspec.hosts.dom.tree.Tags;
import org.loopspec.hosts.dom.tree.Tokens;

/** The values that a document's elements get. Style sheets are not applied: whatever one may set is unknown. */
public final class Cascade {
    /** Takes no account of style sheets. */
    public static final Cascade INLINE = new Cascade("", false);

    private static final CssValue FROM_SHEET = CssValue.unknown("a style sheet may set it");

    private final String sheets;
    private final boolean unread;
    private final Set<String> declared = new HashSet<>();

    private Cascade(String sheets, boolean unread) {
        this.sheets = sheets;
        this.unread = unread;
        if (!sheets.isEmpty()) {
            Matcher name = Pattern.compile("([-\\w]+)\\s*:").matcher(sheets);
            while (name.find()) {
                declared.add(CssProperties.normalise(name.group(1)));
            }
        }
    }

    public static Cascade of(Node node) {
        StringBuilder sheets = new StringBuilder();
        boolean linked = false;
        for (Node sheet : node.document().elements(element -> element.is("style") || element.is("link"))) {
            sheets.append(sheet.text());
            linked |= Tokens.lowercase(sheet.attributeOrEmpty("rel")).contains("stylesheet");
        }
        return new Cascade(sheets.toString(), linked || sheets.indexOf("@import") >= 0);
    }

    public boolean hasSheets() {
        return unread || !sheets.isBlank();
    }

    /** The text of the sheets that stand in the page. */
    public String sheets() {
        return sheets;
    }

    public boolean sheetMaySet(String longhand) {
        return unread || declared.stream().anyMatch(name -> CssProperties.affects(name, longhand));
    }

    /** The longhands that an element's style or any sheet declares. A sheet that is unread declares {@code all}. */
    public Set<String> declaredFor(Node element) {
        Set<String> names = new HashSet<>(InlineStyle.of(element).longhands());
        for (String name : unread ? Set.of("all") : declared) {
            names.addAll(CssProperties.exists(name) ? CssProperties.longhands(name) : List.of());
        }
        return names;
    }

    public CssValue get(Node element, String longhand) {
        return get(InlineStyle.of(element), longhand);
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
        boolean beatable = value.isUnset() || unread || sheets.contains("important");
        return beatable && !style.isImportant(longhand) && sheetMaySet(longhand) ? FROM_SHEET : value;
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

package org.loopspec.browser.dom.style;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;

/** The declarations of a style attribute, in order (CSSOM, 6.6). It is immutable. */
public final class InlineStyle implements Traceable {
    private static final InlineStyle EMPTY = new InlineStyle("", List.of());

    /** One declaration. */
    public record Entry(String name, CssValue value, boolean important) {
        private String text() {
            return name + ": " + value.text() + (important ? " !important;" : ";");
        }
    }

    private final String source;

    @Untraced("they follow from the source")
    private final List<Entry> entries;

    private InlineStyle(String source, List<Entry> entries) {
        this.source = source;
        this.entries = entries;
    }

    public static InlineStyle of(Node element) {
        String source = element.attributeOrEmpty("style");
        if (source.isEmpty()) {
            return EMPTY;
        }
        InlineStyle written = element.part(InlineStyle.class);
        return written != null && written.source.equals(source) ? written : parse(element, source);
    }

    static InlineStyle of(List<Entry> entries) {
        return new InlineStyle(
                String.join(" ", entries.stream().map(Entry::text).toList()), entries);
    }

    public static InlineStyle parse(Node element, String source) {
        InlineStyle style = EMPTY;
        // A semicolon inside parentheses, as in a data: URL, ends nothing.
        for (String declaration : source.replaceAll("(?s)/\\*.*?\\*/", "").split(";(?![^()]*\\))", -1)) {
            int colon = declaration.indexOf(':');
            String name = CssProperties.normalise(
                    declaration.substring(0, Math.max(0, colon)).strip());
            String value = declaration.substring(colon + 1);
            String plain = value.replaceFirst("(?i)!\\s*important\\s*$", "");
            boolean important = !plain.equals(value);
            if (!plain.isBlank() && (important || !style.isImportant(name))) {
                style = style.with(element, name, plain, important);
            }
        }
        return style;
    }

    /** The standard's "update style attribute". */
    public void writeTo(Node element) {
        Attributes.set(element, "style", source);
        element.setPart(this);
        element.mark(Mark.INEXACT_STYLE, !isExact());
    }

    public List<Entry> entries() {
        return entries;
    }

    public CssValue cssText() {
        return new CssValue(source, isExact());
    }

    public List<String> longhands() {
        Set<String> names = new LinkedHashSet<>();
        for (Entry entry : entries) {
            names.addAll(CssProperties.longhands(entry.name));
        }
        return List.copyOf(names);
    }

    public boolean isImportant(String name) {
        return entries.stream().anyMatch(entry -> entry.important && entry.name.equals(name));
    }

    /** The style with a property set. The empty text removes it, and an invalid one changes nothing. */
    public InlineStyle with(Node element, String name, String text, boolean important) {
        CssValue value = text.isEmpty() ? CssValue.UNSET : CssValues.parse(name, text, Page.hasQuirks(element));
        if (value == null || !CssProperties.exists(name)) {
            return this;
        }
        List<String> longhands = CssProperties.longhands(name);
        List<Entry> next = new ArrayList<>();
        int position = -1;
        for (Entry entry : entries) {
            if (longhands.containsAll(CssProperties.longhands(entry.name))) {
                position = next.size();
            } else if (!overlaps(entry.name, name)) {
                next.add(entry);
            } else if (value.isUnset()) {
                throw element.vm().notModelled("removing " + name + " from the shorthand " + entry.name);
            } else {
                next.add(entry);
                position = -1;
            }
        }
        if (!value.isUnset()) {
            next.add(position < 0 ? next.size() : position, new Entry(name, value, important));
        }
        return of(next);
    }

    /** What a program reads for a property, which may be part of a shorthand or a shorthand itself. */
    public CssValue get(String name) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            if (entry.name.equals(name)) {
                return entry.value;
            }
            if (overlaps(entry.name, name)) {
                return partOf(entry, name);
            }
        }
        return CssValue.UNSET;
    }

    private CssValue partOf(Entry entry, String name) {
        List<String> longhands = CssProperties.longhands(entry.name);
        if (entry.value.exact() && CssValues.BOX_SHORTHANDS.contains(entry.name) && longhands.contains(name)) {
            return CssValue.of(CssValues.side(Tokens.split(entry.value.text()), longhands.indexOf(name)));
        }
        if (entry.value.exact()
                && entry.name.equals("border")
                && name.matches("border-[a-z]+-(width|style)")
                && !name.contains("image")) {
            return CssValue.of(Tokens.split(entry.value.text()).get(name.endsWith("width") ? 0 : 1));
        }
        if (entry.name.equals("background") && name.equals("background-color")) {
            return entry.value;
        }
        return longhands().containsAll(CssProperties.longhands(name))
                ? CssValue.unknown(entry.name + ": " + entry.value.text())
                : CssValue.UNSET;
    }

    private static boolean overlaps(String one, String other) {
        return !Collections.disjoint(CssProperties.longhands(one), CssProperties.longhands(other));
    }

    /** Browsers merge declarations that overlap, and the four sides of a box. */
    private boolean isExact() {
        int declared = 0;
        for (Entry entry : entries) {
            if (!entry.value.exact()) {
                return false;
            }
            declared += CssProperties.longhands(entry.name).size();
        }
        List<String> all = longhands();
        for (String shorthand : CssValues.BOX_SHORTHANDS) {
            if (all.containsAll(CssProperties.longhands(shorthand))
                    && !get(shorthand).exact()) {
                return false;
            }
        }
        return declared == all.size();
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(source);
    }
}

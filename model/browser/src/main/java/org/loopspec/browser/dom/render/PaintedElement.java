package org.loopspec.browser.dom.render;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.style.InlineStyle;
import org.loopspec.browser.dom.tree.Controls;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.browser.dom.tree.Tags;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Obj;

/**
 * An element as it is painted.
 *
 * @param facets what shows of it, such as its text or a style property, in words
 * @param children those that are painted, in order
 */
record PaintedElement(String label, @Nullable Obj parent, Map<String, String> facets, List<Obj> children) {
    private static final int LONGEST_TEXT = 40;

    /** The painted elements of a document, in tree order. */
    static Map<Obj, PaintedElement> of(Node document, boolean withClasses) {
        Map<Obj, PaintedElement> looks = new LinkedHashMap<>();
        Cascade cascade = Cascade.ofDisplay(document);
        for (Node element : Shadow.elements(document)) {
            Node parent = Shadow.flatParent(element);
            if (parent == null || element.is("br")) {
                continue;
            }
            PaintedElement around = looks.get(parent.object());
            if ((parent.equals(document) || around != null)
                    && !cascade.display(element).is("none")) {
                Obj holder = around == null ? null : parent.object();
                looks.put(
                        element.object(),
                        new PaintedElement(element.label(), holder, facets(element, withClasses), new ArrayList<>()));
                if (around != null) {
                    around.children.add(element.object());
                }
            }
        }
        return looks;
    }

    /** How this differs from an earlier look of the same element. A transition speaks for its property. */
    List<String> changesFrom(PaintedElement earlier, Map<String, String> transitions) {
        Set<String> names = new LinkedHashSet<>(transitions.keySet());
        names.addAll(earlier.facets.keySet());
        names.addAll(facets.keySet());
        List<String> changes = new ArrayList<>();
        for (String name : names) {
            String before = earlier.facets.getOrDefault(name, "unset");
            String after = facets.getOrDefault(name, "unset");
            if (transitions.containsKey(name)) {
                changes.add(name + " " + transitions.get(name));
            } else if (!before.equals(after)) {
                changes.add(name + " " + (earlier.facets.containsKey(name) ? brief(before) + " → " : "becomes ")
                        + brief(after));
            }
        }
        if (!among(children, earlier.children).equals(among(earlier.children, children))) {
            changes.add("children reordered");
        }
        return changes;
    }

    /** The label, with the text if there is any. */
    String introduction() {
        return facets.containsKey("text") ? label + " " + brief(facets.get("text")) : label;
    }

    private static List<Obj> among(List<Obj> these, List<Obj> those) {
        return these.stream().filter(new HashSet<>(those)::contains).toList();
    }

    private static String brief(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_TEXT
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT / 2)) + "…"
                        + text.substring(text.offsetByCodePoints(text.length(), -LONGEST_TEXT / 2));
    }

    private static Map<String, String> facets(Node element, boolean withClasses) {
        Map<String, String> facets = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        for (Node child : element.children()) {
            text.append(child.kind() == Kind.TEXT ? child.data() : " ");
        }
        putQuoted(facets, "text", Tokens.collapse(text.toString()));
        putQuoted(
                facets,
                "value",
                Objects.requireNonNullElse(Controls.dirtyValue(element), element.attributeOrEmpty("value")));
        putQuoted(facets, "class", withClasses ? element.attributeOrEmpty("class") : "");
        putQuoted(facets, "src", element.attributeOrEmpty("src"));
        if (Controls.isCheckable(element)) {
            facets.put("checked", String.valueOf(element.has(Mark.CHECKED)));
        }
        if (Controls.canBeDisabled(element)) {
            facets.put("disabled", String.valueOf(Controls.isDisabled(element)));
        }
        for (InlineStyle.Entry entry : InlineStyle.of(element).entries()) {
            boolean restatesDefault =
                    entry.name().equals("display") && entry.value().is(Tags.defaultDisplay(element.name()));
            if (!entry.name().startsWith("transition") && !restatesDefault) {
                facets.put(entry.name(), entry.value().text());
            }
        }
        return facets;
    }

    private static void putQuoted(Map<String, String> facets, String name, String text) {
        if (!text.isEmpty()) {
            facets.put(name, '"' + text + '"');
        }
    }
}

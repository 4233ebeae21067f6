package org.loopspec.browser.dom.api;

import java.util.List;
import org.loopspec.browser.dom.render.Layout;
import org.loopspec.browser.dom.style.Cascade;
import org.loopspec.browser.dom.style.CssValue;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.js.Str;
import org.loopspec.js.stop.NotModelled;

/** {@code innerText} (HTML, 3.2.7), for blocks and inline elements. */
final class InnerText {
    private static final List<String> REWORDING = List.of("white-space-collapse", "text-transform", "visibility");

    private final Cascade cascade;
    private final Layout layout;
    private final StringBuilder text = new StringBuilder();

    /** The standard's "required line break count", and a collapsible space: both show only if more text follows. */
    private int breaks;

    private boolean space;

    private InnerText(Node element) {
        this.cascade = Cascade.of(element);
        this.layout = new Layout(element);
    }

    static void declare(Members m) {
        m.accessor(
                "innerText",
                element -> Str.of(new InnerText(element).read(element)),
                call -> write(call.self(), call.textOrEmpty(0)));
    }

    private String read(Node element) {
        Restyle.flush(element.document());
        if (cascade.isHidden(element)) {
            return element.text();
        }
        boolean padded = cascade.display(element).is("inline")
                && !element.text().equals(element.text().trim());
        if (padded || !cascade.isShown(element) || element.closest(this::rewords) != null) {
            throw refusal(element);
        }
        collectChildren(element);
        return text.toString();
    }

    private void collectChildren(Node element) {
        CssValue display = cascade.display(element);
        boolean holdsText = Layout.isPlain(element) || element.name().matches("a|code|small|u|label|button|output");
        if (!holdsText || rewords(element) || !display.text().matches("block|list-item|inline(-block)?")) {
            throw refusal(element);
        }
        boolean preformatted = element.closest(node -> node.is("pre")) != null;
        for (Node child : element.children()) {
            if (child.kind() == Kind.TEXT && preformatted) {
                append(child.data());
            } else if (child.kind() == Kind.TEXT) {
                appendCollapsed(child.data());
            } else if (child.isElement()) {
                collect(child);
            }
        }
    }

    private void collect(Node element) {
        CssValue display = layout.display(element);
        int around = element.is("p") ? 2 : display.is("inline") ? 0 : 1;
        if (display.is("none")) {
            return;
        }
        if (!display.exact() || display.is("inline-block")) {
            throw refusal(element);
        }
        breaks = Math.max(breaks, around);
        if (element.is("br")) {
            space = false;
            append("\n");
        } else {
            collectChildren(element);
        }
        breaks = Math.max(breaks, around);
    }

    private void appendCollapsed(String data) {
        for (int i = 0; i < data.length(); i++) {
            if (" \t\n\r".indexOf(data.charAt(i)) >= 0) {
                space = true;
            } else {
                append(data.substring(i, i + 1));
            }
        }
    }

    private void append(String more) {
        if (!text.isEmpty()) {
            boolean inLine = breaks == 0 && text.charAt(text.length() - 1) != '\n';
            text.append(space && inLine ? " " : "\n".repeat(breaks));
        }
        text.append(more);
        breaks = 0;
        space = false;
    }

    private boolean rewords(Node node) {
        return node.isElement()
                && REWORDING.stream()
                        .anyMatch(property -> !cascade.get(node, property).isUnset());
    }

    private static NotModelled refusal(Node element) {
        return element.vm().notModelled("the rendered text of " + element.label());
    }

    private static void write(Node element, String text) {
        Node fragment = Nodes.fragment(element);
        String[] lines = element.is("script") ? new String[] {text} : text.split("\r\n|\r|\n", -1);
        for (int i = 0; i < lines.length; i++) {
            if (i > 0) {
                Nodes.attach(fragment, Nodes.element(element, "br"));
            }
            if (!lines[i].isEmpty()) {
                Nodes.attach(fragment, Nodes.text(element, lines[i]));
            }
        }
        Mutations.replaceAll(element, fragment);
    }
}

package org.loopspec.hosts.dom.api;

import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.loopspec.hosts.dom.style.Cascade;
import org.loopspec.hosts.dom.style.Restyle;
import org.loopspec.hosts.dom.tree.Kind;
import org.loopspec.hosts.dom.tree.Mutations;
import org.loopspec.hosts.dom.tree.Node;
import org.loopspec.hosts.dom.tree.Nodes;
import org.loopspec.hosts.dom.tree.Tokens;
import org.loopspec.js.NotModelled;
import org.loopspec.js.Str;

/** {@code innerText} (HTML, 3.2.7). Reading it depends on layout, unless the element holds only text and line breaks. */
final class InnerText {
    private InnerText() {}

    static void declare(Members m) {
        m.accessor("innerText", element -> Str.of(read(element)), call -> write(call.self(), call.textOrEmpty(0)));
    }

    private static String read(Node element) {
        Restyle.flush(element.document());
        Cascade cascade = Cascade.of(element);
        if (cascade.isHidden(element)) {
            return element.text();
        }
        StringJoiner lines = new StringJoiner("\n");
        StringBuilder line = new StringBuilder();
        for (Node child : element.children()) {
            if (child.is("br")) {
                lines.add(collapse(element, cascade, line.toString()));
                line.setLength(0);
            } else if (child.isElement()) {
                throw refusal(element);
            } else if (child.kind() == Kind.TEXT) {
                line.append(child.data());
            }
        }
        return lines.add(collapse(element, cascade, line.toString())).toString();
    }

    private static String collapse(Node element, Cascade cascade, String line) {
        Predicate<Node> restyled = node -> node.isElement()
                && Stream.of("white-space-collapse", "text-transform", "visibility")
                        .anyMatch(property -> !cascade.get(node, property).isUnset());
        boolean padded = !line.equals(line.trim()) && cascade.display(element).is("inline");
        if (!cascade.isShown(element) || element.closest(restyled) != null || element.is("textarea") || padded) {
            throw refusal(element);
        }
        return element.closest(node -> node.is("pre")) == null ? Tokens.collapse(line) : line;
    }

    private static NotModelled refusal(Node element) {
        return element.vm().notModelled("innerText of " + element.label() + ", which needs layout,");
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

package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;

/** The fragment serialization algorithm (HTML, 13.3). jsoup's printer words attributes otherwise than browsers do. */
public final class Serializer {
    private static final Set<String> VOID = Set.of(
            "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track",
            "wbr");
    private static final Set<String> RAW_TEXT =
            Set.of("style", "script", "xmp", "iframe", "noembed", "noframes", "plaintext", "noscript");

    private Serializer() {}

    public static String inner(Node node) {
        StringBuilder html = new StringBuilder();
        if (!Page.of(node).isHtml()) {
            throw node.vm().notModelled("the markup of an XML document");
        }
        for (Node child : isVoid(node) ? List.<Node>of() : Nodes.contents(node).children()) {
            html.append(outer(child));
        }
        return html.toString();
    }

    public static String outer(Node node) {
        Node parent = node.parent();
        return switch (node.kind()) {
            case ELEMENT ->
                startTag(node)
                        + (isVoid(node)
                                ? ""
                                : inner(node) + "</" + ExpandedName.of(node).qualified() + ">");
            case TEXT ->
                parent != null && RAW_TEXT.contains(parent.name()) && !parent.has(Mark.FOREIGN)
                        ? node.data()
                        : escape(node.data());
            case COMMENT -> "<!--" + node.data() + "-->";
            case INSTRUCTION -> "<?" + node.name() + " " + node.data() + "?>";
            case ATTRIBUTE -> "";
            case DOCTYPE -> "<!DOCTYPE " + node.name() + ">";
            case DOCUMENT, FRAGMENT -> inner(node);
        };
    }

    private static boolean isVoid(Node node) {
        return VOID.contains(node.name()) && node.is(node.name());
    }

    private static String startTag(Node element) {
        StringBuilder tag =
                new StringBuilder("<").append(ExpandedName.of(element).qualified());
        for (String name : element.attributes().keySet()) {
            String value =
                    escape(requireNonNull(Attributes.read(element, name))).replace("\"", "&quot;");
            tag.append(' ').append(name).append("=\"").append(value).append('"');
        }
        return tag.append('>').toString();
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("\u00A0", "&nbsp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}

package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.loopspec.js.stop.NotModelled;

/** HTML text as jsoup parses it. */
public final class Markup {
    /** One node, in a list of them in tree order. */
    record Piece(int depth, Kind kind, String text, boolean foreign, Map<String, String> attributes, Origin origin) {
        Node build(Node owner) {
            return switch (kind) {
                case TEXT -> Nodes.text(owner, text);
                case COMMENT -> Nodes.comment(owner, text);
                case DOCTYPE -> Nodes.doctype(owner, text);
                default -> buildElement(owner);
            };
        }

        private Node buildElement(Node owner) {
            Node element = foreign ? Nodes.foreignElement(owner, text) : Nodes.element(owner, text);
            element.setPart(origin);
            element.mark(Mark.PARSER_INSERTED, element.is("script"));
            element.mark(Mark.IN_ORDER, element.is("script"));
            attributes.forEach((name, value) -> Attributes.set(element, name, value));
            return element;
        }
    }

    /** From about this depth on, each browser's parser flattens the tree in its own way. */
    private static final int DEEPEST = 500;

    private Markup() {}

    static List<Piece> page(String html) {
        List<Piece> pieces = new ArrayList<>();
        Parser parser = Parser.htmlParser().setTrackPosition(true);
        flatten(parser.parseInput(withLineFeeds(html), "").childNodes(), 0, pieces);
        // jsoup keeps the white space around the doctype, and a browser does not.
        pieces.removeIf(piece -> piece.depth == 0 && piece.kind == Kind.TEXT);
        return pieces;
    }

    /** The fragment parsing algorithm. The scripts that it makes never run. */
    public static Node fragment(Node context, String html) {
        List<Piece> pieces = new ArrayList<>();
        flatten(Parser.parseFragment(withLineFeeds(html), new Element(context.name()), ""), 0, pieces);
        List<Node> open = new ArrayList<>(List.of(Nodes.fragment(context)));
        for (Piece piece : pieces) {
            Node node = Nodes.attach(open.get(piece.depth), piece.build(context));
            node.mark(Mark.ALREADY_STARTED, node.is("script"));
            node.removePart(Origin.class);
            open.add(piece.depth + 1, Nodes.contents(node));
        }
        return open.get(0);
    }

    /** The standard's preprocessing of the input stream, which jsoup leaves out. */
    private static String withLineFeeds(String html) {
        return html.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static void flatten(List<org.jsoup.nodes.Node> nodes, int depth, List<Piece> pieces) {
        for (org.jsoup.nodes.Node node : nodes) {
            if (node instanceof Element element) {
                flatten(element, depth, pieces);
            } else if (node instanceof TextNode text) {
                pieces.add(leaf(depth, Kind.TEXT, text.getWholeText()));
            } else if (node instanceof DataNode data) {
                pieces.add(leaf(depth, Kind.TEXT, data.getWholeData()));
            } else if (node instanceof Comment comment) {
                pieces.add(leaf(depth, Kind.COMMENT, comment.getData()));
            } else if (node instanceof DocumentType doctype) {
                pieces.add(leaf(depth, Kind.DOCTYPE, doctype.name()));
            }
        }
    }

    private static void flatten(Element element, int depth, List<Piece> pieces) {
        if (depth >= DEEPEST) {
            throw new NotModelled("HTML that is nested more than " + DEEPEST + " elements deep");
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        for (Attribute attribute : element.attributes()) {
            attributes.put(attribute.getKey(), attribute.getValue());
        }
        Range tag = element.sourceRange();
        Range.Position at = element.nameIs("script") ? tag.end() : tag.start();
        boolean foreign = !element.tag().namespace().equals(Parser.NamespaceHtml);
        Origin origin = new Origin(Math.max(0, at.lineNumber()), Math.max(0, at.columnNumber()));
        pieces.add(new Piece(depth, Kind.ELEMENT, element.tagName(), foreign, attributes, origin));
        if (element.nameIs("html")) {
            placeStrayText(element);
        }
        if (element.nameIs("noscript")) {
            // Where scripts run, this is text.
            pieces.add(leaf(depth + 1, Kind.TEXT, element.html()));
        } else {
            flatten(element.childNodes(), depth + 1, pieces);
        }
    }

    /** jsoup leaves white space where it stood. A browser drops it before the head, and after the body puts it inside. */
    private static void placeStrayText(Element root) {
        for (TextNode text : root.textNodes()) {
            if (text.previousSibling() == null) {
                text.remove();
            } else if (text.previousSibling() instanceof Element body && body.nameIs("body")) {
                body.appendChild(text);
            }
        }
    }

    private static Piece leaf(int depth, Kind kind, String text) {
        return new Piece(depth, kind, text, false, Map.of(), new Origin(0, 0));
    }
}

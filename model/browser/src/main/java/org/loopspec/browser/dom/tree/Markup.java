package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.ProcessingInstruction;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.js.stop.NotModelled;

/** HTML text as jsoup parses it. */
public final class Markup {
    /** One node, in a list of them in tree order. */
    record Piece(
            int depth,
            Kind kind,
            String text,
            String namespace,
            Map<String, String> attributes,
            SourcePosition origin) {
        Node build(Node owner) {
            return switch (kind) {
                case TEXT -> Nodes.text(owner, text);
                case COMMENT -> Nodes.comment(owner, text);
                case INSTRUCTION ->
                    DomHost.of(owner.vm()).parsesInstructions()
                            ? Nodes.instruction(owner, text, attributes.getOrDefault("data", ""))
                            : Nodes.comment(owner, attributes.getOrDefault("comment", ""));
                case DOCTYPE ->
                    Nodes.doctype(
                            owner,
                            text,
                            new Doctype(attributes.getOrDefault("public", ""), attributes.getOrDefault("system", "")));
                default -> buildElement(owner);
            };
        }

        private Node buildElement(Node owner) {
            Node element = Nodes.element(owner, new ExpandedName(namespace, null, text));
            element.mark(Mark.PARSER_INSERTED, element.is("script"));
            element.mark(Mark.IN_ORDER, element.is("script"));
            complete(element);
            CustomElements.tryToUpgrade(element);
            return element;
        }

        /** Gives an element what its start tag says. */
        void complete(Node element) {
            element.setPart(origin);
            attributes.forEach((name, value) -> {
                if (element.has(Mark.FOREIGN)) {
                    Attributes.set(element, ExpandedName.ofForeignAttribute(name), value);
                } else {
                    Attributes.set(element, name, value);
                }
            });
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

    /** The fragment parsing algorithm, in an element. The scripts that it makes never run. */
    public static Node fragment(Node context, String html) {
        if (!Page.of(context).isHtml()) {
            throw context.vm().notModelled("parsing XML");
        }
        String namespace = requireNonNullElse(ExpandedName.of(context).namespace(), ExpandedName.HTML);
        List<Piece> pieces = new ArrayList<>();
        Element around = new Element(context.name(), namespace);
        flatten(
                Parser.htmlParser().setTrackPosition(true).parseFragmentInput(withLineFeeds(html), around, ""),
                0,
                pieces);
        return build(Nodes.fragment(Nodes.contents(context)), pieces);
    }

    /** Fills an empty document that no window shows. */
    public static Node document(Node document, String html) {
        return build(document, page(html));
    }

    private static Node build(Node root, List<Piece> pieces) {
        List<Node> open = new ArrayList<>(List.of(root));
        for (Piece piece : pieces) {
            Node parent = open.get(piece.depth);
            Node node = Nodes.attach(parent, piece.build(parent));
            node.mark(Mark.ALREADY_STARTED, node.is("script"));
            node.removePart(SourcePosition.class);
            open.subList(piece.depth + 1, open.size()).clear();
            open.add(Nodes.contents(node));
        }
        return root;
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
            } else if (node instanceof ProcessingInstruction instruction) {
                pieces.add(instruction(depth, instruction));
            } else if (node instanceof DocumentType doctype) {
                Map<String, String> ids = Map.of("public", doctype.publicId(), "system", doctype.systemId());
                pieces.add(new Piece(depth, Kind.DOCTYPE, doctype.name(), "", ids, new SourcePosition(0, 0)));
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

        SourcePosition origin = new SourcePosition(Math.max(0, at.lineNumber()), Math.max(0, at.columnNumber()));
        pieces.add(
                new Piece(depth, Kind.ELEMENT, element.tagName(), element.tag().namespace(), attributes, origin));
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

    /** An instruction, with the comment that an older parser makes of it, which keeps any last question mark. */
    private static Piece instruction(int depth, ProcessingInstruction node) {
        String inside = "?" + node.target() + (node.data().isEmpty() ? "" : " " + node.data());
        boolean closed = node.sourceRange().endPos() - node.sourceRange().startPos() > inside.length() + "<>".length();
        Map<String, String> texts = Map.of("data", node.data(), "comment", inside + (closed ? "?" : ""));
        return new Piece(depth, Kind.INSTRUCTION, node.target(), "", texts, new SourcePosition(0, 0));
    }

    private static Piece leaf(int depth, Kind kind, String text) {
        return new Piece(depth, kind, text, "", Map.of(), new SourcePosition(0, 0));
    }
}

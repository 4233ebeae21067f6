package org.loopspec.browser.dom.tree;

import java.util.List;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Making nodes. */
public final class Nodes {
    private Nodes() {}

    public static Node document(Vm vm, Obj window, String url) {
        Node document = new Node(
                vm,
                vm.newObject(Interfaces.prototype("HTMLDocument"), new NodeSlots(Kind.DOCUMENT, "#document", null)));
        document.setPart(new Page(window, url, "loading", Value.NULL));
        document.setPart(Screen.BLANK);
        return document;
    }

    public static Node element(Node owner, String tag) {
        return create(owner, Kind.ELEMENT, tag, Tags.interfaceOf(tag));
    }

    static Node foreignElement(Node owner, String tag) {
        Node element = create(owner, Kind.ELEMENT, tag, "SVGElement");
        element.mark(Mark.FOREIGN, true);
        return element;
    }

    public static Node text(Node owner, String data) {
        Node text = create(owner, Kind.TEXT, "#text", "Text");
        text.edit().data = data;
        return text;
    }

    public static Node comment(Node owner, String data) {
        Node comment = create(owner, Kind.COMMENT, "#comment", "Comment");
        comment.edit().data = data;
        return comment;
    }

    public static Node doctype(Node owner, String name) {
        return create(owner, Kind.DOCTYPE, name, "DocumentType");
    }

    public static Node fragment(Node owner) {
        return create(owner, Kind.FRAGMENT, "#document-fragment", "DocumentFragment");
    }

    /** Where markup inside a node goes: into the node, or into the contents of a template. */
    public static Node contents(Node node) {
        return node.is("template")
                ? new Node(
                        node.vm(),
                        node.companion("content", () -> fragment(node).object()))
                : node;
    }

    /** The standard's "clone a node". */
    public static Node copy(Node node, Node owner, boolean deep) {
        Node copy = switch (node.kind()) {
            case ELEMENT -> copyElement(node, owner);
            case TEXT -> text(owner, node.data());
            case COMMENT -> comment(owner, node.data());
            case DOCTYPE -> doctype(owner, node.name());
            case FRAGMENT -> fragment(owner);
            case DOCUMENT -> throw node.vm().notModelled("cloning a document");
        };
        for (Node child : deep ? contents(node).children() : List.<Node>of()) {
            attach(contents(copy), copy(child, owner, true));
        }
        return copy;
    }

    /** Appends to a tree that no program has seen yet, so that there is nobody to tell. */
    public static Node attach(Node parent, Node child) {
        parent.edit().children.add(child.object());
        child.edit().parent = parent.object();
        return child;
    }

    private static Node copyElement(Node element, Node owner) {
        Node copy = element.has(Mark.FOREIGN) ? foreignElement(owner, element.name()) : element(owner, element.name());
        element.attributes().forEach((name, value) -> Attributes.set(copy, name, value));
        for (Mark mark : List.of(Mark.ALREADY_STARTED, Mark.CHECKED, Mark.DIRTY_CHECKEDNESS, Mark.INEXACT_STYLE)) {
            copy.mark(mark, element.has(mark));
        }
        if (copy.is("option")) {
            copy.mark(Mark.DIRTY_CHECKEDNESS, false);
            copy.mark(Mark.CHECKED, copy.hasAttribute("selected"));
        }
        Controls.copyValue(element, copy);
        return copy;
    }

    private static Node create(Node owner, Kind kind, String name, String interfaceName) {
        NodeSlots slots = new NodeSlots(kind, name, owner.document().object());
        return new Node(owner.vm(), owner.vm().newObject(Interfaces.prototype(interfaceName), slots));
    }
}

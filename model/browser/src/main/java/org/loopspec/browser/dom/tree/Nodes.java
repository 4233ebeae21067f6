package org.loopspec.browser.dom.tree;

import java.util.List;
import java.util.function.Supplier;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Making nodes. */
public final class Nodes {
    private Nodes() {}

    /** The document of a window. */
    public static Node document(Vm vm, Obj window, String url) {
        return document(vm, "HTMLDocument", new Page(window, true, Page.HTML, url, "loading", Value.NULL));
    }

    /** A document that no window shows. */
    public static Node inertDocument(Node creator, String interfaceName, String contentType) {
        Page page = new Page(Page.of(creator).window(), false, contentType, "about:blank", "complete", Value.NULL);
        return document(creator.vm(), interfaceName, page);
    }

    private static Node document(Vm vm, String interfaceName, Page page) {
        NodeSlots slots = new NodeSlots(Kind.DOCUMENT, "#document", null);
        Node document = new Node(vm, vm.newObject(Interfaces.prototype(interfaceName), slots));
        document.setPart(page);
        document.setPart(Screen.BLANK);
        return document;
    }

    public static Node element(Node owner, String tag) {
        return create(owner, Kind.ELEMENT, tag, Tags.interfaceOf(tag));
    }

    public static Node element(Node owner, ExpandedName name) {
        boolean isHtml = ExpandedName.HTML.equals(name.namespace());
        Node element = create(owner, Kind.ELEMENT, name.local(), Tags.interfaceOf(name));
        element.mark(Mark.FOREIGN, !isHtml);
        if (!isHtml || name.prefix() != null) {
            element.setPart(name);
        }
        return element;
    }

    public static Node text(Node owner, String data) {
        return holding(data, create(owner, Kind.TEXT, "#text", "Text"));
    }

    public static Node comment(Node owner, String data) {
        return holding(data, create(owner, Kind.COMMENT, "#comment", "Comment"));
    }

    public static Node instruction(Node owner, String target, String data) {
        return holding(data, create(owner, Kind.INSTRUCTION, target, "ProcessingInstruction"));
    }

    /** An attribute node that belongs to no element. */
    public static Node attribute(Node owner, ExpandedName name, String value) {
        Node attribute = holding(value, create(owner, Kind.ATTRIBUTE, name.local(), "Attr"));
        attribute.setPart(name);
        return attribute;
    }

    public static Node doctype(Node owner, String name, Doctype ids) {
        Node doctype = create(owner, Kind.DOCTYPE, name, "DocumentType");
        if (!ids.equals(Doctype.PLAIN)) {
            doctype.setPart(ids);
        }
        return doctype;
    }

    public static Node fragment(Node owner) {
        return fragment(owner, "DocumentFragment");
    }

    static Node fragment(Node owner, String interfaceName) {
        return create(owner, Kind.FRAGMENT, "#document-fragment", interfaceName);
    }

    /** Where markup inside a node goes: into the node, or into the contents of a template. */
    public static Node contents(Node node) {
        return node.is("template")
                ? new Node(
                        node.vm(),
                        node.companion(
                                "content", () -> fragment(templateOwner(node)).object()))
                : node;
    }

    /** The document of the contents of templates, in which no custom element is made and nothing loads. */
    static Node templateOwner(Node node) {
        Node document = node.document();
        if (!Page.of(document).isShown()) {
            return document;
        }
        Supplier<Obj> inert =
                () -> inertDocument(document, "HTMLDocument", Page.HTML).object();
        return new Node(node.vm(), document.companion("template owner", inert));
    }

    /** The standard's "clone a node". */
    public static Node copy(Node node, Node owner, boolean deep) {
        if (Shadow.hostOf(node) != null) {
            throw new DomError("NotSupportedError", "ShadowRoot nodes are not clonable.");
        }
        Node copy = switch (node.kind()) {
            case ELEMENT -> copyElement(node, owner);
            case ATTRIBUTE -> attribute(owner, ExpandedName.of(node), AttributeNodes.value(node));
            case TEXT -> text(owner, node.data());
            case INSTRUCTION -> instruction(owner, node.name(), node.data());
            case COMMENT -> comment(owner, node.data());
            case DOCTYPE -> doctype(owner, node.name(), Doctype.of(node));
            case FRAGMENT -> fragment(owner);
            case DOCUMENT -> copyDocument(node);
        };
        for (Node child : deep ? contents(node).children() : List.<Node>of()) {
            attach(contents(copy), copy(child, contents(copy), true));
        }
        return copy;
    }

    /** Appends to a tree that no program has seen yet, so that there is nobody to tell. */
    public static Node attach(Node parent, Node child) {
        parent.edit().children.add(child.object());
        child.edit().parent = parent.object();
        return child;
    }

    private static Node copyDocument(Node document) {
        Page page = Page.of(document);
        Node copy = inertDocument(document, page.isHtml() ? "HTMLDocument" : "XMLDocument", page.contentType());
        document.vm().trySetPrototype(copy.object(), document.vm().prototypeOf(document.object()));
        copy.setPart(Page.of(copy).at(page.url()));
        return copy;
    }

    private static Node copyElement(Node element, Node owner) {
        Node copy = element(owner, ExpandedName.of(element));
        element.attributes().forEach((name, value) -> Attributes.set(copy, Attributes.nameOf(element, name), value));
        for (Mark mark : List.of(
                Mark.ALREADY_STARTED, Mark.CHECKED, Mark.DIRTY_CHECKEDNESS, Mark.INDETERMINATE, Mark.INEXACT_STYLE)) {
            copy.mark(mark, element.has(mark));
        }
        if (copy.is("option")) {
            copy.mark(Mark.DIRTY_CHECKEDNESS, false);
            copy.mark(Mark.CHECKED, copy.hasAttribute("selected"));
        }
        Controls.copyValue(element, copy);
        CustomElements.tryToUpgrade(copy);
        return copy;
    }

    private static Node holding(String data, Node node) {
        node.edit().data = data;
        return node;
    }

    private static Node create(Node owner, Kind kind, String name, String interfaceName) {
        NodeSlots slots = new NodeSlots(kind, name, owner.document().object());
        return new Node(owner.vm(), owner.vm().newObject(Interfaces.prototype(interfaceName), slots));
    }
}

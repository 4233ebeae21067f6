package org.loopspec.browser.dom.api;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.browser.dom.events.UiEvents;
import org.loopspec.browser.dom.tree.Doctype;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.ExpandedName;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Markup;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;

/** The members that make nodes: those of a document, {@code DOMImplementation} and {@code DOMParser}. */
final class FactoryMembers {
    /** The slots of a {@code DOMImplementation}. */
    private record Implementation(Obj document) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(document);
        }
    }

    private FactoryMembers() {}

    static void document(Members m) {
        m.getter(
                "implementation",
                document -> document.companion(
                        "implementation",
                        () -> document.vm()
                                .newObject(
                                        Interfaces.prototype("DOMImplementation"),
                                        new Implementation(document.object()))));
        factory(m, "createElement", 1, FactoryMembers::element);
        factory(
                m,
                "createElementNS",
                2,
                call -> element(call, 2, ExpandedName.parse(call.namespace(0), call.text(1), Kind.ELEMENT)));
        factory(m, "createTextNode", 1, call -> Nodes.text(call.self(), call.text(0)));
        factory(m, "createComment", 1, call -> Nodes.comment(call.self(), call.text(0)));
        factory(m, "createDocumentFragment", 0, call -> Nodes.fragment(call.self()));
        factory(m, "createProcessingInstruction", 2, FactoryMembers::instruction);
        factory(
                m,
                "createAttribute",
                1,
                call -> Nodes.attribute(
                        call.self(), new ExpandedName(null, null, localName(call, Kind.ATTRIBUTE)), ""));
        factory(
                m,
                "createAttributeNS",
                2,
                call -> Nodes.attribute(
                        call.self(), ExpandedName.parse(call.namespace(0), call.text(1), Kind.ATTRIBUTE), ""));
        factory(m, "importNode", 1, call -> Nodes.copy(movable(call), call.self(), call.flag(1)));
        factory(m, "adoptNode", 1, call -> {
            Node node = movable(call);
            if (Shadow.hostOf(node) != null) {
                throw new DomError(
                        "HierarchyRequestError", "The node provided is a shadow root, which may not be adopted.");
            }
            Mutations.remove(node);
            Mutations.adopt(node, call.self());
            return node;
        });
        m.method("createEvent", 1, call -> UiEvents.uninitialized(call.vm(), call.text(0)));
    }

    static void implementation(Members m) {
        m.method("hasFeature", 0, call -> Value.TRUE);
        factory(m, "createDocumentType", 3, call -> {
            String name = call.text(0);
            if (name.chars().anyMatch(letter -> " \t\n\f\r\0>".indexOf(letter) >= 0)) {
                throw new DomError("InvalidCharacterError", "The provided doctype name contains an invalid character.");
            }
            return Nodes.doctype(creator(call), name, new Doctype(call.text(1), call.text(2)));
        });
        factory(m, "createHTMLDocument", 0, call -> {
            Node document = Documents.fill(Nodes.inertDocument(creator(call), "HTMLDocument", Page.HTML));
            if (!call.get(0).isUndefined()) {
                Node title =
                        Nodes.attach(requireNonNull(Page.section(document, "head")), Nodes.element(document, "title"));
                Nodes.attach(title, Nodes.text(document, call.text(0)));
            }
            return document;
        });
        factory(m, "createDocument", 2, FactoryMembers::xmlDocument);
    }

    static void parser(Members m) {
        factory(m, "parseFromString", 2, call -> {
            String html = call.text(0);
            if (!call.text(1).equals(Page.HTML)) {
                throw call.vm().notModelled("parsing " + call.text(1));
            }
            Node document = Nodes.inertDocument(call.currentDocument(), "HTMLDocument", Page.HTML);
            document.setPart(
                    Page.of(document).at(Page.of(call.currentDocument()).url()));
            return Markup.document(document, html);
        });
    }

    private static void factory(Members m, String name, int required, Function<Call, Node> maker) {
        m.method(name, required, call -> maker.apply(call).object());
    }

    private static Node element(Call call) {
        Page page = Page.of(call.self());
        boolean isHtml = page.isHtml() || page.contentType().equals("application/xhtml+xml");
        return element(
                call, 1, new ExpandedName(isHtml ? ExpandedName.HTML : null, null, localName(call, Kind.ELEMENT)));
    }

    private static Node element(Call call, int options, ExpandedName name) {
        if (!call.option(options, "is").isNullish()) {
            throw call.vm().notModelled("a customized built-in element");
        }
        return CustomElements.create(call.self(), name);
    }

    private static String localName(Call call, Kind kind) {
        String name = ExpandedName.validLocalName(call.text(0), kind);
        return Page.of(call.self()).isHtml() ? Tokens.lowercase(name) : name;
    }

    private static Node instruction(Call call) {
        String target = call.text(0);
        String data = call.text(1);
        if (!target.matches("[:_\\p{L}][-.:\\w\\p{L}\\p{M}\u00B7]*") || data.contains("?>")) {
            throw new DomError("InvalidCharacterError", "The target or the data provided is not valid.");
        }
        return Nodes.instruction(call.self(), target, data);
    }

    private static Node xmlDocument(Call call) {
        String namespace = call.namespace(0);
        String root = call.textOrEmpty(1);
        String type = ExpandedName.HTML.equals(namespace)
                ? "application/xhtml+xml"
                : ExpandedName.SVG.equals(namespace) ? "image/svg+xml" : "application/xml";
        Node document = Nodes.inertDocument(creator(call), "XMLDocument", type);
        Node element =
                root.isEmpty() ? null : Nodes.element(document, ExpandedName.parse(namespace, root, Kind.ELEMENT));
        if (!call.get(2).isNullish()) {
            Mutations.append(document, call.node(2));
        }
        if (element != null) {
            Mutations.append(document, element);
        }
        return document;
    }

    private static Node movable(Call call) {
        if (call.node(0).kind() == Kind.DOCUMENT) {
            throw new DomError("NotSupportedError", "The node provided is a document, which may not be imported.");
        }
        return call.node(0);
    }

    private static Node creator(Call call) {
        return new Node(call.vm(), call.self(Implementation.class).document);
    }
}

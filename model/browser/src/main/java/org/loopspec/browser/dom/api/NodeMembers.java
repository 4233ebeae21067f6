package org.loopspec.browser.dom.api;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.Documents;
import org.loopspec.browser.dom.selectors.Selector;
import org.loopspec.browser.dom.tree.AttributeNodes;
import org.loopspec.browser.dom.tree.Comparison;
import org.loopspec.browser.dom.tree.Doctype;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;

/** {@code Node}, {@code DocumentType}, and the mixins for parents and children (DOM, 4.2 and 4.4). */
final class NodeMembers {
    private static final Intrinsic UNSCOPABLE = Intrinsic.of("dom.unscopables", d -> {
        d.inherits(null);
        Tokens.split("after append before prepend remove replaceChildren replaceWith slot")
                .forEach(name -> d.value(name, Value.TRUE));
    });

    private NodeMembers() {}

    static void node(Members m) {
        m.getter("nodeType", node -> Num.of(node.kind().nodeType()));
        m.getter("nodeName", node -> Str.of(node.nodeName()));
        m.getter("isConnected", node -> Bool.of(node.isConnected()));
        m.relative("ownerDocument", node -> node.kind() == Kind.DOCUMENT ? null : node.document());
        m.relative("parentNode", Node::parent);
        m.relative("parentElement", Node::parentElement);
        m.relative("firstChild", node -> node.child(0));
        m.relative("lastChild", node -> node.child(node.childCount() - 1));
        m.relative("previousSibling", node -> node.sibling(-1));
        m.relative("nextSibling", node -> node.sibling(1));
        m.getter("childNodes", node -> NodeLists.live(node, NodeLists.Filter.CHILD_NODES, ""));
        m.accessor("nodeValue", NodeMembers::nodeValue, call -> setText(call, false));
        textContent(m);
        m.method("hasChildNodes", 0, call -> Bool.of(call.self().childCount() > 0));
        m.method("getRootNode", 0, call -> {
            boolean composed = call.vm().toBoolean(call.option(0, "composed"));
            return (composed ? Shadow.outermostRoot(call.self()) : call.self().root()).object();
        });
        m.getter("baseURI", node -> Str.of(Documents.baseUrl(node)));
        m.procedure("normalize", 0, call -> Mutations.normalize(call.self()));
        m.method("compareDocumentPosition", 1, call -> Num.of(Comparison.position(call.self(), call.node(0))));
        m.method(
                "isEqualNode",
                1,
                call -> Bool.of(!call.get(0).isNullish() && Comparison.areEqual(call.self(), call.node(0))));
        m.method(
                "contains",
                1,
                call -> Bool.of(!call.get(0).isNullish() && call.self().contains(call.node(0))));
        m.method("isSameNode", 1, call -> Bool.of(call.self().equals(call.optionalNode(0))));
        m.method(
                "cloneNode",
                0,
                call -> Nodes.copy(call.self(), call.self(), call.flag(0)).object());
        mutation(m);
    }

    static void textContent(Members m) {
        m.accessor(
                "textContent",
                node -> holdsText(node) ? Str.of(node.text()) : nodeValue(node),
                call -> setText(call, true));
    }

    static void doctype(Members m) {
        m.getter("name", node -> Str.of(node.name()));
        m.getter("publicId", node -> Str.of(Doctype.of(node).publicId()));
        m.getter("systemId", node -> Str.of(Doctype.of(node).systemId()));
        child(m);
    }

    /** The ParentNode mixin. */
    static void parent(Members m) {
        m.unscopable(UNSCOPABLE);
        m.getter("children", node -> NodeLists.live(node, NodeLists.Filter.CHILD_ELEMENTS, ""));
        m.getter("childElementCount", node -> Num.of(node.childObjects(true).size()));
        m.relative("firstElementChild", node -> skip(node.child(0), 1, Node::isElement));
        m.relative("lastElementChild", node -> skip(node.child(node.childCount() - 1), -1, Node::isElement));
        m.procedure("append", 0, call -> Mutations.append(call.self(), call.nodes()));
        m.procedure(
                "prepend",
                0,
                call -> Mutations.insertBefore(
                        call.self(), call.nodes(), call.self().child(0)));
        m.procedure("replaceChildren", 0, call -> Mutations.replaceAll(call.self(), call.nodes()));
        m.method(
                "querySelector",
                1,
                call -> Node.orNull(call.self().firstElement(new Selector(call.self(), call.text(0)).matcher())));
        m.method(
                "querySelectorAll",
                1,
                call -> NodeLists.fixed(call.vm(), new Selector(call.self(), call.text(0)).all()));
    }

    /** The ChildNode mixin. */
    static void child(Members m) {
        m.procedure("remove", 0, call -> Mutations.remove(call.self()));
        m.procedure("before", 0, NodeMembers::before);
        m.procedure("after", 0, call -> after(call, false));
        m.procedure("replaceWith", 0, call -> after(call, true));
    }

    static void elementSiblings(Members m) {
        m.relative("previousElementSibling", node -> skip(node.sibling(-1), -1, Node::isElement));
        m.relative("nextElementSibling", node -> skip(node.sibling(1), 1, Node::isElement));
    }

    private static void mutation(Members m) {
        m.method("appendChild", 1, call -> {
            Mutations.append(call.self(), call.node(0));
            return call.get(0);
        });
        m.method("insertBefore", 2, call -> {
            Mutations.insertBefore(call.self(), call.node(0), call.optionalNode(1));
            return call.get(0);
        });
        m.method("replaceChild", 2, call -> {
            Mutations.replace(call.self(), call.node(0), call.node(1));
            return call.get(1);
        });
        m.method("removeChild", 1, call -> {
            if (!call.self().equals(call.node(0).parent())) {
                throw new DomError("NotFoundError", "The node to be removed is not a child of this node.");
            }
            Mutations.remove(call.node(0));
            return call.get(0);
        });
    }

    private static void before(Call call) {
        Node parent = call.self().parent();
        if (parent != null) {
            Node previous = viableSibling(call, -1);
            Mutations.insertBefore(parent, call.nodes(), previous == null ? parent.child(0) : previous.sibling(1));
        }
    }

    private static void after(Call call, boolean replacing) {
        Node parent = call.self().parent();
        if (parent != null) {
            Node next = viableSibling(call, 1);
            Node node = call.nodes();
            if (replacing && parent.equals(call.self().parent())) {
                Mutations.replace(parent, node, call.self());
            } else {
                Mutations.insertBefore(parent, node, next);
            }
        }
    }

    private static @Nullable Node viableSibling(Call call, int direction) {
        return skip(
                call.self().sibling(direction),
                direction,
                node -> !call.args().list().contains(node.object()));
    }

    /** The first of a node and its siblings in one direction to pass a test. */
    private static @Nullable Node skip(@Nullable Node start, int direction, Predicate<Node> test) {
        Node node = start;
        while (node != null && !test.test(node)) {
            node = node.sibling(direction);
        }
        return node;
    }

    private static boolean holdsText(Node node) {
        return node.isElement() || node.kind() == Kind.FRAGMENT;
    }

    private static Value nodeValue(Node node) {
        if (node.kind() == Kind.ATTRIBUTE) {
            return Str.of(AttributeNodes.value(node));
        }
        return node.kind().isCharacterData() ? Str.of(node.data()) : Value.NULL;
    }

    private static void setText(Call call, boolean alsoChildren) {
        String text = call.get(0).isNullish() ? "" : call.text(0);
        if (call.self().kind().isCharacterData()) {
            Mutations.setData(call.self(), text);
        } else if (call.self().kind() == Kind.ATTRIBUTE) {
            AttributeNodes.setValue(call.self(), text);
        } else if (alsoChildren && holdsText(call.self())) {
            Mutations.replaceAll(call.self(), text);
        }
    }
}

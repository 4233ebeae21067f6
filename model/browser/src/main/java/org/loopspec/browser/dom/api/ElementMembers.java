package org.loopspec.browser.dom.api;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.loopspec.browser.dom.selectors.Selector;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Markup;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Serializer;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Str;
import org.loopspec.js.Value;

/** {@code Element} (DOM, 4.9), with its markup (HTML, 8.5). */
final class ElementMembers {
    private ElementMembers() {}

    static void element(Members m) {
        NodeMembers.parent(m);
        NodeMembers.child(m);
        NodeMembers.elementSiblings(m);
        GeometryMembers.element(m);
        lookups(m);
        AttributeMembers.element(m);
        ShadowMembers.host(m);
        markup(m);
        m.getter("tagName", node -> Str.of(node.nodeName()));
        for (String name : List.of("matches", "webkitMatchesSelector")) {
            m.method(name, 1, call -> Bool.of(matcher(call).test(call.self())));
        }
        m.method("closest", 1, call -> Node.orNull(call.self().closest(matcher(call))));
    }

    static void lookups(Members m) {
        m.method(
                "getElementsByTagNameNS",
                2,
                call -> NodeLists.live(
                        call.self(), NodeLists.Filter.EXPANDED_NAME, call.textOrEmpty(0) + " " + call.text(1)));
        m.method("getElementsByTagName", 1, call -> NodeLists.live(call.self(), NodeLists.Filter.TAG, call.text(0)));
        m.method(
                "getElementsByClassName", 1, call -> NodeLists.live(call.self(), NodeLists.Filter.CLASS, call.text(0)));
    }

    /** For an element or a shadow root. */
    static void innerHtml(Members m) {
        m.accessor("innerHTML", node -> Str.of(Serializer.inner(node)), call -> {
            Node context = requireNonNullElse(Shadow.hostOf(call.self()), call.self());
            Mutations.replaceAll(Nodes.contents(call.self()), Markup.fragment(context, call.textOrEmpty(0)));
        });
    }

    private static void markup(Members m) {
        innerHtml(m);
        m.accessor("outerHTML", node -> Str.of(Serializer.outer(node)), call -> {
            Node parent = call.self().parent();
            if (parent != null) {
                Mutations.replace(parent, Markup.fragment(context(parent), call.textOrEmpty(0)), call.self());
            }
        });
        m.procedure("insertAdjacentHTML", 2, call -> {
            if (!insertAdjacent(call, parent -> Markup.fragment(context(parent), call.text(1)))) {
                throw new DomError("NoModificationAllowedError", "The element has no parent.");
            }
        });
        m.procedure("insertAdjacentText", 2, call -> insertAdjacent(call, parent -> Nodes.text(parent, call.text(1))));
        m.method(
                "insertAdjacentElement",
                2,
                call -> insertAdjacent(call, parent -> call.node(1)) ? call.get(1) : Value.NULL);
    }

    /** False if the place is beside an element that has no parent. */
    private static boolean insertAdjacent(Call call, UnaryOperator<Node> maker) {
        Node self = call.self();
        String where = call.text(0);
        String place = Tokens.lowercase(where);
        Node reference = switch (place) {
            case "beforebegin" -> self;
            case "afterbegin" -> self.child(0);
            case "beforeend" -> null;
            case "afterend" -> self.sibling(1);
            default ->
                throw new DomError(
                        "SyntaxError",
                        "The value provided ('" + where
                                + "') is not one of 'beforeBegin', 'afterBegin', 'beforeEnd', or 'afterEnd'.");
        };
        Node parent = place.equals("beforebegin") || place.equals("afterend") ? self.parent() : self;
        if (parent != null) {
            Mutations.insertBefore(parent, maker.apply(parent), reference);
        }
        return parent != null;
    }

    /** The element in which markup for a parent is parsed. */
    private static Node context(Node parent) {
        if (parent.kind() == Kind.DOCUMENT) {
            throw new DomError("NoModificationAllowedError", "The element has no parent.");
        }
        return parent.isElement() && !parent.is("html") ? parent : Nodes.element(parent, "body");
    }

    private static Predicate<Node> matcher(Call call) {
        return new Selector(call.self(), call.text(0)).matcher();
    }
}

package org.loopspec.browser.dom.api;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.AttributeNodes;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.ExpandedName;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Str;
import org.loopspec.js.Value;

/** An element's attributes, and {@code Attr} (DOM, 4.9). */
final class AttributeMembers {
    private AttributeMembers() {}

    static void element(Members m) {
        names(m);
        m.accessor("classList", ClassList::of, call -> Attributes.set(call.self(), "class", call.text(0)));
        m.getter("attributes", AttributeMap::of);
        m.method("hasAttributes", 0, call -> Bool.of(!call.self().attributes().isEmpty()));
        m.method(
                "getAttributeNames",
                0,
                call -> call.vm()
                        .newArray(call.self().attributes().keySet().stream()
                                .map(Str::of)
                                .toList()));
        lookups(m, "", 1, call -> name(call.self(), call.text(0)));
        lookups(m, "NS", 2, call -> Attributes.find(call.self(), call.namespace(0), call.text(1)));
        m.procedure("setAttribute", 2, call -> Attributes.set(call.self(), validName(call), call.text(1)));
        m.procedure("setAttributeNS", 3, call -> {
            ExpandedName name = ExpandedName.parse(call.namespace(0), call.text(1), Kind.ATTRIBUTE);
            Attributes.set(call.self(), name, call.text(2));
        });
        m.method("toggleAttribute", 1, AttributeMembers::toggle);
        m.method("removeAttributeNode", 1, call -> {
            if (!call.self().equals(AttributeNodes.owner(call.node(0)))) {
                throw new DomError("NotFoundError", "The node provided is owned by another element.");
            }
            Attributes.set(call.self(), call.node(0).nodeName(), null);
            return call.get(0);
        });
    }

    /** The members that come in two forms, which differ in how they find the qualified name. */
    private static void lookups(Members m, String suffix, int required, Function<Call, @Nullable String> finder) {
        m.method("getAttribute" + suffix, required, call -> {
            String name = finder.apply(call);
            return Members.orNull(name == null ? null : Attributes.read(call.self(), name));
        });
        m.method("hasAttribute" + suffix, required, call -> {
            String name = finder.apply(call);
            return Bool.of(name != null && call.self().hasAttribute(name));
        });
        m.procedure("removeAttribute" + suffix, required, call -> {
            String name = finder.apply(call);
            if (name != null) {
                Attributes.set(call.self(), name, null);
            }
        });
        m.method(
                "getAttributeNode" + suffix,
                required,
                call -> Node.orNull(AttributeNodes.of(call.self(), finder.apply(call))));
        m.method("setAttributeNode" + suffix, 1, call -> Node.orNull(AttributeNodes.set(call.self(), call.node(0))));
    }

    static void attribute(Members m) {
        names(m);
        m.getter("name", node -> Str.of(node.nodeName()));
        m.getter("specified", node -> Value.TRUE);
        m.relative("ownerElement", AttributeNodes::owner);
        m.accessor(
                "value",
                node -> Str.of(AttributeNodes.value(node)),
                call -> AttributeNodes.setValue(call.self(), call.text(0)));
    }

    /** A name that a program gave, as an element holds it. */
    static String name(Node element, String given) {
        return element.ignoresCase() ? Tokens.lowercase(given) : given;
    }

    private static void names(Members m) {
        m.getter("namespaceURI", node -> Members.orNull(ExpandedName.of(node).namespace()));
        m.getter("prefix", node -> Members.orNull(ExpandedName.of(node).prefix()));
        m.getter("localName", node -> Str.of(node.name()));
    }

    private static Value toggle(Call call) {
        String name = validName(call);
        boolean present = call.self().hasAttribute(name);
        boolean wanted = call.get(1).isUndefined() ? !present : call.flag(1);
        if (wanted != present) {
            Attributes.set(call.self(), name, wanted ? "" : null);
        }
        return Bool.of(wanted);
    }

    private static String validName(Call call) {
        return ExpandedName.validLocalName(name(call.self(), call.text(0)), Kind.ATTRIBUTE);
    }
}

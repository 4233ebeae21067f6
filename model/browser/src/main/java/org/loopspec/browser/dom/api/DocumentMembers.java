package org.loopspec.browser.dom.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.events.Focus;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.events.EventClass;

/** {@code Document} and {@code DocumentFragment} (DOM, 4.5 and 4.7; HTML, 3.1). */
final class DocumentMembers {
    private DocumentMembers() {}

    static void fragment(Members m) {
        NodeMembers.parent(m);
        m.method("getElementById", 1, call -> {
            String id = call.text(0);
            return Node.orNull(call.self().firstElement(node -> !id.isEmpty() && id.equals(node.attribute("id"))));
        });
    }

    static void document(Members m) {
        fragment(m);
        ElementMembers.lookups(m);
        HtmlMembers.globalHandlers(m);
        m.method("getElementsByName", 1, call -> NodeLists.live(call.self(), NodeLists.Filter.NAME, call.text(0)));
        m.relative("documentElement", Page::rootElement);
        m.relative("head", node -> Page.section(node, "head"));
        m.accessor("body", node -> Node.orNull(Page.section(node, "body")), call -> {
            throw call.vm().notModelled("setting document.body");
        });
        m.getter("scripts", node -> NodeLists.live(node, NodeLists.Filter.TAG, "script"));
        m.getter("forms", node -> NodeLists.live(node, NodeLists.Filter.TAG, "form"));
        m.relative("activeElement", DocumentMembers::activeElement);
        m.accessor("title", DocumentMembers::title, DocumentMembers::setTitle);
        state(m);
        factories(m);
    }

    private static void state(Members m) {
        m.getter("URL", node -> Str.of(Page.of(node).url()));
        m.getter("readyState", node -> Str.of(Page.of(node).readyState()));
        m.getter("currentScript", node -> Page.of(node).currentScript());
        m.getter("defaultView", node -> Page.of(node).window());
        m.getter("compatMode", node -> Str.of(Page.hasQuirks(node) ? "BackCompat" : "CSS1Compat"));
        m.getter("hidden", node -> Bool.of(isHidden(node)));
        m.getter("visibilityState", node -> Str.of(isHidden(node) ? "hidden" : "visible"));
        m.accessor(
                "location",
                node -> node.vm().get(Page.of(node).window(), "location"),
                call -> call.vm().set(Page.of(call.self()).window(), "location", call.get(0)));
    }

    private static void factories(Members m) {
        m.method("createElement", 1, DocumentMembers::createElement);
        m.method(
                "createTextNode",
                1,
                call -> Nodes.text(call.self(), call.text(0)).object());
        m.method(
                "createComment",
                1,
                call -> Nodes.comment(call.self(), call.text(0)).object());
        m.method(
                "createDocumentFragment", 0, call -> Nodes.fragment(call.self()).object());
        m.method(
                "importNode",
                1,
                call -> Nodes.copy(call.node(0), call.self(), call.flag(1)).object());
        m.method("createEvent", 1, call -> {
            String kind = call.text(0);
            if (!Tokens.lowercase(kind).matches("events?|htmlevents")) {
                throw call.vm().notModelled("document.createEvent('" + kind + "')");
            }
            return EventClass.EVENT.create(call.vm(), "", Map.of());
        });
    }

    private static Value createElement(Call call) {
        String name = call.text(0);
        boolean startsWell =
                !name.isEmpty() && (Character.isLetter(name.charAt(0)) || "_:".indexOf(name.charAt(0)) >= 0);
        if (!startsWell
                || Tokens.split(name).size() > 1
                || name.endsWith(" ")
                || name.contains("/")
                || name.contains(">")) {
            throw new DomError("InvalidCharacterError", "The tag name provided ('" + name + "') is not a valid name.");
        }
        return Nodes.element(call.self(), Tokens.lowercase(name)).object();
    }

    private static boolean isHidden(Node document) {
        return Embedding.of(document.vm()).setup().circumstances().hidden();
    }

    private static @Nullable Node activeElement(Node document) {
        Node focused = Focus.of(document);
        if (focused == null && document.firstElement(node -> node.hasAttribute("autofocus")) != null) {
            throw document.vm().notModelled("autofocus");
        }
        return focused == null ? Page.section(document, "body") : focused;
    }

    private static Value title(Node document) {
        Node title = document.firstElement(node -> node.is("title"));
        return Str.of(title == null ? "" : Tokens.collapse(title.text()));
    }

    private static void setTitle(Call call) {
        Node title = call.self().firstElement(node -> node.is("title"));
        Node head = Page.section(call.self(), "head");
        if (title == null && head != null) {
            title = Nodes.element(head, "title");
            Mutations.append(head, title);
        }
        if (title != null) {
            Mutations.replaceAll(title, call.text(0));
        }
    }
}

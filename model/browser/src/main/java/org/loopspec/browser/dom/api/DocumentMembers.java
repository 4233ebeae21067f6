package org.loopspec.browser.dom.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.events.Focus;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.runtime.engine.Embedding;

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
        m.getter("images", node -> NodeLists.live(node, NodeLists.Filter.TAG, "img"));
        m.getter("forms", node -> NodeLists.live(node, NodeLists.Filter.TAG, "form"));
        m.relative("activeElement", DocumentMembers::activeElement);
        m.accessor("title", DocumentMembers::title, DocumentMembers::setTitle);
        state(m);
        FactoryMembers.document(m);
        TraversalMembers.document(m);
        SheetMembers.adopter(m);
    }

    private static void state(Members m) {
        m.getter("URL", node -> Str.of(Page.of(node).url()));
        m.getter("readyState", node -> {
            DomHost.of(node.vm()).noteLoadingWatched();
            return Str.of(Page.of(node).readyState());
        });
        m.getter("currentScript", node -> Page.of(node).currentScript());
        m.getter("defaultView", node -> Page.of(node).isShown() ? Page.of(node).window() : Value.NULL);
        m.getter("documentURI", node -> Str.of(Page.of(node).url()));
        m.getter("contentType", node -> Str.of(Page.of(node).contentType()));
        for (String name : List.of("characterSet", "charset", "inputEncoding")) {
            m.getter(name, node -> Str.of("UTF-8"));
        }
        m.relative("doctype", Page::doctype);
        m.accessor("cookie", node -> Str.EMPTY, call -> {
            throw call.vm().notModelled("setting a cookie");
        });
        m.getter("compatMode", node -> Str.of(Page.hasQuirks(node) ? "BackCompat" : "CSS1Compat"));
        m.getter("hidden", node -> Bool.of(isHidden(node)));
        m.getter("visibilityState", node -> Str.of(isHidden(node) ? "hidden" : "visible"));
        m.accessor(
                "location",
                node -> Page.of(node).isShown() ? node.vm().get(Page.of(node).window(), "location") : Value.NULL,
                call -> call.vm().set(Page.of(call.self()).window(), "location", call.get(0)));
    }

    private static boolean isHidden(Node document) {
        if (!Page.of(document).isShown()) {
            return true;
        }
        DomHost.of(document.vm()).noteVisibilityRead(Page.of(document).window());
        return Embedding.of(document.vm()).setup().circumstances().hidden();
    }

    private static @Nullable Node activeElement(Node document) {
        Node focused = Focus.seenFrom(document);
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

package org.loopspec.browser.dom.api;

import java.util.List;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.events.Click;
import org.loopspec.browser.dom.events.Focus;
import org.loopspec.browser.dom.events.Handlers;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Value;
import org.loopspec.runtime.web.events.EventHandlers;
import org.loopspec.runtime.web.url.Url;
import org.loopspec.runtime.web.url.UrlClass;

/** {@code HTMLElement} and the everyday kinds of element (HTML, 3.2 and 4). */
final class HtmlMembers {
    private HtmlMembers() {}

    static void declare(Members m, String name) {
        switch (name) {
            case "HTMLElement" -> htmlElement(m);
            case "SVGElement", "MathMLElement" -> styled(m);
            case "HTMLTableElement", "HTMLTableSectionElement" -> TableMembers.rows(m, name.equals("HTMLTableElement"));
            case "HTMLTableRowElement" -> TableMembers.cells(m);
            case "HTMLScriptElement" -> script(m);
            case "HTMLIFrameElement" -> iframe(m);
            case "HTMLImageElement" -> ImageMembers.declare(m);
            case "HTMLAnchorElement", "HTMLAreaElement" -> hyperlink(m);
            case "HTMLTemplateElement" -> m.relative("content", Nodes::contents);
            default -> ControlMembers.declare(m, name);
        }
    }

    static void globalHandlers(Members m) {
        EventHandlers.declare(m.declaration(), Handlers.TYPES.toArray(new String[0]));
    }

    /** The body's handlers for these types of event are its window's. */
    static void windowHandlers(Members m, List<String> types) {
        for (String type : types) {
            m.accessor(
                    "on" + type,
                    node -> EventHandlers.get(node.vm(), Page.of(node).window(), type),
                    call -> EventHandlers.set(call.vm(), Page.of(call.self()).window(), type, call.get(0)));
        }
    }

    private static void styled(Members m) {
        globalHandlers(m);
        m.getter("dataset", Dataset::of);
        m.accessor(
                "style",
                StyleDeclaration::inline,
                call -> StyleDeclaration.setCssText(call.self(), call.textOrEmpty(0)));
        focusable(m);
    }

    private static void htmlElement(Members m) {
        styled(m);
        GeometryMembers.htmlElement(m);
        InnerText.declare(m);
        m.procedure("click", 0, call -> Click.byScript(call.self()));
        m.accessor("contentEditable", HtmlMembers::contentEditable, call -> {
            throw call.vm().notModelled("setting contentEditable");
        });
        m.getter("isContentEditable", node -> Bool.of(isEditable(node)));
        m.accessor(
                "draggable",
                HtmlMembers::isDraggable,
                call -> Attributes.set(call.self(), "draggable", Boolean.toString(call.flag(0))));
    }

    private static Value isDraggable(Node element) {
        String given = Tokens.lowercase(element.attributeOrEmpty("draggable"));
        boolean usually = element.is("img") || (element.is("a") && element.hasAttribute("href"));
        return Bool.of(given.equals("true") || (usually && !given.equals("false")));
    }

    private static Value contentEditable(Node element) {
        String given = element.hasAttribute("contenteditable")
                ? Tokens.lowercase(element.attributeOrEmpty("contenteditable"))
                : "inherit";
        return Str.of(given.isEmpty() ? "true" : given.matches("true|false|plaintext-only") ? given : "inherit");
    }

    private static boolean isEditable(Node element) {
        Node decider = element.closest(node -> !contentEditable(node).equals(Str.of("inherit")));
        return decider != null && !contentEditable(decider).equals(Str.of("false"));
    }

    private static void focusable(Members m) {
        m.procedure("focus", 0, call -> {
            Restyle.flush(call.self().document());
            Node area = Focus.areaOf(call.self());
            if (area != null) {
                Focus.move(call.self().document(), area).finish(call.vm());
            }
        });
        m.procedure("blur", 0, call -> {
            if (call.self().equals(Focus.seenFrom(call.self()))) {
                Focus.move(call.self().document(), null).finish(call.vm());
            }
        });
        m.accessor(
                "tabIndex",
                HtmlMembers::tabIndex,
                call -> Attributes.set(
                        call.self(), "tabindex", Integer.toString(call.vm().toInt32(call.get(0)))));
    }

    private static Value tabIndex(Node element) {
        String given = element.attributeOrEmpty("tabindex");
        if (!given.matches("-?\\d{1,9}")) {
            if (!given.isEmpty()
                    || element.name().matches("summary|audio|video|object|dialog")
                    || isEditable(element)) {
                throw element.vm().notModelled("the tabIndex of " + element.label());
            }
            return Num.of(element.name().matches("a|area|button|frame|iframe|input|select|textarea") ? 0 : -1);
        }
        return Num.of(Integer.parseInt(given));
    }

    private static void script(Members m) {

        NodeMembers.textContent(m);
        InnerText.declare(m);
        m.accessor("text", node -> Str.of(node.text()), call -> Mutations.replaceAll(call.self(), call.text(0)));
        m.accessor("async", node -> Bool.of(node.hasAttribute("async") || !node.has(Mark.IN_ORDER)), call -> {
            call.self().mark(Mark.IN_ORDER, true);
            Attributes.set(call.self(), "async", call.flag(0) ? "" : null);
        });
    }

    private static void iframe(Members m) {

        m.getter("contentWindow", node -> DomHost.of(node.vm()).contentWindow(node.object()));
        m.getter("contentDocument", node -> {
            DomHost host = DomHost.of(node.vm());
            Value window = host.contentWindow(node.object());
            return host.isSameOriginWindow(window) ? host.documentOf((Obj) window) : Value.NULL;
        });
    }

    /** The parts of a link's address (HTML, 4.6.3), for reading. */
    private static void hyperlink(Members m) {
        m.method("toString", 0, call -> Str.of(Reflection.address(call.self(), "href")));
        m.getter("origin", link -> part(link, "origin"));
        for (String part : Tokens.split("protocol username password host hostname port pathname search hash")) {
            m.accessor(part, link -> part(link, part), call -> {
                Url url = Url.parse(Reflection.address(call.self(), "href"), null);
                if (url != null) {
                    Obj changed = UrlClass.create(call.vm(), url);
                    call.vm().set(changed, part, call.get(0));
                    Attributes.set(call.self(), "href", call.vm().toText(changed));
                }
            });
        }
    }

    private static Value part(Node link, String part) {
        Url url = Url.parse(Reflection.address(link, "href"), null);
        return url == null
                ? Str.of(part.equals("protocol") ? ":" : "")
                : link.vm().get(UrlClass.create(link.vm(), url), part);
    }
}

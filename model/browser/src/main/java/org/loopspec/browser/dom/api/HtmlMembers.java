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
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.events.EventHandlers;

/** {@code HTMLElement} and the everyday kinds of element (HTML, 3.2 and 4). */
final class HtmlMembers {
    /** Members that reflect the content attribute of their name, on whichever interface has them. */
    private static final List<String> STRINGS =
            Tokens.split("title lang name alt placeholder rel target srcdoc content media download");

    private static final List<String> FLAGS = Tokens.split("hidden disabled required readOnly defer noModule");

    private HtmlMembers() {}

    static void declare(Members m, String name) {
        List<String> members = name.equals("SVGElement") ? List.of() : Interfaces.members(name);
        for (String member : STRINGS) {
            if (members.contains(member + "=")) {
                m.reflect(member, member);
            }
        }
        for (String member : FLAGS) {
            if (members.contains(member + "=")) {
                m.reflectFlag(member, Tokens.lowercase(member));
            }
        }
        switch (name) {
            case "HTMLElement" -> htmlElement(m);
            case "SVGElement" -> styled(m);
            case "HTMLScriptElement" -> script(m);
            case "HTMLIFrameElement" -> iframe(m);
            case "HTMLImageElement" -> address(m, "src");
            case "HTMLAnchorElement", "HTMLLinkElement" -> address(m, "href");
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
    }

    private static void htmlElement(Members m) {
        styled(m);
        GeometryMembers.htmlElement(m);
        InnerText.declare(m);
        m.procedure("click", 0, call -> Click.byScript(call.self()));
        m.procedure("focus", 0, call -> {
            Restyle.flush(call.self().document());
            if (Focus.isFocusable(call.self())) {
                Focus.move(call.self().document(), call.self()).finish(call.vm());
            }
        });
        m.procedure("blur", 0, call -> {
            if (call.self().equals(Focus.of(call.self()))) {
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
            throw element.vm().notModelled("the default tabIndex");
        }
        return Num.of(Integer.parseInt(given));
    }

    private static void script(Members m) {
        address(m, "src");
        m.reflect("type", "type");
        m.reflect("charset", "charset");
        NodeMembers.textContent(m);
        InnerText.declare(m);
        m.accessor("text", node -> Str.of(node.text()), call -> Mutations.replaceAll(call.self(), call.text(0)));
        m.accessor("async", node -> Bool.of(node.hasAttribute("async") || !node.has(Mark.IN_ORDER)), call -> {
            call.self().mark(Mark.IN_ORDER, true);
            Attributes.set(call.self(), "async", call.flag(0) ? "" : null);
        });
    }

    private static void iframe(Members m) {
        address(m, "src");
        m.reflect("width", "width");
        m.reflect("height", "height");
        m.getter("contentWindow", node -> DomHost.of(node.vm()).contentWindow(node.object()));
        m.getter("contentDocument", node -> {
            DomHost host = DomHost.of(node.vm());
            Value window = host.contentWindow(node.object());
            return host.isSameOriginWindow(window) ? host.documentOf((Obj) window) : Value.NULL;
        });
    }

    /** Reading resolves the attribute against the document's address. */
    private static void address(Members m, String name) {
        m.accessor(
                name,
                node -> node.hasAttribute(name) ? resolve(node, node.attributeOrEmpty(name)) : Str.EMPTY,
                call -> Attributes.set(call.self(), name, call.text(0)));
    }

    private static Value resolve(Node node, String address) {
        Vm vm = node.vm();
        Value url = vm.invoke(
                vm.get(Page.of(node).window(), "URL"),
                "parse",
                Str.of(address),
                Str.of(Page.of(node).url()));
        return url.isNullish() ? Str.of(address) : vm.get(url, "href");
    }
}

package org.loopspec.browser.dom.api;

import java.util.List;
import java.util.function.BiFunction;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.custom.Registry;
import org.loopspec.browser.dom.render.Layout;
import org.loopspec.browser.dom.render.Pixels;
import org.loopspec.browser.dom.render.Rectangles;
import org.loopspec.browser.dom.render.Scroll;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.js.Declaration;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;

/** The members that measure or scroll (CSSOM View). Each brings style up to date first. */
public final class GeometryMembers {
    private GeometryMembers() {}

    public static void window(Declaration d) {
        Members m = new Members(d, "Window");
        m.attribute(
                "customElements",
                call -> Registry.of(documentOf(call)),
                call -> call.vm().define(Page.of(documentOf(call)).window(), "customElements", call.get(0)));
        m.method("getComputedStyle", 1, call -> {
            if (!call.get(1).isNullish() && !call.text(1).isEmpty()) {
                throw call.vm().notModelled("the style of a pseudo-element");
            }
            return StyleDeclaration.create(call.node(0), true);
        });
        for (String name : List.of("scroll", "scrollTo", "scrollBy")) {
            m.procedure(name, 0, call -> Scroll.request(documentOf(call), call.args(), name.equals("scrollBy")));
        }
        for (String name : List.of("scrollX", "pageXOffset", "scrollY", "pageYOffset")) {
            m.attribute(
                    name,
                    call -> Num.of(name.contains("Y") ? Scroll.top(documentOf(call)) : 0),
                    call -> call.vm().define(Page.of(documentOf(call)).window(), name, call.get(0)));
        }
    }

    static void element(Members m) {
        size(m, "clientWidth", Layout::innerWidth);
        size(m, "clientHeight", Layout::innerHeight);
        m.method("getBoundingClientRect", 0, call -> {
            Restyle.flush(call.self().document());
            return Rectangles.bounding(call.self(), "DOMRect");
        });
        m.accessor("scrollLeft", node -> Num.of(0), call -> {
            if (call.vm().toNumber(call.get(0)) != 0) {
                throw call.vm().notModelled("scrolling sideways");
            }
        });
        m.accessor("scrollTop", node -> Num.of(scrollsPage(node) ? Scroll.top(node.document()) : 0), call -> {
            double top = call.vm().toNumber(call.get(0));
            if (scrollsPage(call.self())) {
                Scroll.to(call.self().document(), top);
            } else if (top != 0) {
                throw call.vm().notModelled("scrolling an element");
            }
        });
    }

    static void htmlElement(Members m) {
        size(m, "offsetWidth", Layout::outerWidth);
        size(m, "offsetHeight", Layout::outerHeight);
    }

    private static void size(Members m, String name, BiFunction<Layout, Node, Pixels> measure) {
        m.getter(name, element -> {
            Restyle.flush(element.document());
            Pixels size = measure.apply(new Layout(element), element);
            if (!size.isExact() || (name.startsWith("client") && scrollsPage(element))) {
                return new UnknownNumber(name + " of " + element.label() + ", which needs layout,");
            }
            return Num.of(Math.round(size.least()));
        });
    }

    private static boolean scrollsPage(Node element) {
        return element.equals(Page.hasQuirks(element) ? Page.section(element, "body") : Page.rootElement(element));
    }

    private static Node documentOf(Call call) {
        DomHost host = DomHost.of(call.vm());
        Value window = call.args().thisValue().isNullish()
                ? host.currentWindow()
                : call.args().thisValue();
        if (!host.isSameOriginWindow(window)) {
            throw call.vm().typeError("Illegal invocation");
        }
        return new Node(call.vm(), host.documentOf((Obj) window));
    }
}

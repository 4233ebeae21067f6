package org.loopspec.browser.dom;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Doctype;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.PageParser;
import org.loopspec.browser.dom.tree.Shadow;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.url.Url;

/** Documents, as the browser that loads them needs them. */
public final class Documents {
    private Documents() {}

    /** A document with a doctype, an empty head and an empty body. */
    public static Obj blank(Vm vm, Obj window, String url) {
        return fill(Nodes.document(vm, window, url)).object();
    }

    /** Gives an empty document those. */
    public static Node fill(Node document) {
        Nodes.attach(document, Nodes.doctype(document, "html", Doctype.PLAIN));
        Node root = Nodes.attach(document, Nodes.element(document, "html"));
        Nodes.attach(root, Nodes.element(document, "head"));
        Nodes.attach(root, Nodes.element(document, "body"));
        return document;
    }

    /** An empty document, which {@link #parse} fills. */
    public static Obj open(Vm vm, Obj window, String url, String html) {
        Node document = Nodes.document(vm, window, url);

        PageParser.attach(document, html);
        return document.object();
    }

    /** Builds as far as it can without running code. At the end of the page it gives null. */
    public static PageParser.@Nullable Pause parse(Vm vm, Obj document) {
        return PageParser.resume(new Node(vm, document));
    }

    /** What relative addresses in a node's document start from. */
    public static String baseUrl(Node node) {
        Page page = Page.of(node);
        String fallback = page.isShown() ? DomHost.of(node.vm()).fallbackBase(page.window()) : page.url();
        Node head = Page.section(node, "head");
        Node base = head == null ? null : head.firstElement(each -> each.is("base") && each.hasAttribute("href"));
        Url url = base == null ? null : Url.parse(base.attributeOrEmpty("href"), Url.parse(fallback, null));
        return url == null ? fallback : url.href();
    }

    /** Null if the text is no address. */
    public static @Nullable Url resolve(Node node, String address) {
        return Url.parse(address, Url.parse(baseUrl(node), null));
    }

    /** Changes what a document holds beside its nodes. */
    public static void change(Vm vm, Obj document, UnaryOperator<Page> change) {
        Node node = new Node(vm, document);
        node.setPart(change.apply(Page.of(node)));
    }

    public static void setReadyState(Vm vm, Obj document, String state) {
        change(vm, document, page -> page.inState(state));
    }

    /** Sets {@code document.currentScript}, and gives what it was. */
    public static @Nullable Obj setCurrentScript(Vm vm, Obj document, @Nullable Obj script) {
        Page page = Page.of(new Node(vm, document));
        new Node(vm, document)
                .setPart(page.running(
                        script == null || Shadow.hostOf(new Node(vm, script).root()) != null ? Value.NULL : script));
        return page.currentScript() instanceof Obj old ? old : null;
    }

    public static Obj windowOf(Vm vm, Obj node) {
        return Page.of(new Node(vm, node)).window();
    }

    public static boolean isNode(Vm vm, Value value) {
        return Node.of(vm, value) != null;
    }

    public static @Nullable String attribute(Vm vm, Obj element, String name) {
        return new Node(vm, element).attribute(name);
    }

    /** The iframes of a document, in tree order. */
    public static List<Obj> frames(Vm vm, Obj document) {
        return Node.objects(new Node(vm, document).elements(node -> node.is("iframe")));
    }
}

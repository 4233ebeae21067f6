package org.loopspec.browser.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Page;
import org.loopspec.browser.dom.tree.PageParser;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** Documents, as the browser that loads them needs them. */
public final class Documents {
    private Documents() {}

    /** A document with a doctype, an empty head and an empty body. */
    public static Obj blank(Vm vm, Obj window, String url) {
        Node document = Nodes.document(vm, window, url);
        Nodes.attach(document, Nodes.doctype(document, "html"));
        Node root = Nodes.attach(document, Nodes.element(document, "html"));
        Nodes.attach(root, Nodes.element(document, "head"));
        Nodes.attach(root, Nodes.element(document, "body"));
        return document.object();
    }

    /** An empty document, which {@link #parse} fills. */
    public static Obj open(Vm vm, Obj window, String url, String html) {
        Node document = Nodes.document(vm, window, url);
        Restyle.noteText(vm, html);
        PageParser.attach(document, html);
        return document.object();
    }

    /** Builds up to the next end tag of a script, and gives that script; at the end of the page, null. */
    public static @Nullable Obj parse(Vm vm, Obj document) {
        Node script = PageParser.resume(new Node(vm, document));
        return script == null ? null : script.object();
    }

    public static void setReadyState(Vm vm, Obj document, String state) {
        Page page = Page.of(new Node(vm, document));
        new Node(vm, document).setPart(new Page(page.window(), page.url(), state, page.currentScript()));
    }

    /** Sets {@code document.currentScript}, and gives what it was. */
    public static @Nullable Obj setCurrentScript(Vm vm, Obj document, @Nullable Obj script) {
        Page page = Page.of(new Node(vm, document));
        new Node(vm, document)
                .setPart(new Page(page.window(), page.url(), page.readyState(), script == null ? Value.NULL : script));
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

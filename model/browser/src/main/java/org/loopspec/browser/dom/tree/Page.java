package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;

/**
 * What a document holds beside its nodes.
 *
 * @param window its window, or else that of the document that made it
 * @param isShown whether it is its window's document. Any other runs no scripts and loads nothing.
 */
public record Page(Obj window, boolean isShown, String contentType, String url, String readyState, Value currentScript)
        implements Traceable {
    public static final String HTML = "text/html";

    public static Page of(Node node) {
        return requireNonNull(node.document().part(Page.class));
    }

    public boolean isHtml() {
        return contentType.equals(HTML);
    }

    public Page at(String address) {
        return new Page(window, isShown, contentType, address, readyState, currentScript);
    }

    public Page inState(String state) {
        return new Page(window, isShown, contentType, url, state, currentScript);
    }

    public Page running(Value script) {
        return new Page(window, isShown, contentType, url, readyState, script);
    }

    /** That of a document whose window has gone. */
    public Page discarded() {
        return new Page(window, false, contentType, url, readyState, currentScript);
    }

    public static @Nullable Node rootElement(Node node) {
        List<Node> elements = node.document().childElements();
        return elements.isEmpty() ? null : elements.get(0);
    }

    /** The document's {@code head} or {@code body}. */
    public static @Nullable Node section(Node node, String tag) {
        Node root = rootElement(node);
        for (Node child : root == null || !root.is("html") ? List.<Node>of() : root.children()) {
            if (child.is(tag)) {
                return child;
            }
        }
        return null;
    }

    public static @Nullable Node doctype(Node node) {
        for (Node child : node.document().children()) {
            if (child.kind() == Kind.DOCTYPE) {
                return child;
            }
        }
        return null;
    }

    /** Whether the document lacks a doctype. The legacy doctypes that also ask for quirks are not told apart. */
    public static boolean hasQuirks(Node node) {
        return of(node).isHtml() && doctype(node) == null;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(window);
        tracer.flag(isShown);
        tracer.text(contentType);
        tracer.text(url);
        tracer.text(readyState);
        tracer.value(currentScript);
    }
}

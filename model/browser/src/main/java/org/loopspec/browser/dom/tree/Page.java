package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;

/** What a document holds beside its nodes. */
public record Page(Obj window, String url, String readyState, Value currentScript) implements Traceable {
    public static Page of(Node node) {
        return requireNonNull(node.document().part(Page.class));
    }

    public static @Nullable Node rootElement(Node node) {
        List<Node> elements = node.document().childElements();
        return elements.isEmpty() ? null : elements.get(0);
    }

    /** The document's {@code head} or {@code body}. */
    public static @Nullable Node section(Node node, String tag) {
        Node root = rootElement(node);
        for (Node child : root == null ? List.<Node>of() : root.children()) {
            if (child.is(tag)) {
                return child;
            }
        }
        return null;
    }

    /** Whether the document lacks a doctype. The legacy doctypes that also ask for quirks are not told apart. */
    public static boolean hasQuirks(Node node) {
        for (Node child : node.document().children()) {
            if (child.kind() == Kind.DOCTYPE) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(window);
        tracer.text(url);
        tracer.text(readyState);
        tracer.value(currentScript);
    }
}

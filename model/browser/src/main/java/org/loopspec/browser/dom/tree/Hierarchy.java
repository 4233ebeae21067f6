package org.loopspec.browser.dom.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The standard's "ensure pre-insert validity" and its twin for replacing (DOM, 4.2.3), in Chromium's words. */
final class Hierarchy {
    private Hierarchy() {}

    static void checkInsertion(Node parent, Node node, @Nullable Node before) {
        check(parent, node, before, false);
    }

    static void checkReplacement(Node parent, Node node, Node replaced) {
        check(parent, node, replaced, true);
    }

    private static void check(Node parent, Node node, @Nullable Node child, boolean replaces) {
        if (!parent.kind().isParent()) {
            throw violation("This node type does not support this method.");
        }
        if (Shadow.includes(node, parent)) {
            throw violation("The new child element contains the parent.");
        }
        if (child != null && !parent.equals(child.parent())) {
            throw new DomError(
                    "NotFoundError",
                    replaces
                            ? "The node to be replaced is not a child of this node."
                            : "The node before which the new node is to be inserted is not a child of this node.");
        }
        boolean inDocument = parent.kind() == Kind.DOCUMENT;
        List<Node> added = node.kind() == Kind.FRAGMENT ? node.children() : List.of(node);
        for (Node each : added) {
            Kind kind = each.kind();
            if (kind == Kind.DOCUMENT || kind == Kind.ATTRIBUTE || kind == (inDocument ? Kind.TEXT : Kind.DOCTYPE)) {
                throw violation("Nodes of type '" + each.nodeName() + "' may not be inserted inside nodes of type '"
                        + parent.nodeName() + "'.");
            }
        }
        if (inDocument) {
            List<Node> children = parent.children();
            children.addAll(child == null ? children.size() : child.index(), added);
            if (replaces) {
                children.remove(children.lastIndexOf(child));
            }
            checkDocument(children.stream().map(Node::kind).toList());
        }
    }

    /** A document has at most one doctype and one element, in that order. */
    private static void checkDocument(List<Kind> kinds) {
        int element = kinds.indexOf(Kind.ELEMENT);
        if (element != kinds.lastIndexOf(Kind.ELEMENT)) {
            throw violation("Only one element on document allowed.");
        }
        if (kinds.indexOf(Kind.DOCTYPE) != kinds.lastIndexOf(Kind.DOCTYPE)) {
            throw violation("Only one doctype on document allowed.");
        }
        if (element >= 0 && kinds.indexOf(Kind.DOCTYPE) > element) {
            throw violation("Can't insert a doctype before the root element.");
        }
    }

    private static DomError violation(String message) {
        return new DomError("HierarchyRequestError", message);
    }
}

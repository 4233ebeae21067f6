package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.events.Focus;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.js.Obj;

/** The mutation algorithms (DOM, 4.2.3), with HTML's steps for scripts and iframes. */
public final class Mutations {
    private Mutations() {}

    public static void append(Node parent, Node node) {
        insertBefore(parent, node, null);
    }

    /** The standard's "pre-insert". */
    public static void insertBefore(Node parent, Node node, @Nullable Node child) {
        checkInsertion(parent, node, null);
        if (child != null && !parent.equals(child.parent())) {
            throw new DomError(
                    "NotFoundError",
                    "The node before which the new node is to be inserted is not a child of this node.");
        }
        Node reference = node.equals(child) ? node.sibling(1) : child;
        splice(parent, take(node), reference, List.of());
    }

    public static void replace(Node parent, Node node, Node child) {
        checkInsertion(parent, node, child);
        if (!parent.equals(child.parent())) {
            throw new DomError("NotFoundError", "The node to be replaced is not a child of this node.");
        }
        Node next = child.sibling(1);
        Node reference = node.equals(next) ? node.sibling(1) : next;
        List<Node> added = take(node);
        splice(parent, added, reference, child.parent() == null ? List.of() : List.of(child));
    }

    public static void replaceAll(Node parent, @Nullable Node node) {
        if (node != null) {
            checkInsertion(parent, node, null);
        }
        List<Node> added = node == null ? List.of() : take(node);
        splice(parent, added, null, parent.children());
    }

    /** The standard's "string replace all". */
    public static void replaceAll(Node parent, String text) {
        replaceAll(parent, text.isEmpty() ? null : Nodes.text(parent, text));
    }

    public static void remove(Node node) {
        Node parent = node.parent();
        if (parent != null) {
            splice(parent, List.of(), node.sibling(1), List.of(node));
        }
    }

    /** The standard's "replace data", for all of it. */
    public static void setData(Node node, String data) {
        MutationObservers.queue(Mutation.ofData(node));
        node.edit().data = data;
        Screen.noteChange(node);
        Node parent = node.parent();
        if (parent != null) {
            mayStartScript(parent);
        }
    }

    static void mayStartScript(Node node) {
        if (node.is("script")
                && !node.has(Mark.PARSER_INSERTED)
                && !node.has(Mark.ALREADY_STARTED)
                && node.isConnected()) {
            DomHost.of(node.vm()).scriptConnected(node.object());
        }
    }

    /** Takes a node, or the children of a fragment, from where they are. */
    private static List<Node> take(Node node) {
        if (node.kind() != Kind.FRAGMENT) {
            remove(node);
            return List.of(node);
        }
        List<Node> children = node.children();
        splice(node, List.of(), null, children);
        return children;
    }

    /** Removes some children and puts others before a reference, as one mutation record. */
    private static void splice(Node parent, List<Node> added, @Nullable Node reference, List<Node> removed) {
        if (added.isEmpty() && removed.isEmpty()) {
            return;
        }
        boolean connected = parent.isConnected();
        for (Node node : removed) {
            detach(parent, node, connected);
        }
        List<Obj> children = parent.edit().children;
        int index = reference == null ? children.size() : children.indexOf(reference.object());
        children.addAll(index, Node.objects(added));
        for (Node node : added) {
            node.edit().parent = parent.object();
            adopt(node, parent.document());
        }
        MutationObservers.queue(Mutation.ofChildren(parent, added, removed, parent.child(index - 1), reference));
        Screen.noteChange(parent);
        Selects.childrenChanged(parent, added);
        if (connected) {
            mayStartScript(parent);
            connect(added);
        }
    }

    private static void detach(Node parent, Node node, boolean connected) {
        parent.edit().children.remove(node.object());
        node.edit().parent = null;
        MutationObservers.followRemoved(parent, node);
        for (Node gone : connected ? node.subtree() : List.<Node>of()) {
            Restyle.forget(gone);
            Focus.forget(gone);
            if (gone.is("iframe")) {
                DomHost.of(gone.vm()).frameRemoved(gone.object());
            }
        }
    }

    private static void adopt(Node root, Node document) {
        for (Node node : root.document().equals(document) ? List.<Node>of() : root.subtree()) {
            node.edit().document = document.object();
        }
    }

    /** The post-connection steps. A script may change the tree, so the nodes are listed first. */
    private static void connect(List<Node> added) {
        List<Node> nodes = new ArrayList<>();
        for (Node root : added) {
            nodes.addAll(root.subtree());
        }
        for (Node node : nodes) {
            mayStartScript(node);
            if (node.is("iframe") && node.isConnected()) {
                DomHost.of(node.vm()).frameConnected(node.object());
            }
        }
    }

    /** The standard's "ensure pre-insert validity", in Chromium's words. */
    private static void checkInsertion(Node parent, Node node, @Nullable Node replaced) {
        if (!parent.kind().isParent()) {
            throw hierarchy("This node type does not support this method.");
        }
        if (node.contains(parent)) {
            throw hierarchy("The new child element contains the parent.");
        }
        boolean inDocument = parent.kind() == Kind.DOCUMENT;
        int elements = 0;
        for (Node each : node.kind() == Kind.FRAGMENT ? node.children() : List.of(node)) {
            if (each.kind() == Kind.DOCUMENT || each.kind() == (inDocument ? Kind.TEXT : Kind.DOCTYPE)) {
                throw hierarchy("Nodes of type '" + each.nodeName() + "' may not be inserted inside nodes of type '"
                        + parent.nodeName() + "'.");
            }
            elements += each.isElement() ? 1 : 0;
        }
        if (inDocument) {
            List<Node> staying = parent.childElements();
            staying.remove(replaced);
            if (elements + staying.size() > 1) {
                throw hierarchy("Only one element on document allowed.");
            }
        }
    }

    private static DomError hierarchy(String message) {
        return new DomError("HierarchyRequestError", message);
    }
}

package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.browser.dom.events.Focus;
import org.loopspec.browser.dom.loading.Subresources;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.browser.dom.style.Restyle;
import org.loopspec.browser.dom.traversal.NodeIterator;
import org.loopspec.js.Obj;

/** The mutation algorithms (DOM, 4.2.3), with HTML's steps for scripts and iframes. */
public final class Mutations {
    private Mutations() {}

    public static void append(Node parent, Node node) {
        insertBefore(parent, node, null);
    }

    /** The standard's "pre-insert". */
    public static void insertBefore(Node parent, Node node, @Nullable Node child) {
        Hierarchy.checkInsertion(parent, node, child);
        Node reference = node.equals(child) ? node.sibling(1) : child;
        splice(parent, take(node), reference, List.of());
    }

    public static void replace(Node parent, Node node, Node child) {
        Hierarchy.checkReplacement(parent, node, child);
        Node next = child.sibling(1);
        Node reference = node.equals(next) ? node.sibling(1) : next;
        List<Node> added = take(node);
        splice(parent, added, reference, child.parent() == null ? List.of() : List.of(child));
    }

    public static void replaceAll(Node parent, @Nullable Node node) {
        if (node != null) {
            Hierarchy.checkInsertion(parent, node, null);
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

    /** The standard's {@code normalize()}: joins neighbouring texts, and drops empty ones. */
    public static void normalize(Node root) {
        for (Node text : root.subtree()) {
            if (text.kind() != Kind.TEXT || text.equals(root) || text.parent() == null) {
                continue;
            }
            if (text.data().isEmpty()) {
                remove(text);
            }
            for (Node next = text.sibling(1); next != null && next.kind() == Kind.TEXT; next = text.sibling(1)) {
                if (!next.data().isEmpty()) {
                    setData(text, text.data() + next.data());
                }
                remove(next);
            }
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
                && node.isInPage()) {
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
        for (Node node : connected ? withDescendants(added) : List.<Node>of()) {
            CustomElements.connected(node);
        }
        SlotAssignment.childrenChanged(parent, removed);
        MutationObservers.queue(Mutation.ofChildren(parent, added, removed, parent.child(index - 1), reference));
        Screen.noteChange(parent);
        Selects.childrenChanged(parent, added);
        if (connected) {
            mayStartScript(parent);
            connect(added);
        }
    }

    private static void detach(Node parent, Node node, boolean connected) {
        NodeIterator.willRemove(node);
        parent.edit().children.remove(node.object());
        node.edit().parent = null;
        MutationObservers.followRemoved(parent, node);
        for (Node gone : connected ? Shadow.subtree(node) : List.<Node>of()) {
            CustomElements.disconnected(gone);
            Restyle.forget(gone);
            Focus.forget(gone);
            if (gone.is("iframe")) {
                DomHost.of(gone.vm()).frameRemoved(gone.object());
            }
        }
    }

    /** The standard's "adopt". */
    public static void adopt(Node root, Node document) {
        Node old = root.document();
        for (Node node : old.equals(document) ? List.<Node>of() : Shadow.subtree(root)) {
            node.edit().document = document.object();
            AttributeNodes.made(node).forEach(attribute -> adopt(attribute, document));
            CustomElements.adopted(node, old, document);
            if (node.is("template")) {
                adopt(Nodes.contents(node), Nodes.templateOwner(document));
            }
            Subresources.adopted(node);
        }
    }

    private static List<Node> withDescendants(List<Node> roots) {
        List<Node> nodes = new ArrayList<>();
        for (Node root : roots) {
            nodes.addAll(Shadow.subtree(root));
        }
        return nodes;
    }

    /** The post-connection steps. A script may change the tree, so the nodes are listed first. */
    private static void connect(List<Node> added) {
        for (Node node : withDescendants(added)) {
            Subresources.connected(node);
            mayStartScript(node);
            if (node.is("iframe") && node.isInPage()) {
                DomHost.of(node.vm()).frameConnected(node.object());
            }
        }
    }
}

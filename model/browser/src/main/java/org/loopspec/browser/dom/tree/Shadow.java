package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.custom.CustomElements;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** What makes a fragment a shadow root (DOM, 4.8), and the walks that cross shadow boundaries. */
public record Shadow(Obj host, boolean isOpen, boolean delegatesFocus) implements Traceable {
    private static final String ROOT = "shadow root";
    private static final List<String> HOSTS =
            Tokens.split("article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span");

    /** The standard's "attach a shadow root". */
    public static Node attach(Node host, boolean isOpen, boolean delegatesFocus) {
        if (host.has(Mark.FOREIGN) || !(HOSTS.contains(host.name()) || CustomElements.isValidName(host.name()))) {
            throw new DomError("NotSupportedError", "This element does not support attachShadow");
        }
        if (rootOf(host) != null) {
            throw new DomError(
                    "NotSupportedError", "Shadow root cannot be created on a host which already hosts a shadow tree.");
        }
        Node root = Nodes.fragment(host, "ShadowRoot");
        root.setPart(new Shadow(host.object(), isOpen, delegatesFocus));
        host.setCompanion(ROOT, root.object());
        Screen.noteChange(host);
        return root;
    }

    /** A host's shadow root, open or closed. */
    public static @Nullable Node rootOf(Node host) {
        return Node.of(host.vm(), host.companion(ROOT));
    }

    /** Null unless the node is a shadow root. */
    public static @Nullable Node hostOf(Node root) {
        Shadow shadow = root.part(Shadow.class);
        return shadow == null ? null : new Node(root.vm(), shadow.host);
    }

    public static boolean isClosed(Node root) {
        Shadow shadow = root.part(Shadow.class);
        return shadow != null && !shadow.isOpen;
    }

    /** The standard's "shadow-including root". */
    public static Node outermostRoot(Node node) {
        Node root = node.root();
        for (Node host = hostOf(root); host != null; host = hostOf(root)) {
            root = host.root();
        }
        return root;
    }

    /** Whether a node is the other, or an ancestor of it or of one of its hosts. */
    public static boolean includes(Node outer, Node inner) {
        Node node = inner;
        while (node != null && !outer.contains(node)) {
            node = hostOf(node.root());
        }
        return node != null;
    }

    /** A node and its descendants, with those of shadow trees, in shadow-including tree order. */
    public static List<Node> subtree(Node top) {
        List<Node> nodes = new ArrayList<>();
        for (Node node : top.subtree()) {
            nodes.add(node);
            Node root = rootOf(node);
            if (root != null) {
                nodes.addAll(subtree(root));
            }
        }
        return nodes;
    }

    /** The elements of {@link #subtree}. */
    public static List<Node> elements(Node top) {
        List<Node> nodes = subtree(top);
        nodes.removeIf(node -> !node.isElement());
        return nodes;
    }

    /** The parent in the tree that is rendered; null for a host's child that no slot takes. */
    public static @Nullable Node flatParent(Node node) {
        Node parent = node.parent();
        if (parent == null) {
            return null;
        }
        return rootOf(parent) != null ? SlotAssignment.slotOf(node) : requireNonNullElse(hostOf(parent), parent);
    }

    /** The first of a node and its ancestors in the tree that is rendered to pass a test. */
    public static @Nullable Node closestRendered(Node start, Predicate<Node> test) {
        Node node = start;
        while (node != null && !test.test(node)) {
            node = flatParent(node);
        }
        return node;
    }

    /** A node as a viewer knows it: by its host, if it is in a shadow tree that the viewer is outside. */
    public static Node retarget(Node node, @Nullable Node viewer) {
        Node root = node.root();
        Node host = hostOf(root);
        return host == null || (viewer != null && includes(root, viewer)) ? node : retarget(host, viewer);
    }

    /** The standard's "closed-shadow-hidden". */
    static boolean isHiddenFrom(Node node, @Nullable Node viewer) {
        Node root = node.root();
        Node host = hostOf(root);
        return host != null
                && (viewer == null || !includes(root, viewer))
                && (isClosed(root) || isHiddenFrom(host, viewer));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(host);
        tracer.flag(isOpen);
        tracer.flag(delegatesFocus);
    }
}

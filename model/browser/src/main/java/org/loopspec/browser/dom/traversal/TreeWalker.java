package org.loopspec.browser.dom.traversal;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;

/** The slots of a {@code TreeWalker} (DOM, 6.2). Each move finds the next current node. A direction is 1 or -1. */
public record TreeWalker(NodeFilter filter, Obj current) implements Traverser {
    public @Nullable Node parent(Vm vm, Obj self) {
        Node node = new Node(vm, current);
        while (node != null && !filter.isRoot(node)) {
            node = node.parent();
            if (node != null && filter.test(self, node) == NodeFilter.ACCEPT) {
                return node;
            }
        }
        return null;
    }

    /** The standard's "traverse children". */
    public @Nullable Node child(Vm vm, Obj self, int direction) {
        Node node = edge(new Node(vm, current), direction);
        while (node != null) {
            int verdict = filter.test(self, node);
            if (verdict == NodeFilter.ACCEPT) {
                return node;
            }
            Node inside = verdict == NodeFilter.SKIP ? edge(node, direction) : null;
            node = inside != null ? inside : beside(node, direction);
        }
        return null;
    }

    /** The sibling of a node or of its nearest ancestor that has one, below the current node. */
    private @Nullable Node beside(Node start, int direction) {
        Node node = start;
        while (node.sibling(direction) == null) {
            node = node.parent();
            if (node == null || filter.isRoot(node) || node.object().equals(current)) {
                return null;
            }
        }
        return node.sibling(direction);
    }

    /** The standard's "traverse siblings". */
    public @Nullable Node sibling(Vm vm, Obj self, int direction) {
        Node node = new Node(vm, current);
        while (!filter.isRoot(node)) {
            for (Node next = node.sibling(direction); next != null; ) {
                node = next;
                int verdict = filter.test(self, node);
                if (verdict == NodeFilter.ACCEPT) {
                    return node;
                }
                Node inside = verdict == NodeFilter.REJECT ? null : edge(node, direction);
                next = inside != null ? inside : node.sibling(direction);
            }
            node = node.parent();
            if (node == null || filter.isRoot(node) || filter.test(self, node) == NodeFilter.ACCEPT) {
                return null;
            }
        }
        return null;
    }

    public @Nullable Node next(Vm vm, Obj self) {
        Node node = new Node(vm, current);
        int verdict = NodeFilter.ACCEPT;
        do {
            Node inside = verdict == NodeFilter.REJECT ? null : node.child(0);
            node = inside != null ? inside : filter.after(node);
            if (node == null) {
                return null;
            }
            verdict = filter.test(self, node);
        } while (verdict != NodeFilter.ACCEPT);
        return node;
    }

    public @Nullable Node previous(Vm vm, Obj self) {
        Node node = new Node(vm, current);
        while (!filter.isRoot(node)) {
            Node sibling = node.sibling(-1);
            node = sibling != null ? sibling : node.parent();
            if (node == null) {
                return null;
            }
            int verdict = filter.test(self, node);
            while (sibling != null && verdict != NodeFilter.REJECT && node.childCount() > 0) {
                node = requireNonNull(edge(node, -1));
                verdict = filter.test(self, node);
            }
            if (verdict == NodeFilter.ACCEPT) {
                return node;
            }
        }
        return null;
    }

    /** The child that a walk in this direction meets first. */
    private static @Nullable Node edge(Node parent, int direction) {
        return parent.child(direction > 0 ? 0 : parent.childCount() - 1);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.item(filter);
        tracer.value(current);
    }
}

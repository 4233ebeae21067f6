package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** Which of a host's children each {@code <slot>} of its shadow tree shows (DOM, 4.2.2). */
public final class SlotAssignment {
    /** A slot's assigned nodes. */
    private record Assigned(List<Obj> nodes) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.values(nodes);
        }
    }

    private SlotAssignment() {}

    /** The standard's "find a slot". */
    public static @Nullable Node slotOf(Node node) {
        Node parent = node.parent();
        Node root = parent == null ? null : Shadow.rootOf(parent);
        if (root == null || !(node.isElement() || node.kind() == Kind.TEXT)) {
            return null;
        }
        String name = node.attributeOrEmpty("slot");
        return root.firstElement(slot -> slot.is("slot") && name.equals(slot.attributeOrEmpty("name")));
    }

    /** The standard's "find slottables". */
    public static List<Node> assignedTo(Node slot) {
        Node host = Shadow.hostOf(slot.root());
        List<Node> nodes = host == null ? new ArrayList<>() : host.children();
        nodes.removeIf(node -> !slot.equals(slotOf(node)));
        return nodes;
    }

    /** The standard's "find flattened slottables". */
    public static List<Node> flattened(Node slot) {
        List<Node> assigned = assignedTo(slot);
        List<Node> shown = new ArrayList<>();
        for (Node node : assigned.isEmpty() && isInShadowTree(slot) ? slot.children() : assigned) {
            if (node.is("slot") && isInShadowTree(node)) {
                shown.addAll(flattened(node));
            } else if (node.isElement() || node.kind() == Kind.TEXT) {
                shown.add(node);
            }
        }
        return shown;
    }

    /** Signals each slot whose content has changed with a parent's children. */
    static void childrenChanged(Node parent, List<Node> removed) {
        reassign(Shadow.rootOf(parent));
        if (isInShadowTree(parent)) {
            if (parent.is("slot") && assignedTo(parent).isEmpty()) {
                MutationObservers.signalSlotChange(parent);
            }
            reassign(parent.root());
            removed.forEach(SlotAssignment::reassign);
        }
    }

    static void attributeChanged(Node element, String name) {
        Node parent = element.parent();
        if (name.equals("slot") && parent != null) {
            reassign(Shadow.rootOf(parent));
        } else if (name.equals("name") && element.is("slot")) {
            reassign(element.root());
        }
    }

    /** The standard's "assign slottables for a tree". */
    private static void reassign(@Nullable Node root) {
        for (Node slot : root == null ? List.<Node>of() : root.subtree()) {
            Assigned old = slot.part(Assigned.class);
            List<Obj> nodes = slot.is("slot") ? Node.objects(assignedTo(slot)) : List.of();
            if (!nodes.equals(old == null ? List.of() : old.nodes)) {
                slot.setPart(new Assigned(nodes));
                MutationObservers.signalSlotChange(slot);
            }
        }
    }

    private static boolean isInShadowTree(Node node) {
        return Shadow.hostOf(node.root()) != null;
    }
}

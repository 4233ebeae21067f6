package org.loopspec.browser.dom.traversal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.api.Interfaces;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of a {@code NodeIterator} (DOM, 6.1), which stands just before or after its reference node. */
public record NodeIterator(NodeFilter filter, Obj reference, boolean isBefore) implements Traverser {
    private static final String ALL = "node iterators";

    public static Obj create(Node root, NodeFilter filter) {
        Vm vm = root.vm();
        Obj iterator =
                vm.newObject(Interfaces.prototype("NodeIterator"), new NodeIterator(filter, root.object(), true));
        vm.append(root.document().companion(ALL, vm::newArray), iterator);
        return iterator;
    }

    /** The standard's "traverse". */
    public @Nullable Node move(Vm vm, Obj self, boolean forwards) {
        Node node = new Node(vm, reference);
        for (boolean passes = isBefore != forwards; ; passes = true) {
            node = !passes ? node : forwards ? following(node) : preceding(node);
            if (node == null) {
                return null;
            }
            if (filter.test(self, node) == NodeFilter.ACCEPT) {
                vm.setSlots(self, new NodeIterator(filter, node.object(), !forwards));
                return node;
            }
        }
    }

    /** The standard's "pre-remove steps", for every iterator of the node's document. */
    public static void willRemove(Node node) {
        Vm vm = node.vm();
        Obj all = node.document().companion(ALL);
        for (Value each : all == null ? new Value[0] : vm.elementsOf(all)) {
            NodeIterator old = vm.require((Obj) each, NodeIterator.class);
            if (node.contains(new Node(vm, old.reference)) && !node.contains(new Node(vm, old.filter.root()))) {
                Node next = old.isBefore ? old.filter.after(node) : null;
                Node reference = next != null ? next : requireNonNull(old.preceding(node));
                vm.setSlots((Obj) each, new NodeIterator(old.filter, reference.object(), next != null));
            }
        }
    }

    private @Nullable Node following(Node node) {
        return node.childCount() > 0 ? node.child(0) : filter.after(node);
    }

    private @Nullable Node preceding(Node node) {
        Node sibling = node.sibling(-1);
        if (filter.isRoot(node) || sibling == null) {
            return filter.isRoot(node) ? null : node.parent();
        }
        List<Node> inside = sibling.subtree();
        return inside.get(inside.size() - 1);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.item(filter);
        tracer.value(reference);
        tracer.flag(isBefore);
    }
}

package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;

/** How two nodes relate (DOM, 4.4). */
public final class Comparison {
    private static final int DISCONNECTED = 1;
    private static final int PRECEDING = 2;
    private static final int FOLLOWING = 4;
    private static final int CONTAINS = 8;
    private static final int CONTAINED_BY = 16;
    private static final int IMPLEMENTATION_SPECIFIC = 32;

    private Comparison() {}

    /** The bits of {@code compareDocumentPosition}, which say where the other node is. */
    public static int position(Node node, Node other) {
        if (node.equals(other)) {
            return 0;
        }
        if (node.kind() == Kind.ATTRIBUTE || other.kind() == Kind.ATTRIBUTE) {
            throw node.vm().notModelled("the position of an attribute");
        }
        if (!node.root().equals(other.root())) {
            return DISCONNECTED
                    | IMPLEMENTATION_SPECIFIC
                    | (precedes(other.root(), node.root()) ? PRECEDING : FOLLOWING);
        }
        if (other.contains(node) || node.contains(other)) {
            return other.contains(node) ? CONTAINS | PRECEDING : CONTAINED_BY | FOLLOWING;
        }
        List<Node> order = node.root().subtree();
        return order.indexOf(other) < order.indexOf(node) ? PRECEDING : FOLLOWING;
    }

    /** Separate trees have an arbitrary but steady order. Here it is that in which they were first compared. */
    private static boolean precedes(Node tree, Node other) {
        Vm vm = tree.vm();
        Node page = new Node(vm, DomHost.of(vm).documentOf(DomHost.of(vm).currentWindow()));
        Obj compared = page.companion("compared trees", vm::newArray);
        for (Node each : List.of(tree, other)) {
            if (!List.of(vm.elementsOf(compared)).contains(each.object())) {
                vm.append(compared, each.object());
            }
        }
        Embedding.of(vm).assumed("one order of separate trees");
        List<Value> order = List.of(vm.elementsOf(compared));
        return order.indexOf(tree.object()) < order.indexOf(other.object());
    }

    /** The standard's "equals". */
    public static boolean areEqual(Node one, Node other) {
        boolean alike = one.kind() == other.kind()
                && one.name().equals(other.name())
                && one.childCount() == other.childCount()
                && contentOf(one).equals(contentOf(other));
        for (int i = 0; alike && i < one.childCount(); i++) {
            alike = areEqual(requireNonNull(one.child(i)), requireNonNull(other.child(i)));
        }
        return alike;
    }

    private static Set<String> contentOf(Node node) {
        Set<String> content = new HashSet<>();
        ExpandedName name = ExpandedName.of(node);
        if (node.kind() == Kind.ATTRIBUTE) {
            return Set.of(name.namespace() + " " + AttributeNodes.value(node));
        }
        content.add(name + " " + Doctype.of(node) + " " + node.data());
        for (String qualified : node.attributes().keySet()) {
            ExpandedName key = Attributes.nameOf(node, qualified);
            content.add(key.namespace() + " " + key.local() + "=" + Attributes.read(node, qualified));
        }
        return content;
    }
}

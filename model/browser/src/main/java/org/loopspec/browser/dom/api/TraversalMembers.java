package org.loopspec.browser.dom.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.traversal.NodeFilter;
import org.loopspec.browser.dom.traversal.NodeIterator;
import org.loopspec.browser.dom.traversal.Traverser;
import org.loopspec.browser.dom.traversal.TreeWalker;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Bool;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** {@code TreeWalker} and {@code NodeIterator} (DOM, 6). */
final class TraversalMembers {
    /** One way to move a tree walker. */
    private interface Move {
        @Nullable
        Node find(TreeWalker walker, Vm vm, Obj self);
    }

    private TraversalMembers() {}

    static void document(Members m) {
        m.method(
                "createTreeWalker",
                1,
                call -> call.vm()
                        .newObject(
                                Interfaces.prototype("TreeWalker"),
                                new TreeWalker(filter(call), call.node(0).object())));
        m.method("createNodeIterator", 1, call -> NodeIterator.create(call.node(0), filter(call)));
    }

    static void walker(Members m) {
        shared(m);
        m.attribute("currentNode", call -> call.self(TreeWalker.class).current(), call -> moveTo(call, call.node(0)));
        move(m, "parentNode", TreeWalker::parent);
        move(m, "firstChild", (walker, vm, self) -> walker.child(vm, self, 1));
        move(m, "lastChild", (walker, vm, self) -> walker.child(vm, self, -1));
        move(m, "nextSibling", (walker, vm, self) -> walker.sibling(vm, self, 1));
        move(m, "previousSibling", (walker, vm, self) -> walker.sibling(vm, self, -1));
        move(m, "nextNode", TreeWalker::next);
        move(m, "previousNode", TreeWalker::previous);
    }

    static void iterator(Members m) {
        shared(m);
        m.attribute("referenceNode", call -> call.self(NodeIterator.class).reference());
        m.attribute(
                "pointerBeforeReferenceNode",
                call -> Bool.of(call.self(NodeIterator.class).isBefore()));
        m.procedure("detach", 0, call -> call.self(NodeIterator.class));
        for (String name : List.of("nextNode", "previousNode")) {
            m.method(name, 0, call -> {
                Obj self = call.receiver(NodeIterator.class);
                return Node.orNull(call.self(NodeIterator.class).move(call.vm(), self, name.equals("nextNode")));
            });
        }
    }

    private static void shared(Members m) {
        m.attribute("root", call -> call.self(Traverser.class).filter().root());
        m.attribute(
                "whatToShow", call -> Num.of(call.self(Traverser.class).filter().whatToShow()));
        m.attribute("filter", call -> call.self(Traverser.class).filter().callback());
    }

    private static void move(Members m, String name, Move move) {
        m.method(name, 0, call -> {
            Node found = move.find(call.self(TreeWalker.class), call.vm(), call.receiver(TreeWalker.class));
            if (found != null) {
                moveTo(call, found);
            }
            return Node.orNull(found);
        });
    }

    private static void moveTo(Call call, Node node) {
        NodeFilter filter = call.self(TreeWalker.class).filter();
        call.vm().setSlots(call.receiver(TreeWalker.class), new TreeWalker(filter, node.object()));
    }

    private static NodeFilter filter(Call call) {
        long shown = call.vm().toUint32(call.get(1).isUndefined() ? Num.of(-1) : call.get(1));
        return new NodeFilter(call.node(0).object(), shown, call.get(2).isNullish() ? Value.NULL : call.get(2));
    }
}

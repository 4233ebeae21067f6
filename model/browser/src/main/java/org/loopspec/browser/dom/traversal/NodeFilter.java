package org.loopspec.browser.dom.traversal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.api.InterfaceTable;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Symbol;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * What a tree walker or a node iterator visits.
 *
 * @param whatToShow a bit for each type of node
 * @param callback a function, an object with {@code acceptNode}, or null
 */
public record NodeFilter(Obj root, long whatToShow, Value callback) implements Traceable {
    static final int ACCEPT = 1;
    static final int REJECT = 2;
    static final int SKIP = 3;

    /** The global of that name. */
    public static final Intrinsic CONSTANTS = Intrinsic.of("NodeFilter", d -> {
        d.function("NodeFilter", 0, (vm, args) -> {
            throw vm.typeError("Illegal constructor");
        });
        List<String> verdicts = List.of("ACCEPT", "REJECT", "SKIP");
        verdicts.forEach(name ->
                d.constant("FILTER_" + name, Num.of(verdicts.indexOf(name) + 1)).enumerable());
        d.constant("SHOW_ALL", Num.of(0xFFFF_FFFFL)).enumerable();
        for (String member : InterfaceTable.constants("Node").keySet()) {
            if (member.endsWith("_NODE")) {
                int bit = 1 << (requireNonNull(InterfaceTable.constants("Node").get(member)) - 1);
                d.constant("SHOW_" + member.replace("_NODE", ""), Num.of(bit)).enumerable();
            }
        }
    });

    /** On a traverser whose filter is running. */
    private static final Symbol ACTIVE = Symbol.hidden("traverser is active");

    /** The standard's "filter". */
    int test(Obj traverser, Node node) {
        Vm vm = node.vm();
        if (vm.hasOwn(traverser, ACTIVE)) {
            throw new DomError("InvalidStateError", "Filter function can't be recursive");
        }
        if ((whatToShow >> (node.kind().nodeType() - 1) & 1) == 0) {
            return SKIP;
        }
        if (callback.isNullish()) {
            return ACCEPT;
        }
        vm.define(traverser, ACTIVE, Value.TRUE);
        try {
            Value verdict = vm.isCallable(callback)
                    ? vm.call(callback, Value.UNDEFINED, node.object())
                    : vm.invoke(callback, "acceptNode", node.object());
            return vm.toInt32(verdict) & 0xFFFF;
        } finally {
            vm.delete(traverser, ACTIVE);
        }
    }

    boolean isRoot(Node node) {
        return node.object().equals(root);
    }

    /** The first node after a node's descendants, within the root. */
    @Nullable
    Node after(Node start) {
        for (Node node = start; node != null && !isRoot(node); node = node.parent()) {
            Node sibling = node.sibling(1);
            if (sibling != null) {
                return sibling;
            }
        }
        return null;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(root);
        tracer.integer(whatToShow);
        tracer.value(callback);
    }
}

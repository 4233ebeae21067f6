package org.loopspec.browser.dom.api;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.js.Args;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** A call of a member, with Web IDL's conversions of its arguments. */
record Call(Vm vm, Args args) {
    Node self() {
        Node node = Node.of(vm, args.thisValue());
        if (node == null) {
            throw vm.typeError("Illegal invocation");
        }
        return node;
    }

    <T extends Slots> T self(Class<T> type) {
        T slots = vm.slots(args.thisValue(), type);
        if (slots == null) {
            throw vm.typeError("Illegal invocation");
        }
        return slots;
    }

    /** The receiver, which must have these slots. */
    Obj receiver(Class<? extends Slots> type) {
        self(type);
        return (Obj) args.thisValue();
    }

    Node currentDocument() {
        DomHost host = DomHost.of(vm);
        return new Node(vm, host.documentOf(host.currentWindow()));
    }

    void requireCount(int count) {
        if (args.count() < count) {
            throw DomError.type(count + (count == 1 ? " argument" : " arguments") + " required, but only "
                    + args.count() + " present.");
        }
    }

    Value get(int position) {
        return args.get(position);
    }

    String text(int position) {
        return vm.toText(get(position));
    }

    String optionalText(int position) {
        return get(position).isUndefined() ? "" : text(position);
    }

    /** Web IDL's LegacyNullToEmptyString. */
    String textOrEmpty(int position) {
        return get(position).equals(Value.NULL) ? "" : text(position);
    }

    boolean flag(int position) {
        return vm.toBoolean(get(position));
    }

    /** A member of a dictionary. */
    Value option(int position, String name) {
        return get(position) instanceof Obj options ? vm.get(options, name) : Value.UNDEFINED;
    }

    Node node(int position) {
        Node node = Node.of(vm, get(position));
        if (node == null) {
            throw wrongType(position, "Node");
        }
        return node;
    }

    @Nullable
    Node optionalNode(int position) {
        return get(position).isNullish() ? null : node(position);
    }

    Node element(int position) {
        Node node = Node.of(vm, get(position));
        if (node == null || !node.isElement()) {
            throw wrongType(position, "Element");
        }
        return node;
    }

    Value function(int position) {
        if (!vm.isCallable(get(position))) {
            throw wrongType(position, "Function");
        }
        return get(position);
    }

    /** The standard's "convert nodes into a node", for all the arguments. */
    Node nodes() {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < args.count(); i++) {
            Node node = Node.of(vm, get(i));
            nodes.add(node == null ? Nodes.text(self(), text(i)) : node);
        }
        if (nodes.size() == 1) {
            return nodes.get(0);
        }
        Node fragment = Nodes.fragment(self());
        nodes.forEach(node -> Mutations.append(fragment, node));
        return fragment;
    }

    private static DomError wrongType(int position, String type) {
        return DomError.type("parameter " + (position + 1) + " is not of type '" + type + "'.");
    }
}

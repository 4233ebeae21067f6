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
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.web.Receiver;

/**
 * A call of a member, with Web IDL's conversions of its arguments. {@link WebIdl} has checked their number and types.
 *
 * @param owner the member's interface
 */
record Call(Vm vm, Args args, String owner) {
    Node self() {
        Node node = Node.of(vm, args.thisValue());
        if (node == null) {
            throw NodeErrors.invalidThis(vm, owner);
        }
        return node;
    }

    <T extends Slots> T self(Class<T> type) {
        return Receiver.slots(vm, args, type, owner);
    }

    /** Gives a new node the prototype of the class that is being constructed. */
    Obj asInstance(Node node) {
        vm.trySetPrototype(node.object(), vm.prototypeFor(args.newTarget(), Interfaces.prototype(owner)));
        return node.object();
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

    Value get(int position) {
        return args.get(position);
    }

    String text(int position) {
        return vm.toText(get(position));
    }

    String optionalText(int position) {
        return get(position).isUndefined() ? "" : text(position);
    }

    @Nullable
    String nullableText(int position) {
        return get(position).isNullish() ? null : text(position);
    }

    /** A namespace, of which the empty one is none. */
    @Nullable
    String namespace(int position) {
        String text = nullableText(position);
        return text == null || text.isEmpty() ? null : text;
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
            throw DomError.type("The provided value is not of type 'Node'.");
        }
        return node;
    }

    @Nullable
    Node optionalNode(int position) {
        return get(position).isNullish() ? null : node(position);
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
}

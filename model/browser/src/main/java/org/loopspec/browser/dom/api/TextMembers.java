package org.loopspec.browser.dom.api;

import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Kind;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.js.Num;
import org.loopspec.js.Str;
import org.loopspec.js.Value;

/** {@code CharacterData} and {@code Text} (DOM, 4.10 and 4.11). */
final class TextMembers {
    private TextMembers() {}

    static void characterData(Members m) {
        m.accessor("data", node -> Str.of(node.data()), call -> Mutations.setData(call.self(), call.textOrEmpty(0)));
        m.getter("length", node -> Num.of(node.data().length()));
        m.procedure("appendData", 1, call -> replace(call, call.self().data().length(), 0, call.text(0)));
        m.procedure("insertData", 2, call -> replace(call, count(call, 0), 0, call.text(1)));
        m.procedure("deleteData", 2, call -> replace(call, count(call, 0), count(call, 1), ""));
        m.procedure("replaceData", 3, call -> replace(call, count(call, 0), count(call, 1), call.text(2)));
        m.method("substringData", 2, call -> {
            String rest = from(call.self(), count(call, 0));
            return Str.of(rest.substring(0, (int) Math.min(rest.length(), count(call, 1))));
        });
        NodeMembers.child(m);
        NodeMembers.elementSiblings(m);
    }

    static void text(Members m) {
        ShadowMembers.slottable(m);
        m.getter("wholeText", TextMembers::wholeText);
        m.method("splitText", 1, call -> {
            long offset = count(call, 0);
            Node rest = Nodes.text(call.self(), from(call.self(), offset));
            Node parent = call.self().parent();
            if (parent != null) {
                Mutations.insertBefore(parent, rest, call.self().sibling(1));
            }
            replace(call, offset, rest.data().length(), "");
            return rest.object();
        });
    }

    private static Value wholeText(Node text) {
        StringBuilder whole = new StringBuilder(text.data());
        for (Node node = text.sibling(-1); node != null && node.kind() == Kind.TEXT; node = node.sibling(-1)) {
            whole.insert(0, node.data());
        }
        for (Node node = text.sibling(1); node != null && node.kind() == Kind.TEXT; node = node.sibling(1)) {
            whole.append(node.data());
        }
        return Str.of(whole.toString());
    }

    private static long count(Call call, int position) {
        return call.vm().toUint32(call.get(position));
    }

    private static void replace(Call call, long offset, long count, String text) {
        String rest = from(call.self(), offset);
        String start = call.self().data().substring(0, (int) offset);
        Mutations.setData(call.self(), start + text + rest.substring((int) Math.min(count, rest.length())));
    }

    private static String from(Node node, long offset) {
        if (offset > node.data().length()) {
            throw new DomError(
                    "IndexSizeError",
                    "The offset " + offset + " is greater than the node's length ("
                            + node.data().length() + ").");
        }
        return node.data().substring((int) offset);
    }
}

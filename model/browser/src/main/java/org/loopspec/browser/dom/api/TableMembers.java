package org.loopspec.browser.dom.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.browser.dom.tree.Tokens;
import org.loopspec.js.Obj;

/** The rows and cells of tables (HTML, 4.9). */
final class TableMembers {
    private TableMembers() {}

    /** For a table or one of its sections. */
    static void rows(Members m, boolean isTable) {
        m.getter("rows", node -> NodeLists.live(node, NodeLists.Filter.ROWS, ""));
        m.method("insertRow", 0, call -> {
            List<Node> rows = rowsOf(call.self());
            int index = position(call, rows.size());
            Node parent = rows.isEmpty()
                    ? firstHome(call.self())
                    : requireNonNull(rows.get(Math.min(index, rows.size() - 1)).parent());
            return insert(parent, "tr", index < rows.size() ? rows.get(index) : null);
        });
        m.procedure("deleteRow", 1, call -> delete(call, rowsOf(call.self())));
        if (isTable) {
            m.getter("tBodies", node -> NodeLists.live(node, NodeLists.Filter.CHILD_TAGS, "tbody"));
            for (String name : List.of("tHead", "tFoot")) {
                m.accessor(
                        name,
                        node -> Node.orNull(children(node, Tokens.lowercase(name)).stream()
                                .findFirst()
                                .orElse(null)),
                        call -> {
                            throw call.vm().notModelled("setting " + name);
                        });
            }
        }
    }

    static void cells(Members m) {
        m.getter("cells", node -> NodeLists.live(node, NodeLists.Filter.CHILD_TAGS, "td th"));
        m.method("insertCell", 0, call -> {
            List<Node> cells = children(call.self(), "td th");
            int index = position(call, cells.size());
            return insert(call.self(), "td", index < cells.size() ? cells.get(index) : null);
        });
        m.procedure("deleteCell", 1, call -> delete(call, children(call.self(), "td th")));
    }

    /** Those of the head, then those of the table itself and its bodies, then those of the foot. */
    static List<Node> rowsOf(Node holder) {
        List<Node> rows = new ArrayList<>();
        for (String tags : holder.is("table") ? List.of("thead", "tr tbody", "tfoot") : List.of("tr")) {
            children(holder, tags)
                    .forEach(child -> rows.addAll(child.is("tr") ? List.of(child) : children(child, "tr")));
        }
        return rows;
    }

    static List<Node> children(Node parent, String tags) {
        return parent.childElements().stream()
                .filter(child -> Tokens.split(tags).stream().anyMatch(child::is))
                .toList();
    }

    /** Where the first row goes. */
    private static Node firstHome(Node holder) {
        if (holder.is("table") && children(holder, "tbody").isEmpty()) {
            insert(holder, "tbody", null);
        }
        List<Node> bodies = children(holder, "tbody");
        return holder.is("table") ? bodies.get(bodies.size() - 1) : holder;
    }

    private static Obj insert(Node parent, String tag, @Nullable Node before) {
        Node made = Nodes.element(parent, tag);
        Mutations.insertBefore(parent, made, before);
        return made.object();
    }

    private static void delete(Call call, List<Node> items) {
        int index = position(call, items.size() - 1);
        if (index >= 0) {
            Mutations.remove(items.get(index));
        }
    }

    /** The first argument, where -1 or none means the last position. */
    private static int position(Call call, int last) {
        int index = call.args().count() == 0 ? -1 : call.vm().toInt32(call.get(0));
        if (index < -1 || index > last) {
            throw new DomError("IndexSizeError", "The index provided (" + index + ") is out of range.");
        }
        return index == -1 ? last : index;
    }
}

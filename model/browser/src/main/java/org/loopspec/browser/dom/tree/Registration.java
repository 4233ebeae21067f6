package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/**
 * A registered observer (DOM, 4.3).
 *
 * @param source the node that the program named; on any other, the registration is transient
 * @param types the types of mutation that it hears of
 * @param withOldValue those of them whose old value it wants
 * @param filter the attributes that it hears of, or null for all
 */
public record Registration(
        Obj observer,
        Obj source,
        boolean subtree,
        List<String> types,
        List<String> withOldValue,
        @Nullable List<String> filter)
        implements Traceable {
    private record All(List<Registration> list) implements Traceable {
        @Override
        public void trace(Tracer tracer) {
            tracer.items(list);
        }
    }

    static List<Registration> on(Node node) {
        All all = node.part(All.class);
        return all == null ? List.of() : all.list;
    }

    static void change(Node node, Consumer<List<Registration>> change) {
        List<Registration> list = new ArrayList<>(on(node));
        change.accept(list);
        if (list.isEmpty()) {
            node.removePart(All.class);
        } else {
            node.setPart(new All(list));
        }
    }

    boolean hears(Mutation mutation, Node registeredOn) {
        ExpandedName name = mutation.attribute();
        return (subtree || registeredOn.equals(mutation.target()))
                && types.contains(mutation.type())
                && (filter == null || name == null || (name.namespace() == null && filter.contains(name.local())));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(observer);
        tracer.value(source);
        tracer.flag(subtree);
        tracer.text(List.of(types, withOldValue, String.valueOf(filter)).toString());
    }
}

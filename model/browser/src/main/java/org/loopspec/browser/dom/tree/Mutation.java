package org.loopspec.browser.dom.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.api.Fields;
import org.loopspec.browser.dom.api.Members;
import org.loopspec.browser.dom.api.NodeLists;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Vm;

/**
 * One change, before it is made into a record for each interested observer.
 *
 * @param type "childList", "attributes" or "characterData"
 */
record Mutation(
        String type,
        Node target,
        @Nullable ExpandedName attribute,
        List<Node> added,
        List<Node> removed,
        @Nullable Node previous,
        @Nullable Node next) {
    static Mutation ofChildren(
            Node parent, List<Node> added, List<Node> removed, @Nullable Node previous, @Nullable Node next) {
        return new Mutation("childList", parent, null, added, removed, previous, next);
    }

    /** It must be queued before the change, like {@link #ofData}, for the sake of the old value. */
    static Mutation ofAttribute(Node element, ExpandedName name) {
        return new Mutation("attributes", element, name, List.of(), List.of(), null, null);
    }

    static Mutation ofData(Node node) {
        return new Mutation("characterData", node, null, List.of(), List.of(), null, null);
    }

    Obj toRecord(boolean withOldValue) {
        Vm vm = target.vm();
        String old = !withOldValue
                ? null
                : attribute == null ? target.data() : Attributes.read(target, attribute.qualified());
        return new Fields()
                .with("type", Str.of(type))
                .with("target", target.object())
                .with("addedNodes", NodeLists.fixed(vm, added))
                .with("removedNodes", NodeLists.fixed(vm, removed))
                .with("previousSibling", Node.orNull(previous))
                .with("nextSibling", Node.orNull(next))
                .with("attributeName", Members.orNull(attribute == null ? null : attribute.local()))
                .with("attributeNamespace", Members.orNull(attribute == null ? null : attribute.namespace()))
                .with("oldValue", Members.orNull(old))
                .build(vm, "MutationRecord");
    }
}

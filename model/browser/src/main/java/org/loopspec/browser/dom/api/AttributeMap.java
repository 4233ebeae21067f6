package org.loopspec.browser.dom.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.AttributeNodes;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.DomError;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** An element's {@code attributes}, a {@code NamedNodeMap} (DOM, 4.9.1). */
record AttributeMap(Obj element) implements PlatformObject {
    static Obj of(Node element) {
        return element.companion(
                "attributes",
                () -> element.vm().newObject(Interfaces.prototype("NamedNodeMap"), new AttributeMap(element.object())));
    }

    static void declare(Members m) {
        m.attribute("length", call -> Num.of(owner(call).attributes().size()));
        m.method("item", 1, call -> Node.orNull(item(owner(call), call.vm().toUint32(call.get(0)))));
        lookups(m, "", 1, call -> AttributeMembers.name(owner(call), call.text(0)));
        lookups(m, "NS", 2, call -> Attributes.find(owner(call), call.namespace(0), call.text(1)));
        m.iterable(false);
    }

    private static void lookups(Members m, String suffix, int required, Function<Call, @Nullable String> finder) {
        m.method(
                "getNamedItem" + suffix,
                required,
                call -> Node.orNull(AttributeNodes.of(owner(call), finder.apply(call))));
        m.method("setNamedItem" + suffix, 1, call -> Node.orNull(AttributeNodes.set(owner(call), call.node(0))));
        m.method("removeNamedItem" + suffix, required, call -> {
            Node attribute = AttributeNodes.of(owner(call), finder.apply(call));
            if (attribute == null) {
                throw new DomError("NotFoundError", "No item with that name was found.");
            }
            Attributes.set(owner(call), attribute.nodeName(), null);
            return attribute.object();
        });
    }

    @Override
    public @Nullable Value lookUp(Vm vm, Str name) {
        Node owner = new Node(vm, element);
        Node found = name.arrayIndex() >= 0 ? item(owner, name.arrayIndex()) : AttributeNodes.of(owner, name.text());
        return found == null ? null : found.object();
    }

    @Override
    public List<String> names(Vm vm) {
        Node owner = new Node(vm, element);
        List<String> names =
                new ArrayList<>(PlatformObject.indices(owner.attributes().size()));
        owner.attributes().keySet().stream()
                .filter(name -> name.equals(AttributeMembers.name(owner, name)))
                .forEach(names::add);
        return names;
    }

    @Override
    public boolean listsNames() {
        return false;
    }

    private static @Nullable Node item(Node element, long index) {
        return AttributeNodes.of(
                element,
                element.attributes().keySet().stream().skip(index).findFirst().orElse(null));
    }

    private static Node owner(Call call) {
        return new Node(call.vm(), call.self(AttributeMap.class).element);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(element);
    }
}

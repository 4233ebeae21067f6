package org.loopspec.browser.dom.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.tree.Forms;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Selects;
import org.loopspec.js.Exotic;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of a prototype whose instances have elements as properties, as in {@code form.user} and {@code document.login}. */
public enum NamedMembers implements Exotic {
    FORM,
    SELECT,
    DOCUMENT;

    @Override
    public Value get(Vm vm, Obj self, Key key, Value receiver) {
        Node node = Node.of(vm, receiver);
        boolean looks = node != null && key instanceof Str && (this == FORM || !Ordinary.has(vm, self, key));
        Node found = node != null && looks ? find(node, key) : null;
        if (found != null && found.is("iframe")) {
            return DomHost.of(vm).contentWindow(found.object());
        }
        return found == null ? Ordinary.get(vm, self, key, receiver) : found.object();
    }

    /** The slots of an object that has just these properties of one node, for the scope of a handler attribute. */
    private record Scope(NamedMembers kind, Obj node) implements PlatformObject {
        @Override
        public @Nullable Value lookUp(Vm vm, Str name) {
            return kind.find(new Node(vm, node), name) == null ? null : vm.get(node, name);
        }

        @Override
        public List<String> names(Vm vm) {
            return List.of();
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(kind);
            tracer.value(node);
        }
    }

    /** A document or a form, and then its named elements. */
    public List<Obj> scopesOf(Node node) {
        return List.of(node.object(), node.vm().create(null, new Scope(this, node.object())));
    }

    private @Nullable Node find(Node node, Key key) {
        String name = key.toString();
        List<Node> elements = switch (this) {
            case FORM -> Forms.controls(node);
            case SELECT -> Selects.options(node);
            case DOCUMENT ->
                node.elements(
                        each -> each.name().matches("form|img|iframe|embed") && name.equals(each.attribute("name")));
        };
        if (key.arrayIndex() >= 0) {
            return key.arrayIndex() < elements.size() ? elements.get((int) key.arrayIndex()) : null;
        }
        return this == SELECT ? null : Forms.named(elements, name);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(this);
    }
}

package org.loopspec.browser.dom.tree;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.events.Activation;
import org.loopspec.browser.dom.loading.Subresources;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Named;
import org.loopspec.runtime.web.events.EventState;
import org.loopspec.runtime.web.events.Listener;
import org.loopspec.runtime.web.events.TargetBehaviour;

/** The slots of a node. They are read and changed through {@link Node}. */
final class NodeSlots implements Slots, TargetBehaviour, Named {
    final Kind kind;
    final String name;
    final List<Obj> children = new ArrayList<>();
    final Map<String, String> attributes = new LinkedHashMap<>();
    final EnumSet<Mark> marks = EnumSet.noneOf(Mark.class);
    final Map<String, Traceable> parts = new TreeMap<>();
    final Map<String, Obj> companions = new TreeMap<>();

    /** Null for a document. */
    @Nullable
    Obj document;

    @Nullable
    Obj parent;

    String data = "";

    /** The children that are elements, once asked for, so that a loop over a live list is not quadratic. */
    @Untraced("it is worked out from the children")
    @Nullable
    List<Obj> elementChildren;

    NodeSlots(Kind kind, String name, @Nullable Obj document) {
        this.kind = kind;
        this.name = name;
        this.document = document;
    }

    @Override
    public String label(Vm vm, Obj self) {
        Node node = new Node(vm, self);
        return node.isElement() ? node.label() : kind == Kind.DOCUMENT ? "the document" : "";
    }

    @Override
    public @Nullable Obj parent(Vm vm, Obj self, Obj event, Obj origin) {
        Node node = new Node(vm, self);
        if (kind == Kind.DOCUMENT) {
            Page page = Page.of(node);
            return page.isShown() && !EventState.of(vm, event).type().equals("load") ? page.window() : null;
        }
        Node host = Shadow.hostOf(node);
        if (host != null) {
            boolean stays = !EventState.of(vm, event).is(EventState.Flag.COMPOSED)
                    && new Node(vm, origin).root().equals(node);
            return stays ? null : host.object();
        }
        Node slot = SlotAssignment.slotOf(node);
        return slot == null ? parent : slot.object();
    }

    @Override
    public String name(Vm vm, Obj self) {
        return kind == Kind.ELEMENT ? new Node(vm, self).label() : "";
    }

    @Override
    public Obj retarget(Vm vm, Obj self, @Nullable Obj viewer) {
        return Shadow.retarget(new Node(vm, self), Node.of(vm, viewer)).object();
    }

    @Override
    public boolean isHiddenFrom(Vm vm, Obj self, @Nullable Obj viewer) {
        return Shadow.isHiddenFrom(new Node(vm, self), Node.of(vm, viewer));
    }

    @Override
    public boolean isActivatedBy(Vm vm, Obj self, Obj event) {
        return Activation.applies(new Node(vm, self), event);
    }

    @Override
    public Value preActivate(Vm vm, Obj self) {
        return Activation.prepare(new Node(vm, self));
    }

    @Override
    public void activate(Vm vm, Obj self, Obj event) {
        Activation.afterDispatch(new Node(vm, self), event);
    }

    @Override
    public void cancelActivation(Vm vm, Obj self, Value saved) {
        Activation.cancel(new Node(vm, self), saved);
    }

    @Override
    public void listenerAdded(Vm vm, Obj self, Listener listener) {
        Subresources.listenerAdded(new Node(vm, self), listener);
    }

    @Override
    public NodeSlots copy() {
        NodeSlots copy = new NodeSlots(kind, name, document);
        copy.children.addAll(children);
        copy.attributes.putAll(attributes);
        copy.marks.addAll(marks);
        copy.parts.putAll(parts);
        copy.companions.putAll(companions);
        copy.parent = parent;
        copy.data = data;
        return copy;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.constant(kind);
        tracer.text(name);
        tracer.text(data);
        tracer.value(document);
        tracer.value(parent);
        tracer.values(children);
        tracer.integer(attributes.size());
        attributes.forEach((key, value) -> {
            tracer.text(key);
            tracer.text(value);
        });
        tracer.integer(marks.size());
        marks.forEach(tracer::constant);
        tracer.items(parts.values());
        companions.keySet().forEach(tracer::text);
        tracer.values(companions.values());
    }
}

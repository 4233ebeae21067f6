package org.loopspec.browser.dom.custom;

import java.util.Deque;
import org.loopspec.browser.dom.DomHost;
import org.loopspec.browser.dom.events.Series;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.Steps;

/** The reaction that makes an existing element custom (HTML, 4.13.5). */
record Upgrade(Obj element, Obj definition) implements Steps {
    /** An entry of a definition's construction stack. */
    static final class UnderWay {
        final Upgrade upgrade;

        /** Whether the constructor has called {@code super()}. */
        boolean isConstructed;

        UnderWay(Upgrade upgrade) {
            this.upgrade = upgrade;
        }
    }

    @Override
    public Steps advance(Vm vm) {
        Node node = new Node(vm, element);
        if (node.part(CustomState.class) == null) {
            node.setPart(new CustomState(definition, false));
            node.attributes()
                    .forEach((name, value) ->
                            CustomElements.enqueueAttributeChange(node, Attributes.nameOf(node, name), null, value));
            if (node.isConnected()) {
                CustomElements.enqueue(node, "connectedCallback");
            }
            construct(node);
        }
        return Series.DONE;
    }

    private void construct(Node node) {
        Vm vm = node.vm();
        Deque<UnderWay> upgrades = DomHost.of(vm).reactions().upgrades;
        upgrades.push(new UnderWay(this));
        try {
            if (!vm.construct(vm.require(definition, Definition.class).constructor())
                    .equals(element)) {
                throw vm.typeError(
                        "custom element constructors must call super() first and must not return a different object");
            }
            node.setPart(new CustomState(definition, true));
            Screen.noteChange(node);
        } catch (Thrown thrown) {
            Reactions.drop(node);
            Embedding.of(vm).reportException(thrown.value());
        } finally {
            upgrades.pop();
        }
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(element);
        tracer.value(definition);
    }
}

package org.loopspec.browser.dom.events;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;

/** Work that is planned only when its turn comes, because the callbacks before it may change what is to be done. */
public record Deferred(Plan plan, Obj node) implements Steps {
    /** A constant that says how the work is planned. */
    public interface Plan {
        String name();

        Steps plan(Node node);
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        return plan.plan(new Node(vm, node)).advance(vm);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(plan.name());
        tracer.value(node);
    }
}

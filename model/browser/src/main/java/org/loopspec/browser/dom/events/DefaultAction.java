package org.loopspec.browser.dom.events;

import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.js.Obj;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.runtime.web.Steps;
import org.loopspec.runtime.web.events.Dispatch;
import org.loopspec.runtime.web.events.Firing;

/** What follows an event unless a listener canceled it. */
record DefaultAction(Obj event, Steps action) implements Steps {
    static Steps after(Node target, Obj event, Steps action) {
        return Series.of(Firing.of(target.object(), event), new DefaultAction(event, action));
    }

    @Override
    public @Nullable Steps advance(Vm vm) {
        return Dispatch.isCanceled(vm, event) ? null : action.advance(vm);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(event);
        tracer.item(action);
    }
}

package org.loopspec.browser.dom.events;

import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Thrown;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.web.Steps;

/** The call of an observer's callback with its entries. */
public record ObserverCall(Value callback, Obj observer, List<Obj> entries) implements Steps {
    @Override
    public Steps advance(Vm vm) {
        try {
            vm.call(callback, observer, vm.newArray(entries), observer);
        } catch (Thrown thrown) {
            Embedding.of(vm).reportException(thrown.value());
        }
        return Series.DONE;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(callback);
        tracer.value(observer);
        tracer.values(entries);
    }
}

package org.loopspec.js.builtins.collection;

import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;

/** The slots of a WeakRef. */
public record WeakRefSlots(Value target) implements Slots {
    @Override
    public void trace(Tracer tracer) {
        tracer.value(target);
    }
}

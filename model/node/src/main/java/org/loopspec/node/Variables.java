package org.loopspec.node;

import org.loopspec.js.Exotic;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of {@code process.env}, which turns every value into a string. */
record Variables() implements Exotic {
    static final Intrinsic OBJECT = Intrinsic.of("process.env", d -> d.slots(new Variables()));

    @Override
    public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        return Ordinary.set(vm, self, key, self.equals(receiver) ? vm.toStr(value) : value, receiver);
    }

    @Override
    public void trace(Tracer tracer) {}
}

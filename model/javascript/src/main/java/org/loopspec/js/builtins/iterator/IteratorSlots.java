package org.loopspec.js.builtins.iterator;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** The slots of a built-in iterator. */
public interface IteratorSlots extends Slots {
    /** Moves the iterator that has these slots on, and gives the value passed, or null at the end. */
    @Nullable
    Value advance(Vm vm, Obj self);
}

package org.loopspec.js.builtins.array;

import org.loopspec.js.Slots;
import org.loopspec.js.Vm;

/** Slots that know their object's length, whatever its {@code length} property says: a typed array's. */
public interface TypedLength extends Slots {
    int length(Vm vm);

    /** The length, or a TypeError that names the method if the elements are gone. */
    long checkedLength(Vm vm, String method);
}

package org.loopspec.runtime.web.clone;

import org.loopspec.js.Obj;
import org.loopspec.js.Vm;

/** The slots of a host's object that can be listed for transfer, such as a port's. */
public interface Transferable {
    /** Detaches the object, and gives the one that the receiver gets. */
    Obj transfer(Vm vm, Obj self);

    /** Whether the object has been transferred or closed, so that it cannot be listed. */
    default boolean isDetached() {
        return false;
    }
}

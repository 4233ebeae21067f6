package org.loopspec.runtime.engine;

import org.loopspec.js.Obj;
import org.loopspec.js.Vm;

/** The slots of a host's object that people know by a name of its own, however the code that uses it is spelled. */
public interface Named {
    /** Such as {@code button#pay}; empty if it has none. */
    String name(Vm vm, Obj self);
}

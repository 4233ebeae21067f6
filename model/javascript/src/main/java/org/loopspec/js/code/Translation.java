package org.loopspec.js.code;

import org.loopspec.js.Activation;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/** A {@link Body} as a method of the JVM, which does what the interpreter's loop would without dispatching. */
public abstract class Translation {
    /** Runs a frame that is at its start or at the head of a loop, until it returns, yields or awaits. */
    public abstract Value run(Vm vm, Activation frame);
}

package org.loopspec.runtime.engine;

import org.loopspec.js.Traceable;
import org.loopspec.js.Vm;

/** What a {@link Task} does: immutable data that can be run. */
public interface Action extends Traceable {
    void run(Vm vm);
}

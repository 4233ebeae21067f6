package org.loopspec.node.socket;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Traceable;
import org.loopspec.js.Vm;
import org.loopspec.node.system.Errno;

/** The callback of a connect, a write or a shutdown. */
public interface Completion extends Traceable {
    void complete(Vm vm, @Nullable Errno failure);
}

package org.loopspec.node.socket;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.Traceable;
import org.loopspec.js.Vm;
import org.loopspec.node.system.Errno;

/** Hears what a handle reads. */
public interface Reader extends Traceable {
    /** The size of the buffer that libuv suggests. */
    int BUFFER_SIZE = 65_536;

    /** Work on bytes that goes on after a drain, and before the handle does anything else. */
    interface Remainder extends Traceable {
        /** Gives what is left after that, or null. */
        @Nullable
        Remainder run(Vm vm);
    }

    /** The most bytes to read at once. */
    default int bufferSize(Vm vm) {
        return BUFFER_SIZE;
    }

    /** Takes bytes, as Latin-1 text. */
    @Nullable
    Remainder read(SocketHandle handle, String bytes);

    /** No more will come: the cause is {@link Errno#EOF} or a failure. */
    void ended(SocketHandle handle, Errno cause);
}

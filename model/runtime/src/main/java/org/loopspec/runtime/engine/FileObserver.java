package org.loopspec.runtime.engine;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.embedding.Observer;

/** Also hears of the system calls of file operations, to explain a race. */
public interface FileObserver extends Observer {
    /** The reply of a call that has opened a file. */
    String OPENED = "opened";

    /** An operation starts that will make its calls on another thread. */
    void operationStarted(Obj operation);

    /**
     * A call is about to be made.
     *
     * @param operation null for a call of the running code itself
     */
    void callBegins(@Nullable Obj operation, String title, List<Path> paths, boolean writes);

    /** The reply tells only whether the call gave the same in another run. */
    void callEnds(String reply);

    /** The program, or the call that is being made, uses a buffer that an operation in flight has. */
    void lentBufferUsed(Obj buffer, boolean writes);
}

package org.loopspec.runtime.engine;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.embedding.Observer;

/** Also hears of the system calls of file operations, to explain a race. */
public interface FileObserver extends Observer {
    /** An operation starts that will make its calls on another thread. */
    void operationStarted(Obj operation);

    /**
     * A call is about to be made.
     *
     * @param operation null for a call of the running code itself
     */
    void callBegins(@Nullable Obj operation, String title, List<Path> paths, boolean writes);

    void callEnds();
}

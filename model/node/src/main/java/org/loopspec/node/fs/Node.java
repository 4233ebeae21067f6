package org.loopspec.node.fs;

import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Untraced;
import org.loopspec.runtime.engine.ProjectFiles;

/** What a path names. */
sealed interface Node extends Traceable {

    @Override
    default void trace(Tracer tracer) {}

    record Missing() implements Node {}

    record Folder() implements Node {}

    /** A file of the project that the program has not yet opened. */
    record Untouched(
            @Untraced("the overlay never holds one") ProjectFiles.Entry.File file) implements Node {}

    /** A file whose {@link Contents} are in the heap, so that they outlive a rename or an unlink. */
    record File(Obj inode) implements Node {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(inode);
        }
    }

    /** The name of a Unix socket, with the handle that was bound to it. */
    record Socket(Obj handle) implements Node {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(handle);
        }
    }

    /** A symbolic link. */
    record Link(String target) implements Node {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(target);
        }
    }
}

package org.loopspec.node.fs;

import java.util.List;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.node.system.Errno;

/** What a system call gave. */
sealed interface Reply extends Traceable {

    @Override
    default void trace(Tracer tracer) {}

    record Done() implements Reply {}

    record Failed(Errno errno) implements Reply {
        @Override
        public void trace(Tracer tracer) {
            tracer.constant(errno);
        }
    }

    /** An {@link OpenFile}, a path, or undefined. */
    record Made(Value value) implements Reply {
        @Override
        public void trace(Tracer tracer) {
            tracer.value(value);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
    record Data(byte[] bytes) implements Reply {
        @Override
        public void trace(Tracer tracer) {
            tracer.bytes(bytes);
        }
    }

    /** It is also the slots of a {@code Stats} or a {@code Dirent}. */
    record Status(boolean isFolder, long size) implements Reply, Slots {
        @Override
        public void trace(Tracer tracer) {
            tracer.integer(isFolder ? -1 : size);
        }
    }

    /** The names in a folder, and which of them are folders. */
    record Listing(List<String> names, List<String> folders) implements Reply {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(String.join("/", names));
            tracer.text(String.join("/", folders));
        }
    }

    /** No call's reply: a trip has called back, and found the operation's signal aborted or not. */
    record Delivered(boolean aborted) implements Reply {
        @Override
        public void trace(Tracer tracer) {
            tracer.flag(aborted);
        }
    }
}

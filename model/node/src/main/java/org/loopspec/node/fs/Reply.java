package org.loopspec.node.fs;

import java.util.Arrays;
import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.FileObserver;

/** What a system call gave. */
sealed interface Reply extends Traceable {

    @Override
    default void trace(Tracer tracer) {}

    /** What tells it from the reply that the same call got in another run. */
    default String summary() {
        if (this instanceof Data data) {
            return Integer.toString(Arrays.hashCode(data.bytes));
        }
        return this instanceof Made made && made.value instanceof Obj ? FileObserver.OPENED : toString();
    }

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

    /** What a path can name, with its bits in a mode and its number in a folder's entry. */
    enum Kind {
        FILE(0100000, 1),
        FOLDER(040000, 2),
        LINK(0120000, 3),
        PIPE(010000, 4),
        SOCKET(0140000, 5);

        final int format;
        final int entryType;

        Kind(int format, int entryType) {
            this.format = format;
            this.entryType = entryType;
        }
    }

    /** It is also the slots of a built-in {@code Stats} or {@code Dirent}. A file has so many names. */
    record Status(Kind kind, long size, int names, Attributes attributes) implements Reply, Slots {
        Status(Kind kind) {
            this(kind, 0, 1, Attributes.UNTOUCHED);
        }

        boolean isFolder() {
            return kind == Kind.FOLDER;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.constant(kind);
            tracer.integer(size);
            tracer.integer(names);
            tracer.item(attributes);
        }
    }

    /** The names in a folder and, if that was asked for, what each is. */
    record Listing(List<String> names, List<Kind> kinds) implements Reply {
        @Override
        public void trace(Tracer tracer) {
            tracer.text(String.join("/", names));
            kinds.forEach(tracer::constant);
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

package org.loopspec.node.fs;

import java.io.ByteArrayOutputStream;
import java.util.Optional;
import java.util.function.Consumer;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.node.lib.buffer.Buffers;

/** The operations that open a file, use it and close it (lib/fs.js, lib/internal/fs/promises.js). */
final class WholeFiles {
    private static final int CHUNK = 512 << 10;
    private static final int CHUNK_OF_UNKNOWN_SIZE = 64 << 10;

    private WholeFiles() {}

    /** Node 26 does a whole small file in one trip. */
    private static boolean isOneJob(Kernel k, Operands o) {
        return k.vm.engine().since(26) && o.file == null && !o.has(Operands.Switch.FLUSH);
    }

    static Value read(Kernel k, Operands o) {
        refuseAborted(k, o);
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        if (isOneJob(k, o)) {
            readAsJob(k, o, all);
        } else {
            using(k, o, o.flags, file -> {
                stopIfAborted(k, o, k.style == Style.PROMISE);
                readRest(k, o, file, k.fstat(file).size(), all);
            });
        }
        return o.encoding == null
                ? Buffers.create(k.vm, all.toByteArray())
                : Str.of(o.encoding.decode(all.toByteArray()));
    }

    /** The job hands a large file back open, to be read in chunks. */
    private static void readAsJob(Kernel k, Operands o, ByteArrayOutputStream all) {
        record Large(Obj file, long size) {}
        Optional<Large> large = k.inOneTrip(() -> {
            Obj file = k.open(o.path, o.flags);
            long size = k.fstat(file).size();
            if (size > CHUNK) {
                return Optional.of(new Large(file, size));
            }
            closing(k, file, unused -> readRest(k, o, file, size, all));
            return Optional.empty();
        });
        large.ifPresent(rest -> closing(k, rest.file, file -> readRest(k, o, file, rest.size, all)));
        stopIfAborted(k, o, true);
    }

    /** It reads as much as the file had when it was measured, or to the end if that was nothing. */
    private static void readRest(Kernel k, Operands o, Obj file, long size, ByteArrayOutputStream all) {
        boolean old = !k.vm.engine().since(20);
        boolean toTheEnd = size == 0 || (old && k.style == Style.PROMISE);
        int chunk = old ? (k.style == Style.PROMISE ? 16384 : 8192) : size == 0 ? CHUNK_OF_UNKNOWN_SIZE : CHUNK;
        while (toTheEnd || all.size() < size) {
            stopIfAborted(k, o, true);
            long wanted = toTheEnd ? chunk : Math.min(chunk, size - all.size());
            byte[] part = k.read(file, wanted, OpenFile.CURRENT);
            all.writeBytes(part);
            if (part.length == 0 || (k.style == Style.PROMISE && !toTheEnd && part.length < wanted)) {
                return;
            }
        }
    }

    static void write(Kernel k, Operands o) {
        refuseAborted(k, o);
        Runnable calls = () -> using(k, o, o.flags, file -> writeAll(k, o, file));
        if (isOneJob(k, o)) {
            k.inOneTrip(() -> {
                calls.run();
                return new Reply.Done();
            });
            stopIfAborted(k, o, true);
        } else {
            calls.run();
        }
    }

    private static void writeAll(Kernel k, Operands o, Obj file) {
        boolean chunked = k.style == Style.PROMISE && !isOneJob(k, o);
        int chunk = chunked ? (k.vm.engine().since(20) ? CHUNK : 16384) : Integer.MAX_VALUE;
        for (long done = 0; done < o.length || (done == 0 && !chunked); done += chunk) {
            stopIfAborted(k, o, true);
            long start = done;
            k.write(file, vm -> o.bytes(vm, start, Math.min(o.length - start, chunk)), OpenFile.CURRENT);
        }
        if (o.has(Operands.Switch.FLUSH)) {
            k.sync("fsync", file);
        }
    }

    /** Node 10's promise form forgets to close the file. */
    static void truncate(Kernel k, Operands o) {
        if (k.style == Style.PROMISE && !k.vm.engine().since(20)) {
            k.ftruncate(k.open(o.path, Flags.UPDATE), o.length);
        } else {
            using(k, o, Flags.UPDATE, file -> k.ftruncate(file, o.length));
        }
    }

    private static void using(Kernel k, Operands o, Flags flags, Consumer<Obj> use) {
        if (o.file == null) {
            closing(k, k.open(o.path, flags), use);
        } else {
            use.accept(o.file);
        }
    }

    /** Not a finally block, which would also run when an operation pauses. */
    static void closing(Kernel k, Obj file, Consumer<Obj> use) {
        try {
            use.accept(file);
        } catch (Failure | Thrown failure) {
            k.close(file);
            throw failure;
        }
        k.close(file);
    }

    private static void refuseAborted(Kernel k, Operands o) {
        if (o.has(Operands.Switch.ABORTED)) {
            throw o.abortion(k.vm);
        }
    }

    private static void stopIfAborted(Kernel k, Operands o, boolean looks) {
        if (looks && k.isAborted()) {
            throw o.abortion(k.vm);
        }
    }
}

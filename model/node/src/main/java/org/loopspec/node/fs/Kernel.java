package org.loopspec.node.fs;

import static org.loopspec.node.fs.Syscall.Access.READS;
import static org.loopspec.node.fs.Syscall.Access.WRITES;
import static org.loopspec.node.fs.Syscall.Access.WRITES_MANY;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.inspect.Bytes;

/**
 * The system calls as an {@link Operation} makes them: one after another, each a trip of its own unless they are
 * bundled. Subclasses say how a call is answered.
 */
abstract class Kernel {
    /** The modes that are asked for by default. */
    static final int FILE_MODE = 0666;

    static final int FOLDER_MODE = 0777;

    /** The calls that act on a link at the end of their path, and not on what it points to. */
    private static final Set<String> ON_LINKS =
            Set.of("lstat", "lchown", "lutime", "mkdir", "mkdtemp", "readlink", "rmdir", "unlink");

    final Vm vm;
    final Style style;
    private boolean bundling;
    private boolean aborted;

    Kernel(Vm vm, Style style) {
        this.vm = vm;
        this.style = style;
    }

    /** Answers a call, which is either a whole trip or one of a bundle. */
    abstract Reply answer(Syscall call, boolean isWholeTrip);

    /** Comes back from the thread pool, and says whether the operation's signal has been aborted. */
    abstract boolean endTrip();

    /** Whether the signal had been aborted when the last trip called back. */
    final boolean isAborted() {
        return aborted;
    }

    /** Makes several calls in one trip. Other threads can still come between them. */
    final <T> T inOneTrip(Supplier<T> calls) {
        if (bundling) {
            return calls.get();
        }
        bundling = true;
        T result;
        try {
            result = calls.get();
        } catch (Failure failure) {
            leavePool();
            throw failure;
        }
        leavePool();
        return result;
    }

    private void leavePool() {
        bundling = false;
        aborted = endTrip();
    }

    final Reply call(Syscall call) {
        boolean isWholeTrip = !bundling;
        return inOneTrip(() -> {
            Reply reply = answer(call, isWholeTrip);
            if (reply instanceof Reply.Failed failed) {
                throw new Failure(failed.errno(), call.name(), call.paths());
            }
            return reply;
        });
    }

    final Reply call(String name, String path, Syscall.Access access, BiFunction<Disk, Path, Reply> effect) {
        return call(new Syscall(
                name,
                List.of(path),
                null,
                access,
                disk -> effect.apply(disk, disk.resolve(path, !ON_LINKS.contains(name)))));
    }

    final Reply call(String name, Obj file, Syscall.Access access, Function<Disk, Reply> effect) {
        return call(new Syscall(name, List.of(), file, access, effect));
    }

    static Value made(Reply reply) {
        return ((Reply.Made) reply).value();
    }

    /** A trip whose calls change nothing, and tell nothing that is not known. */
    final void idle(String name) {
        call(new Syscall(name, List.of(), null, READS, disk -> new Reply.Done()));
    }

    final Obj open(String path, Flags flags) {
        return open(path, flags, FILE_MODE);
    }

    final Obj open(String path, Flags flags, int mode) {
        boolean follows = !flags.has(Flags.O_NOFOLLOW | Flags.O_EXCL);
        Syscall.Access access = flags.has(Flags.O_CREAT | Flags.O_TRUNC) ? WRITES : READS;
        return (Obj) made(call(new Syscall(
                "open",
                List.of(path),
                null,
                access,
                disk -> OpenFile.open(disk, disk.resolve(path, follows), flags, mode))));
    }

    final Reply.Status fstat(Obj file) {
        return (Reply.Status) call("fstat", file, READS, disk -> OpenFile.status(disk, file));
    }

    final byte[] read(Obj file, long length, long position) {
        return ((Reply.Data) call("read", file, READS, disk -> OpenFile.read(disk, file, length, position))).bytes();
    }

    /** Reads into the program's buffer, which is filled when the call is made. Gives the count of bytes. */
    final Value readInto(Obj file, Value view, int offset, long length, long position) {
        return made(call("read", file, READS, disk -> {
            byte[] bytes = ((Reply.Data) OpenFile.read(disk, file, length, position)).bytes();
            Bytes.write(disk.vm, view, offset, bytes);
            return new Reply.Made(Num.of(bytes.length));
        }));
    }

    /** The data may be the program's buffer, so it is asked for only when the call is made. */
    final void write(Obj file, Function<Vm, byte[]> data, long position) {
        call("write", file, WRITES, disk -> OpenFile.write(disk, file, data.apply(disk.vm), position));
    }

    final void ftruncate(Obj file, long length) {
        call("ftruncate", file, WRITES, disk -> OpenFile.truncate(disk, file, length));
    }

    final void sync(String name, Obj file) {
        call(name, file, READS, disk -> OpenFile.sync(disk, file));
    }

    final void close(Obj file) {
        call(new Syscall("close", List.of(), file, Syscall.Access.CLOSES, disk -> OpenFile.close(disk, file)));
    }

    /** {@code stat}, {@code lstat} or {@code access}. */
    final Reply.Status stat(String name, String path) {
        return (Reply.Status) call(name, path, READS, (disk, at) -> disk.inodes.status(at));
    }

    final Value realpath(String name, String path) {
        return made(call(name, path, READS, (disk, at) -> PathCalls.realPath(disk, disk.resolve(path, true))));
    }

    final Reply.Listing scandir(String path, boolean withTypes) {
        return (Reply.Listing) call("scandir", path, READS, (disk, at) -> PathCalls.list(disk, at, withTypes));
    }

    final void mkdir(String path, int mode) {
        call("mkdir", path, WRITES, (disk, at) -> PathCalls.makeFolder(disk, at, mode));
    }

    final Value mkdtemp(String prefix) {
        return made(
                call("mkdtemp", prefix + "XXXXXX", WRITES, (disk, at) -> PathCalls.makeTemporaryFolder(disk, prefix)));
    }

    final void rmdir(String path) {
        call("rmdir", path, WRITES, PathCalls::removeFolder);
    }

    final void unlink(String path) {
        call("unlink", path, WRITES, PathCalls::unlink);
    }

    final int depth(String path) {
        return vm.toInt32(made(
                call("lstat", path, READS, (disk, at) -> new Reply.Made(Num.of(PathCalls.depth(disk, at))))));
    }

    final void removeTree(String path) {
        call("rmdir", path, WRITES_MANY, PathCalls::removeTree);
    }

    final void rename(String from, String to) {
        call(new Syscall(
                "rename",
                List.of(from, to),
                null,
                WRITES,
                disk -> PathCalls.rename(disk, disk.resolve(from, false), disk.resolve(to, false))));
    }

    final void copyfile(String from, String to, boolean exclusive) {
        call(new Syscall(
                "copyfile",
                List.of(from, to),
                null,
                WRITES_MANY,
                disk -> PathCalls.copy(disk, disk.resolve(from, true), disk.resolve(to, true), exclusive)));
    }
}

package org.loopspec.node.fs;

import static org.loopspec.node.fs.Syscall.Access.READS;
import static org.loopspec.node.fs.Syscall.Access.WRITES;

import io.vavr.control.Either;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.node.system.Errno;

/** The names of Unix sockets on the disk. Each call races with trips as any other does, and gives its failure, or null. */
public record SocketFiles(Vm vm) {
    public @Nullable Errno bind(String path, Obj handle) {
        return failureOf(call(
                "bind",
                path,
                WRITES,
                disk -> PathCalls.make(disk, disk.resolve(path, false), new Node.Socket(handle), Kernel.FOLDER_MODE)));
    }

    /** The handle that was bound to a path, or why nothing can connect to it. */
    public Either<Errno, Obj> find(String path) {
        Reply reply = call("connect", path, READS, disk -> {
            Path at = disk.resolve(path, true);
            Node node = disk.existing(at);
            disk.inodes.at(at).require(Attributes.WRITE);
            return node instanceof Node.Socket socket
                    ? new Reply.Made(socket.handle())
                    : new Reply.Failed(Errno.ECONNREFUSED);
        });
        return reply instanceof Reply.Failed failed
                ? Either.left(failed.errno())
                : Either.right((Obj) Kernel.made(reply));
    }

    public @Nullable Errno changePermissions(String path, IntUnaryOperator change) {
        return failureOf(call(
                "chmod",
                path,
                WRITES,
                disk -> disk.inodes.change(
                        disk.resolve(path, true),
                        old -> old.withPermissions(vm, change.applyAsInt(old.permissions())))));
    }

    /** Removes whatever is at the path by now, if it can. */
    public void unlink(String path) {
        call("unlink", path, WRITES, disk -> PathCalls.unlink(disk, disk.resolve(path, false)));
    }

    private Reply call(String name, String path, Syscall.Access access, Function<Disk, Reply> effect) {
        vm.noteHostEffect();
        Syscall call = new Syscall(name, List.of(path), null, access, effect);
        return Races.perform(vm, call, () -> new Label("a socket's " + name, "", Place.HOST), null);
    }

    private static @Nullable Errno failureOf(Reply reply) {
        return reply instanceof Reply.Failed failed ? failed.errno() : null;
    }
}

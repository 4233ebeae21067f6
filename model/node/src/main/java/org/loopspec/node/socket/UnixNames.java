package org.loopspec.node.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vavr.control.Either;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Vm;
import org.loopspec.node.fs.SocketFiles;
import org.loopspec.node.system.Errno;

/**
 * What a Unix socket's handle does by name (src/unix/pipe.c). A name is a path or, if it begins with a NUL, abstract:
 * it is on no disk.
 */
public record UnixNames(Vm vm, SocketHandle handle) {
    private static final Intrinsic ABSTRACT = Intrinsic.of("net.abstractNames", d -> d.inherits(null));

    /** The size of {@code sun_path}. */
    private static final int LONGEST_NAME = 108;

    public @Nullable Errno bind(String name) {
        if (!isValid(name) || handle.state().name != null || handle.state().end != null || handle.isClosing()) {
            return Errno.EINVAL;
        }
        Errno failure = isAbstract(name) ? bindAbstract(name) : new SocketFiles(vm).bind(name, handle.object());
        if (failure == null) {
            handle.edit().name = name;
        }
        // libuv reports a missing folder as Windows does.
        return failure == Errno.EEXIST ? Errno.EADDRINUSE : failure == Errno.ENOENT ? Errno.EACCES : failure;
    }

    private @Nullable Errno bindAbstract(String name) {
        if (vm.has(vm.intrinsic(ABSTRACT), name)) {
            return Errno.EEXIST;
        }
        vm.define(vm.intrinsic(ABSTRACT), name, handle.object());
        return null;
    }

    public @Nullable Errno listen(Acceptor acceptor) {
        if (handle.state().name == null || handle.state().end != null) {
            return Errno.EINVAL;
        }
        handle.connecting().startListening(acceptor);
        return null;
    }

    /** Opens the socket to everyone. libuv 1.52 takes the other permissions away; older ones keep them. */
    public @Nullable Errno permit(int permissions) {
        String name = handle.state().name;
        if (name == null || isAbstract(name)) {
            return name == null ? Errno.EBADF : Errno.ENOENT;
        }
        return new SocketFiles(vm)
                .changePermissions(name, old -> vm.engine().since(22) ? permissions : old | permissions);
    }

    /** The kernel answers at once. The handle hears of a failure in the pending phase, and of success in poll. */
    public @Nullable Errno connect(String name, Completion completion) {
        HandleState state = handle.state();
        if (state.connect != null || state.end != null || state.name != null || handle.isClosing()) {
            throw vm.notModelled("connecting a Unix socket that is in use");
        }
        if (!isValid(name)) {
            return Errno.EINVAL;
        }
        Either<Errno, SocketHandle> server = find(name)
                .map(found -> new SocketHandle(vm, found))
                .filterOrElse(found -> found.state().acceptor != null, deaf -> Errno.ECONNREFUSED);
        handle.edit().connect = completion;
        if (server.isLeft()) {
            handle.edit().delayedError = server.getLeft();
            handle.defer(Visit.Stage.CONNECT);
        } else {
            handle.connecting().join(server.get(), Endpoint.ofUnixSocket(), Endpoint.ofUnixSocket());
            handle.request(Visit.Stage.CONNECT);
        }
        return null;
    }

    private Either<Errno, Obj> find(String name) {
        if (!isAbstract(name)) {
            return new SocketFiles(vm).find(name);
        }
        return vm.get(vm.intrinsic(ABSTRACT), name) instanceof Obj bound
                ? Either.right(bound)
                : Either.left(Errno.ECONNREFUSED);
    }

    /** A handle that closes gives up its name, if it has one. */
    void release() {
        String name = handle.state().name;
        if (name == null) {
            return;
        }
        handle.edit().name = null;
        if (isAbstract(name)) {
            vm.delete(vm.intrinsic(ABSTRACT), name);
        } else {
            new SocketFiles(vm).unlink(name);
        }
    }

    /** Before Node 24 a long name is cut short. */
    private boolean isValid(String name) {
        boolean isTooLong = name.getBytes(UTF_8).length > LONGEST_NAME;
        if (name.indexOf(0, 1) > 0 || (isTooLong && !vm.engine().since(24))) {
            throw vm.notModelled("a socket's name that is too long, or has a NUL inside,");
        }
        return !name.isEmpty() && !isTooLong;
    }

    private static boolean isAbstract(String name) {
        return name.startsWith("\0");
    }
}

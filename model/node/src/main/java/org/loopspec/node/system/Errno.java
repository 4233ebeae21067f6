package org.loopspec.node.system;

import org.jspecify.annotations.Nullable;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Vm;

/** Linux's error numbers, in libuv's words. */
public enum Errno {
    EPERM(1, "operation not permitted"),
    ENOENT(2, "no such file or directory"),
    ENXIO(6, "no such device or address"),
    EBADF(9, "bad file descriptor"),
    EACCES(13, "permission denied"),
    EEXIST(17, "file already exists"),
    ENOTDIR(20, "not a directory"),
    EISDIR(21, "illegal operation on a directory"),
    EINVAL(22, "invalid argument"),
    ESPIPE(29, "invalid seek"),
    EPIPE(32, "broken pipe"),
    ENAMETOOLONG(36, "name too long"),
    ENOTEMPTY(39, "directory not empty"),
    ELOOP(40, "too many symbolic links encountered"),
    EAFNOSUPPORT(97, "address family not supported"),
    EADDRINUSE(98, "address already in use"),
    ECONNRESET(104, "connection reset by peer"),
    EISCONN(106, "socket is already connected"),
    ENOTCONN(107, "socket is not connected"),
    ECONNREFUSED(111, "connection refused"),
    EALREADY(114, "connection already in progress"),
    ECANCELED(125, "operation canceled"),
    EOF(4095, "end of file");

    private final int number;
    private final String description;

    Errno(int number, String description) {
        this.number = number;
        this.description = description;
    }

    /** The status that a binding gives: the negated number, or 0 for no error. */
    public static Num status(@Nullable Errno errno) {
        return Num.of(errno == null ? 0 : -errno.number);
    }

    /** For example "ENOENT: no such file or directory". */
    public String text() {
        return name() + ": " + description;
    }

    /** An error with Node's {@code errno}, {@code code} and {@code syscall}. */
    public Obj error(Vm vm, String syscall, String message) {
        Obj error = vm.newError(ErrorType.ERROR, message);
        vm.define(error, "errno", Num.of(-number));
        vm.define(error, "code", Str.of(name()));
        vm.define(error, "syscall", Str.of(syscall));
        return error;
    }
}

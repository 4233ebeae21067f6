package org.loopspec.node.fs;

import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.js.Vm;
import org.loopspec.node.system.Errno;

/** A system call failed. It is an error of the program's only once the operation lets it out. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Errno errno;
    private final String syscall;
    private final transient List<String> paths;

    Failure(Errno errno) {
        this(errno, "", List.of());
    }

    Failure(Errno errno, String syscall, List<String> paths) {
        super(null, null, false, false);
        this.errno = errno;
        this.syscall = syscall;
        this.paths = paths;
    }

    /** Node's UVException. */
    Obj toError(Vm vm) {
        String where = paths.isEmpty() ? "" : " '" + String.join("' -> '", paths) + "'";
        Obj error = errno.error(vm, syscall, errno.text() + ", " + syscall + where);
        for (int i = 0; i < paths.size(); i++) {
            vm.define(error, i == 0 ? "path" : "dest", Str.of(paths.get(i)));
        }
        return error;
    }
}

package org.loopspec.node.fs;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Property;
import org.loopspec.js.Str;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.node.fs.Operands.Switch;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.errors.NodeErrors;

/** The operations on folders that are more than one plain call. */
final class Folders {
    private Folders() {}

    /**
     * With the option {@code recursive} it goes up until a folder can be made and then down again, and looks at what is
     * in its way. Each call is a trip (MKDirpAsync in src/node_file.cc).
     */
    static List<Value> make(Kernel k, String folder, int mode, boolean recursive) {
        if (!recursive) {
            k.mkdir(folder, mode);
            return List.of();
        }
        List<Value> made = new ArrayList<>();
        Deque<String> wanted = new ArrayDeque<>(List.of(folder));
        while (!wanted.isEmpty()) {
            String path = wanted.pop();
            try {
                k.mkdir(path, mode);
                made.add(Str.of(path));
            } catch (Failure failure) {
                if (failure.errno == Errno.ENOENT && path.lastIndexOf('/') > 0) {
                    wanted.push(path);
                    wanted.push(path.substring(0, path.lastIndexOf('/')));
                } else if (failure.errno != Errno.EEXIST || !isFolder(k, path)) {
                    throw new Failure(failure.errno, "mkdir", List.of(folder));
                }
            }
        }
        return made.isEmpty() || !k.vm.engine().since(20) ? List.of() : made.subList(0, 1);
    }

    private static boolean isFolder(Kernel k, String path) {
        try {
            return k.stat("stat", path).isFolder();
        } catch (Failure failure) {
            throw new Failure(failure.errno, "mkdir", List.of(path));
        }
    }

    static Value read(Kernel k, Operands o) {
        boolean recursive = o.has(Switch.RECURSIVE) && k.vm.engine().since(20);
        if (recursive && k.style != Style.SYNC) {
            throw k.vm.notModelled("the option recursive of an asynchronous readdir");
        }
        List<Value> entries = new ArrayList<>();
        Deque<Path> waiting = new ArrayDeque<>(List.of(Path.of("")));
        while (!waiting.isEmpty()) {
            Path relative = waiting.remove();
            String folder = relative.toString().isEmpty()
                    ? o.path
                    : Path.of(o.path).resolve(relative).normalize().toString();
            Reply.Listing listing = k.scandir(folder, recursive || o.has(Switch.WITH_TYPES));
            for (int i = 0; i < listing.names().size(); i++) {
                String name = listing.names().get(i);
                Reply.Kind kind = listing.kinds().isEmpty()
                        ? Reply.Kind.FILE
                        : listing.kinds().get(i);
                if (recursive && kind == Reply.Kind.LINK) {
                    throw k.vm.notModelled("a link in a recursive readdir");
                }
                entries.add(
                        o.has(Switch.WITH_TYPES)
                                ? FileStatus.dirent(k.vm, folder, name, kind)
                                : Str.of(relative.resolve(name).toString()));
                if (recursive && kind == Reply.Kind.FOLDER) {
                    waiting.add(relative.resolve(name));
                }
            }
        }
        return k.vm.newArray(entries);
    }

    /** The promise form asks the system. The others are written in JavaScript, and look at each name in turn. */
    static Value realPath(Kernel k, Operands o) {
        if (k.style == Style.PROMISE) {
            return k.realpath("realpath", o.path);
        }
        Path path = new Disk(k.vm).locate(o.path);
        Value real = Str.of(path.toString());
        for (int names = 1; names <= path.getNameCount(); names++) {
            real = k.realpath("lstat", "/" + path.subpath(0, names));
            if (!real.equals(Str.of("/" + path.subpath(0, names))) && k.style == Style.CALLBACK) {
                throw k.vm.notModelled("a link in the path of fs.realpath");
            }
        }
        return real;
    }

    /** {@code rm} checks the path, and then lib/internal/fs/rimraf.js looks again and removes it. */
    static void remove(Kernel k, Operands o) {
        Reply.Status status = statusIfAny(k, o.path, o.has(Switch.LENIENT));
        if (status != null && status.isFolder() && !o.has(Switch.RECURSIVE)) {
            throw isFolder(k.vm, o.path);
        }
        status = statusIfAny(k, o.path, true);
        try {
            if (status != null && status.isFolder()) {
                removeFolder(k, o.path);
            } else if (status != null) {
                k.unlink(o.path);
            }
        } catch (Failure failure) {
            allow(failure, Errno.ENOENT);
        }
    }

    /**
     * The entries of a folder are removed side by side, so the trips that must follow each other are those along the
     * deepest path: lstat, rmdir, scandir and rmdir for each level, and lstat and unlink at the bottom.
     */
    private static void removeFolder(Kernel k, String path) {
        try {
            k.rmdir(path);
        } catch (Failure failure) {
            allow(failure, Errno.ENOTEMPTY);
            for (int trips = 4 * k.depth(path) - 2; trips > 0; trips--) {
                k.idle("unlink");
            }
            k.removeTree(path);
        }
    }

    private static Reply.@Nullable Status statusIfAny(Kernel k, String path, boolean mayBeMissing) {
        try {
            return k.stat("lstat", path);
        } catch (Failure failure) {
            if (!mayBeMissing) {
                throw failure;
            }
            allow(failure, Errno.ENOENT);
            return null;
        }
    }

    private static void allow(Failure failure, Errno expected) {
        if (failure.errno != expected) {
            throw failure;
        }
    }

    private static Thrown isFolder(Vm vm, String path) {
        Obj error = NodeErrors.create(
                vm,
                ErrorType.ERROR,
                "ERR_FS_EISDIR",
                "Path is a directory: rm returned EISDIR (is a directory) " + path);
        vm.define(error, "name", Str.of("SystemError"), Property.METHOD);
        vm.define(error, "errno", Num.of(21));
        vm.define(error, "syscall", Str.of("rm"));
        vm.define(error, "path", Str.of(path));
        return vm.thrown(error);
    }
}

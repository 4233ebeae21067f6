package org.loopspec.node.fs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.StandIns;

/** The effects of the system calls that take paths, with Linux's errors. */
final class PathCalls {
    private PathCalls() {}

    static Reply status(Disk disk, Path path, boolean followsLinks) {
        if (!followsLinks) {
            disk.requireNoLink(path);
        }
        Node node = disk.existing(path);
        return new Reply.Status(node instanceof Node.Folder, node instanceof Node.Folder ? 0 : disk.size(path));
    }

    static Reply realPath(Disk disk, Path path) {
        disk.existing(path);
        for (Path above = path; above != null; above = above.getParent()) {
            disk.requireNoLink(above);
        }
        return new Reply.Made(Str.of(path.toString()));
    }

    static Reply list(Disk disk, Path folder, boolean withTypes) {
        List<String> names = names(disk, folder);
        List<String> folders = new ArrayList<>();
        for (String name : withTypes ? names : List.<String>of()) {
            disk.requireNoLink(folder.resolve(name));
            if (disk.at(folder.resolve(name)) instanceof Node.Folder) {
                folders.add(name);
            }
        }
        return new Reply.Listing(names, folders);
    }

    private static List<String> names(Disk disk, Path folder) {
        if (!(disk.existing(folder) instanceof Node.Folder)) {
            throw new Failure(Errno.ENOTDIR);
        }
        return disk.names(folder);
    }

    static Reply makeFolder(Disk disk, Path path) {
        if (!(disk.inFolder(path) instanceof Node.Missing)) {
            throw new Failure(Errno.EEXIST);
        }
        disk.put(path, new Node.Folder());
        return new Reply.Done();
    }

    /** The real suffix is random. This one is the first that is free, so that equal states stay equal. */
    static Reply makeTemporaryFolder(Disk disk, String prefix) {
        for (int serial = 0; ; serial++) {
            String suffix = "Xq7" + Integer.toString(36 * 36 * 10 + serial, 36);
            String name = prefix + suffix;
            if (disk.inFolder(disk.locate(name)) instanceof Node.Missing) {
                disk.put(disk.locate(name), new Node.Folder());
                StandIns.note(disk.vm, suffix, "the name of a temporary folder");
                return new Reply.Made(Str.of(name));
            }
        }
    }

    static Reply removeFolder(Disk disk, Path path) {
        disk.requireNoLink(path);
        if (!names(disk, path).isEmpty()) {
            throw new Failure(Errno.ENOTEMPTY);
        }
        return removeTree(disk, path);
    }

    static Reply removeTree(Disk disk, Path path) {
        disk.put(path, new Node.Missing());
        return new Reply.Done();
    }

    /** The most levels of folders under a path, itself included, that are not empty. */
    static int depth(Disk disk, Path path) {
        int depth = 0;
        for (String name : disk.at(path) instanceof Node.Folder ? disk.names(path) : List.<String>of()) {
            disk.requireNoLink(path.resolve(name));
            depth = Math.max(depth, 1 + depth(disk, path.resolve(name)));
        }
        return depth;
    }

    static Reply unlink(Disk disk, Path path) {
        disk.requireNoLink(path);
        if (disk.existing(path) instanceof Node.Folder) {
            throw new Failure(Errno.EISDIR);
        }
        return removeTree(disk, path);
    }

    static Reply rename(Disk disk, Path from, Path to) {
        boolean isFolder = disk.existing(from) instanceof Node.Folder;
        Node replaced = disk.inFolder(to);
        if (from.equals(to)) {
            return new Reply.Done();
        }
        if (to.startsWith(from)) {
            throw new Failure(Errno.EINVAL);
        }
        if (!isFolder && replaced instanceof Node.Folder) {
            throw new Failure(Errno.EISDIR);
        }
        if (isFolder && !(replaced instanceof Node.Missing)) {
            removeFolder(disk, to);
        }
        move(disk, from, to);
        return removeTree(disk, from);
    }

    private static void move(Disk disk, Path from, Path to) {
        disk.requireNoLink(from);
        if (disk.at(from) instanceof Node.Folder) {
            disk.put(to, new Node.Folder());
            for (String name : disk.names(from)) {
                move(disk, from.resolve(name), to.resolve(name));
            }
        } else {
            Obj inode = disk.inode(from);
            disk.vm.setSlots(inode, disk.contents(inode).movedTo(to));
            disk.put(to, new Node.File(inode));
        }
    }

    static Reply copy(Disk disk, Path from, Path to, boolean exclusive) {
        Node source = disk.existing(from);
        Node replaced = disk.inFolder(to);
        if (exclusive && !(replaced instanceof Node.Missing)) {
            throw new Failure(Errno.EEXIST);
        }
        if (source instanceof Node.Folder || replaced instanceof Node.Folder) {
            throw new Failure(Errno.EISDIR);
        }
        disk.store(disk.inode(to), disk.contents(disk.inode(from)).bytes(disk.project));
        return new Reply.Done();
    }
}

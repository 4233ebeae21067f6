package org.loopspec.node.fs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.loopspec.js.Obj;
import org.loopspec.js.Str;
import org.loopspec.node.library.Library;
import org.loopspec.node.system.Errno;
import org.loopspec.runtime.engine.StandIns;

/** The effects of the system calls that take paths, with Linux's errors. */
final class PathCalls {
    private PathCalls() {}

    static Reply realPath(Disk disk, Path path) {
        disk.existing(path);
        return new Reply.Made(Str.of(path.toString()));
    }

    static Reply access(Disk disk, Path path, int wanted) {
        Attributes attributes = disk.inodes.status(path).attributes();
        // Whether a file of the project can be run is the one thing that its permissions there decide.
        attributes.require(wanted & Attributes.EXECUTE);
        disk.inodes.at(path).require(wanted);
        return new Reply.Done();
    }

    static Reply list(Disk disk, Path folder, boolean withTypes) {
        List<String> names = names(disk, folder);
        disk.inodes.at(folder).require(Attributes.READ);
        List<Reply.Kind> kinds = new ArrayList<>();
        for (String name : withTypes ? names : List.<String>of()) {
            kinds.add(kindOf(disk.at(folder.resolve(name))));
        }
        return new Reply.Listing(names, kinds);
    }

    private static Reply.Kind kindOf(Node node) {
        if (node instanceof Node.Socket) {
            return Reply.Kind.SOCKET;
        }
        return node instanceof Node.Folder
                ? Reply.Kind.FOLDER
                : node instanceof Node.Link ? Reply.Kind.LINK : Reply.Kind.FILE;
    }

    private static List<String> names(Disk disk, Path folder) {
        if (!(disk.existing(folder) instanceof Node.Folder)) {
            throw new Failure(Errno.ENOTDIR);
        }
        return disk.names(folder);
    }

    static Reply makeFolder(Disk disk, Path path, int mode) {
        return make(disk, path, new Node.Folder(), mode);
    }

    static Reply make(Disk disk, Path path, Node node, int mode) {
        add(disk, path, node);
        disk.inodes.set(path, disk.inodes.made(path, mode));
        return new Reply.Done();
    }

    static Reply makeLink(Disk disk, Path path, String target) {
        add(disk, path, new Node.Link(target));
        disk.inodes.set(path, disk.inodes.made(path, 0).withPermissions(disk.vm, 0777));
        return new Reply.Done();
    }

    static Reply readLink(Disk disk, Path path) {
        if (disk.existing(path) instanceof Node.Link link) {
            return new Reply.Made(Str.of(link.target()));
        }
        throw new Failure(Errno.EINVAL);
    }

    /** Gives a file a second name. */
    static Reply link(Disk disk, Path from, Path to) {
        Node node = disk.existing(from);
        if (node instanceof Node.Folder && disk.inFolder(to) instanceof Node.Missing) {
            throw new Failure(Errno.EPERM);
        }
        if (node instanceof Node.Socket) {
            throw disk.vm.notModelled("a hard link to a socket");
        }
        add(disk, to, node instanceof Node.Untouched ? new Node.File(disk.inode(from)) : node);
        return new Reply.Done();
    }

    private static void add(Disk disk, Path path, Node node) {
        if (!(disk.inFolder(path) instanceof Node.Missing)) {
            throw new Failure(Errno.EEXIST);
        }
        disk.inodes.changeEntry(path);
        disk.put(path, node);
    }

    /** The real suffix is random. This one is the first that is free, so that equal states stay equal. */
    static Reply makeTemporaryFolder(Disk disk, String prefix) {
        for (int serial = 0; ; serial++) {
            String suffix = "Xq7" + Integer.toString(36 * 36 * 10 + serial, 36);
            String name = prefix + suffix;
            if (disk.inFolder(disk.resolve(name, false)) instanceof Node.Missing) {
                makeFolder(disk, disk.resolve(name, false), 0700);
                StandIns.note(disk.vm, suffix, "the name of a temporary folder");
                return new Reply.Made(Str.of(name));
            }
        }
    }

    static Reply removeFolder(Disk disk, Path path) {
        if (!names(disk, path).isEmpty()) {
            throw new Failure(Errno.ENOTEMPTY);
        }
        return removeTree(disk, path);
    }

    static Reply removeTree(Disk disk, Path path) {
        disk.inodes.changeEntry(path);
        disk.put(path, new Node.Missing());
        return new Reply.Done();
    }

    /** The most levels of folders under a path, itself included, that are not empty. */
    static int depth(Disk disk, Path path) {
        int depth = 0;
        for (String name : disk.at(path) instanceof Node.Folder ? disk.names(path) : List.<String>of()) {
            depth = Math.max(depth, 1 + depth(disk, path.resolve(name)));
        }
        return depth;
    }

    static Reply unlink(Disk disk, Path path) {
        if (disk.existing(path) instanceof Node.Folder) {
            throw new Failure(Errno.EISDIR);
        }
        return removeTree(disk, path);
    }

    static Reply rename(Disk disk, Path from, Path to) {
        boolean isFolder = disk.existing(from) instanceof Node.Folder;
        Node replaced = disk.inFolder(to);
        if (from.equals(to) || (replaced instanceof Node.File && replaced.equals(disk.at(from)))) {
            return new Reply.Done();
        }
        if (to.startsWith(from)) {
            throw new Failure(Errno.EINVAL);
        }
        if (from.startsWith(to)) {
            throw new Failure(Errno.ENOTEMPTY);
        }
        if (!isFolder && replaced instanceof Node.Folder) {
            throw new Failure(Errno.EISDIR);
        }
        if (isFolder && !(replaced instanceof Node.Missing)) {
            removeFolder(disk, to);
        }
        disk.inodes.changeEntry(from);
        disk.inodes.changeEntry(to);
        move(disk, from, to);
        disk.put(from, new Node.Missing());
        return new Reply.Done();
    }

    private static void move(Disk disk, Path from, Path to) {
        Node node = disk.at(from);
        Attributes attributes = disk.inodes.status(from).attributes();
        if (kindOf(node) != Reply.Kind.FILE) {
            disk.put(to, node);
            disk.inodes.set(to, attributes);
            for (String name : node instanceof Node.Folder ? disk.names(from) : List.<String>of()) {
                move(disk, from.resolve(name), to.resolve(name));
            }
        } else {
            Obj inode = disk.inode(from);
            disk.vm.setSlots(inode, disk.contents(inode).movedTo(to).with(attributes));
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
        if (source instanceof Node.Socket || replaced instanceof Node.Socket) {
            throw disk.vm.notModelled("copying to or from a socket");
        }
        disk.inodes.at(from).require(Attributes.READ);
        disk.inodes.at(to).require(Attributes.WRITE);
        int permissions = disk.inodes.status(from).attributes().permissions();
        Obj copy = replaced instanceof Node.Missing ? disk.create(to, permissions) : disk.inode(to);
        disk.store(copy, disk.contents(disk.inode(from)).bytes(disk.project));
        if (Library.isOn(disk.vm)) {
            disk.inodes.change(copy, old -> old.withPermissions(disk.vm, permissions));
        }
        return new Reply.Done();
    }
}

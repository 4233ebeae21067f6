package org.loopspec.node.fs;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.loop.Agents;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.NodeHost;

/**
 * An open file description, and the calls on one.
 *
 * @param inode null for a folder
 * @param folder null for a file
 * @param opener the thread that opened it
 */
record OpenFile(@Nullable Obj inode, @Nullable Path folder, Flags flags, long position, boolean isOpen, int opener)
        implements Slots {
    /** In place of a position: wherever the last read or write ended. */
    static final long CURRENT = -1;

    static final OpenFile CLOSED = new OpenFile(null, null, Flags.READ, 0, false, Agents.MAIN);

    static OpenFile of(Vm vm, Obj file) {
        return vm.require(Descriptors.resolve(vm, file), OpenFile.class);
    }

    private static OpenFile live(Disk disk, Obj file) {
        OpenFile open = of(disk.vm, file);
        if (!open.isOpen) {
            Descriptors.NONE_IS_STALE.refute(disk.vm);
            throw new Failure(Errno.EBADF);
        }
        if (open.opener != NodeHost.loop(disk.vm).agent()) {
            // The two threads share its position, and either may close it.
            disk.noteChange();
        }
        return open;
    }

    static Reply open(Disk disk, Path path, Flags flags, int mode) {
        if (flags.bits() < 0) {
            throw disk.vm.notModelled("opening a file with the flags " + flags.bits());
        }
        Node node = flags.has(Flags.O_CREAT) ? disk.inFolder(path) : disk.existing(path);
        if (flags.has(Flags.O_CREAT) && flags.has(Flags.O_EXCL) && !(node instanceof Node.Missing)) {
            throw new Failure(Errno.EEXIST);
        }
        if (node instanceof Node.Folder && flags.mayWrite()) {
            throw new Failure(Errno.EISDIR);
        }
        if (node instanceof Node.Link || (flags.has(Flags.O_DIRECTORY) && !(node instanceof Node.Folder))) {
            throw new Failure(node instanceof Node.Link ? Errno.ELOOP : Errno.ENOTDIR);
        }
        disk.inodes
                .at(path)
                .require((flags.mayRead() ? Attributes.READ : 0) | (flags.mayWrite() ? Attributes.WRITE : 0));
        if (node instanceof Node.Socket) {
            throw new Failure(Errno.ENXIO);
        }
        boolean isNew = node instanceof Node.Missing;
        Obj inode = node instanceof Node.Folder ? null : isNew ? disk.create(path, mode) : disk.inode(path);
        if (inode != null && !isNew && flags.has(Flags.O_TRUNC)) {
            disk.store(inode, new byte[0]);
        }
        int opener = NodeHost.loop(disk.vm).agent();
        OpenFile open = new OpenFile(inode, inode == null ? path : null, flags, 0, true, opener);
        return new Reply.Made(Descriptors.opened(disk.vm, disk.vm.create(null, open)));
    }

    static Reply status(Disk disk, Obj file) {
        OpenFile open = live(disk, file);
        if (open.inode != null) {
            return disk.inodes.status(open.inode);
        }
        Path folder = requireNonNull(open.folder);
        return disk.at(folder) instanceof Node.Folder
                ? disk.inodes.status(folder)
                : new Reply.Status(Reply.Kind.FOLDER);
    }

    static Reply change(Disk disk, Obj file, UnaryOperator<Attributes> change) {
        OpenFile open = live(disk, file);
        return open.inode == null
                ? disk.inodes.change(requireNonNull(open.folder), change)
                : disk.inodes.change(open.inode, change);
    }

    static Reply read(Disk disk, Obj file, long length, long position) {
        OpenFile open = live(disk, file);
        if (open.inode == null || !open.flags.mayRead()) {
            throw new Failure(open.inode == null ? Errno.EISDIR : Errno.EBADF);
        }
        byte[] all = disk.contents(open.inode).bytes(disk.project);
        int start = (int) Math.min(position == CURRENT ? open.position : position, all.length);
        int count = (int) Math.min(length, all.length - start);
        if (position == CURRENT) {
            open.at(open.position + count).store(disk, file);
        }
        return new Reply.Data(Arrays.copyOfRange(all, start, start + count));
    }

    static Reply write(Disk disk, Obj file, byte[] data, long position) {
        OpenFile open = live(disk, file);
        if (open.inode == null || !open.flags.mayWrite()) {
            throw new Failure(Errno.EBADF);
        }
        if (data.length > 0) {
            long size = disk.contents(open.inode).size();
            long start = open.flags.has(Flags.O_APPEND) ? size : position == CURRENT ? open.position : position;
            byte[] all = disk.resized(open.inode, Math.max(size, start + data.length));
            System.arraycopy(data, 0, all, (int) start, data.length);
            disk.store(open.inode, all);
            if (position == CURRENT) {
                open.at(start + data.length).store(disk, file);
            }
        }
        return new Reply.Done();
    }

    static Reply truncate(Disk disk, Obj file, long length) {
        OpenFile open = live(disk, file);
        if (open.inode == null || !open.flags.mayWrite()) {
            throw new Failure(Errno.EINVAL);
        }
        disk.store(open.inode, disk.resized(open.inode, length));
        return new Reply.Done();
    }

    static Reply sync(Disk disk, Obj file) {
        live(disk, file);
        return new Reply.Done();
    }

    static Reply close(Disk disk, Obj file) {
        live(disk, file);
        CLOSED.store(disk, file);
        return new Reply.Done();
    }

    private void store(Disk disk, Obj file) {
        disk.vm.setSlots(Descriptors.resolve(disk.vm, file), this);
    }

    private OpenFile at(long newPosition) {
        return new OpenFile(inode, folder, flags, newPosition, true, opener);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(inode);
        tracer.text(folder == null ? null : folder.toString());
        tracer.integer(flags.bits());
        tracer.integer(isOpen ? position : -1);
        tracer.integer(opener);
    }
}

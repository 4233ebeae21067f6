package org.loopspec.node.fs;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vavr.collection.TreeMap;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.node.library.Library;

/** The {@link Attributes} of what is on a disk. A file's are with its contents; those of anything else are here. */
record Inodes(Disk disk) {
    private static final Intrinsic TABLE = Intrinsic.of("fs.attributes", d -> d.slots(new Table(TreeMap.empty(), 022)));

    /** The mask takes permissions away from whatever is made. */
    private record Table(TreeMap<Path, Attributes> entries, int mask) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            entries.forEach((path, attributes) -> {
                tracer.text(path.toString());
                tracer.item(attributes);
            });
            tracer.integer(mask);
        }
    }

    /** The table, for looking at no other entry than that of a path. */
    private TreeMap<Path, Attributes> entriesFor(Path path) {
        return disk.vm.readEntry(disk.vm.intrinsic(TABLE), Table.class, Disk.partOf(path)).entries;
    }

    private void store(Path path, TreeMap<Path, Attributes> entries) {
        if (!entries.equals(entriesFor(path))) {
            disk.noteChange();
            disk.vm.setEntry(disk.vm.intrinsic(TABLE), new Table(entries, mask()), Disk.partOf(path));
        }
    }

    int mask() {
        return disk.vm.readEntry(disk.vm.intrinsic(TABLE), Table.class, AccessLog.ENTRIES).mask;
    }

    void setMask(int mask) {
        disk.noteChange();
        Obj table = disk.vm.intrinsic(TABLE);
        disk.vm.setSlots(table, new Table(disk.vm.require(table, Table.class).entries, mask & 0777));
    }

    Attributes at(Path path) {
        return disk.at(path) instanceof Node.File file
                ? disk.contents(file.inode()).attributes
                : entriesFor(path).getOrElse(path, Attributes.UNTOUCHED);
    }

    /** Changes the attributes of what is at a path. */
    Reply change(Path path, UnaryOperator<Attributes> change) {
        Node node = disk.existing(path);
        if (node instanceof Node.File || node instanceof Node.Untouched) {
            return change(disk.inode(path), change);
        }
        set(path, change.apply(at(path)));
        Watches.tell(disk.vm, "change", path);
        return new Reply.Done();
    }

    Reply change(Obj inode, UnaryOperator<Attributes> change) {
        disk.noteChange();
        Contents contents = disk.contents(inode);
        disk.vm.setSlots(inode, contents.with(change.apply(contents.attributes)));
        Watches.tell(disk.vm, "change", contents.path);
        return new Reply.Done();
    }

    /** For anything but a file. */
    void set(Path path, Attributes attributes) {
        TreeMap<Path, Attributes> entries = entriesFor(path);
        long oldNumber = entries.getOrElse(path, Attributes.UNTOUCHED).number();
        if (oldNumber != attributes.number()) {
            noteHolderChanged(oldNumber);
            noteHolderChanged(attributes.number());
        }
        store(path, attributes.equals(Attributes.UNTOUCHED) ? entries.remove(path) : entries.put(path, attributes));
    }

    /** The attributes of something that is being made. Its number follows from its path, so equal states stay equal. */
    Attributes made(Path path, int mode) {
        long number = Attributes.numberFor(path);
        while (Library.isOn(disk.vm) && isTaken(number)) {
            number++;
        }
        return Attributes.made(disk.vm, mode & ~mask(), number);
    }

    private boolean isTaken(long number) {
        Obj table = disk.vm.intrinsic(TABLE);
        TreeMap<Path, Attributes> entries = disk.vm.readEntry(table, Table.class, partOf(number)).entries;
        return entries.values().exists(other -> other.number() == number)
                || disk.vm.unlogged(() -> disk.files()
                        .exists(inode -> disk.contents(inode).attributes.number() == number));
    }

    /** A file has gained or lost a name. That changes its count of links, and perhaps whether its number is taken. */
    void noteNamed(Obj inode) {
        disk.vm.noteWrite(inode, AccessLog.MEMBERSHIP);
        noteHolderChanged(disk.vm.unlogged(() -> disk.contents(inode).attributes.number()));
    }

    private void noteHolderChanged(long number) {
        if (number != Attributes.UNTOUCHED.number()) {
            disk.vm.noteWrite(disk.vm.intrinsic(TABLE), partOf(number));
        }
    }

    private static long partOf(long number) {
        return AccessLog.partOfEntry(Num.of(number));
    }

    /** An entry is about to be added to the folder above a path, or taken out of it. */
    void changeEntry(Path path) {
        Path folder = path.getParent();
        if (folder != null && Library.isOn(disk.vm)) {
            at(folder).require(Attributes.WRITE | Attributes.EXECUTE);
            set(folder, at(folder).written(disk.vm));
            Watches.tell(disk.vm, "rename", path);
        }
    }

    /** Forgets what the table has at a path and below. Whoever looks below it has read the disk's entry for it. */
    void forget(Path path) {
        TreeMap<Path, Attributes> entries = entriesFor(path);
        entries.filterKeys(other -> other.startsWith(path)).forEach((other, old) -> noteHolderChanged(old.number()));
        store(path, entries.filterKeys(other -> !other.startsWith(path)));
    }

    Reply.Status status(Path path) {
        Node node = disk.existing(path);
        if (node instanceof Node.File file) {
            return status(file.inode());
        }
        if (node instanceof Node.Link link) {
            return status(Reply.Kind.LINK, link.target().getBytes(UTF_8).length, 1, at(path), path);
        }
        if (node instanceof Node.Socket) {
            return status(Reply.Kind.SOCKET, 0, 1, at(path), path);
        }
        return node instanceof Node.Folder
                ? status(Reply.Kind.FOLDER, 0, 1, at(path), path)
                : status(Reply.Kind.FILE, disk.size(path), 1, at(path), path);
    }

    Reply.Status status(Obj inode) {
        Contents contents = disk.contents(inode);
        disk.vm.noteRead(inode, AccessLog.MEMBERSHIP);
        int names = Library.isOn(disk.vm) ? disk.vm.unlogged(() -> disk.files().count(inode::equals)) : 1;
        return status(Reply.Kind.FILE, contents.size(), names, contents.attributes, contents.path);
    }

    private Reply.Status status(Reply.Kind kind, long size, int names, Attributes attributes, Path path) {
        return new Reply.Status(kind, size, names, fixed(attributes, path, kind));
    }

    /** Attributes that stay right wherever their file is moved. */
    Attributes fixed(Attributes attributes, Path path, Reply.Kind kind) {
        int usual = kind == Reply.Kind.FILE ? 0644 : 0755;
        return Library.isOn(disk.vm) ? attributes.fixedAt(path, disk.project, usual) : attributes;
    }
}

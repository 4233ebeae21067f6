package org.loopspec.node.fs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Obj;

/**
 * One step that the kernel takes at once.
 *
 * @param paths the paths that it touches, as the program gave them
 * @param file the open file that it touches
 * @param effect outlives the step that made it, so it must use the machine of the disk that it is given
 */
record Syscall(String name, List<String> paths, @Nullable Obj file, Access access, Function<Disk, Reply> effect) {
    /** What a call does to what it touches. */
    enum Access {
        /** It touches the open file, but not what is in it. */
        CLOSES,
        READS,
        WRITES,
        /** It stands for many calls that write, so another call that comes between them is not modelled. */
        WRITES_MANY
    }

    Reply perform(Disk disk) {
        try {
            paths.forEach(path -> disk.walk(path, name.equals("open") && writes()));
            return effect.apply(disk);
        } catch (Failure failure) {
            return new Reply.Failed(failure.errno);
        }
    }

    boolean writes() {
        return access == Access.WRITES || access == Access.WRITES_MANY;
    }

    /** Whether the order of the two can matter. */
    boolean conflictsWith(Syscall other, Disk disk) {
        if (file != null
                && other.file != null
                && Descriptors.resolve(disk.vm, file).equals(Descriptors.resolve(disk.vm, other.file))) {
            return true;
        }
        if (access == Access.CLOSES
                || other.access == Access.CLOSES
                || (access == Access.READS && other.access == Access.READS)) {
            return false;
        }
        for (Path mine : touched(disk)) {
            for (Path theirs : other.touched(disk)) {
                if (mine.startsWith(theirs) || theirs.startsWith(mine)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether both copy one file, each to a place that the other does not touch. Then their order makes no difference. */
    boolean onlySharesSourceWith(Syscall other, Disk disk) {
        return name.equals("copyfile")
                && other.name.equals(name)
                && !destination().conflictsWith(other, disk)
                && !other.destination().conflictsWith(this, disk);
    }

    private Syscall destination() {
        return new Syscall(name, paths.subList(1, 2), null, access, effect);
    }

    /** Whether one of the two takes or frees a descriptor's number that the other might take or use. */
    boolean contendsForNumberWith(Syscall other) {
        return (changesNumbers() && (other.changesNumbers() || other.file != null))
                || (other.changesNumbers() && file != null);
    }

    private boolean changesNumbers() {
        return name.equals("open") || access == Access.CLOSES;
    }

    List<Path> touched(Disk disk) {
        List<Path> touched = new ArrayList<>();
        for (String path : paths) {
            touched.add(disk.locate(path));
            try {
                touched.add(disk.resolve(path, false));
                touched.add(disk.resolve(path, true));
            } catch (Failure leadsNowhere) {
                // Only a change on its way, which its name stands for, could make it lead somewhere.
            }
        }
        Obj inode = file == null ? null : OpenFile.of(disk.vm, file).inode();
        if (inode != null) {
            touched.add(disk.contents(inode).path);
        }
        // A file with several names is touched under each.
        for (Path path : List.copyOf(touched)) {
            if (disk.overlaid(path) instanceof Node.File named) {
                touched.add(disk.contents(named.inode()).path);
            }
        }
        return touched;
    }
}

package org.loopspec.node.fs;

import io.vavr.collection.TreeMap;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.OsModule;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.ProjectFiles;

/**
 * The tree of files that a program sees: its project and an empty temporary folder, under an overlay in the heap that
 * takes every change.
 */
public final class Disk {
    private static final Intrinsic OVERLAY = Intrinsic.of("fs.overlay", d -> d.slots(new Overlay(TreeMap.empty())));
    private static final Path TMP = Path.of(OsModule.TMPDIR);

    /** An entry hides all that the project has at its path and below. */
    private record Overlay(TreeMap<Path, Node> entries) implements Slots {
        @Override
        public void trace(Tracer tracer) {
            entries.forEach((path, node) -> {
                tracer.text(path.toString());
                tracer.item(node);
            });
        }
    }

    final Vm vm;
    final ProjectFiles project;

    Disk(Vm vm) {
        this.vm = vm;
        this.project = Embedding.of(vm).setup().files();
    }

    /** Whether the program has made, changed or removed what is at a path. */
    public static boolean isChanged(Vm vm, Path path) {
        if (vm.isPristine(OVERLAY)) {
            return false;
        }
        Disk disk = new Disk(vm);
        Node node = disk.overlaid(path);
        return node instanceof Node.File file ? !disk.contents(file.inode()).isOriginal() : node != null;
    }

    /** The bytes at a path that the program has changed, or null if no file is there now. */
    public static byte @Nullable [] changedBytes(Vm vm, Path path) {
        Disk disk = new Disk(vm);
        return disk.at(path) instanceof Node.File file
                ? disk.contents(file.inode()).bytes(disk.project)
                : null;
    }

    /** The error of opening a file that has gone. */
    public static Obj missing(Vm vm, Path path) {
        return new Failure(Errno.ENOENT, "open", List.of(path.toString())).toError(vm);
    }

    public static boolean isFolderMade(Vm vm, Path path) {
        return isChanged(vm, path) && new Disk(vm).at(path) instanceof Node.Folder;
    }

    /** The absolute path that a program means. */
    Path locate(String given) {
        return Embedding.of(vm).setup().workingFolder().resolve(given).normalize();
    }

    /** Fails as the kernel does on its way along a path that {@link #locate} would tidy. */
    void walk(String given, boolean createsFile) {
        if (given.isEmpty()) {
            throw new Failure(Errno.ENOENT);
        }
        for (int dots = given.indexOf("/.."); dots > 0; dots = given.indexOf("/..", dots + 1)) {
            Path before = locate(given.substring(0, dots));
            boolean goesUp = dots + 3 == given.length() || given.charAt(dots + 3) == '/';
            if (goesUp
                    && (project.contains(before) || isSimulated(before))
                    && !(existing(before) instanceof Node.Folder)) {
                throw new Failure(Errno.ENOTDIR);
            }
        }
        if (given.endsWith("/") || given.endsWith("/.")) {
            Node node = inFolder(locate(given));
            if (createsFile || !(node instanceof Node.Folder || node instanceof Node.Missing)) {
                throw new Failure(createsFile ? Errno.EISDIR : Errno.ENOTDIR);
            }
        }
    }

    private TreeMap<Path, Node> entries() {
        return vm.require(vm.intrinsic(OVERLAY), Overlay.class).entries;
    }

    private @Nullable Node overlaid(Path path) {
        TreeMap<Path, Node> entries = entries();
        for (Path above = path; above != null && !entries.isEmpty(); above = above.getParent()) {
            if (entries.containsKey(above)) {
                return above.equals(path) ? entries.get(path).get() : new Node.Missing();
            }
        }
        return null;
    }

    Node at(Path path) {
        Node node = overlaid(path);
        if (node != null) {
            return node;
        }
        if (isSimulated(path)) {
            return path.equals(TMP) ? new Node.Folder() : new Node.Missing();
        }
        if (!project.contains(path) && project.root().startsWith(path)) {
            return new Node.Folder();
        }
        ProjectFiles.Entry entry = project.entry(path);
        if (entry instanceof ProjectFiles.Entry.File file) {
            return new Node.Untouched(file);
        }
        return entry instanceof ProjectFiles.Entry.Folder ? new Node.Folder() : new Node.Missing();
    }

    /** The size of a file. Asking changes nothing, so that calls which only look commute. */
    long size(Path path) {
        Node node = at(path);
        if (node instanceof Node.Untouched untouched) {
            return untouched.file().real().equals(path)
                    ? untouched.file().size()
                    : size(untouched.file().real());
        }
        return contents(((Node.File) node).inode()).size();
    }

    /** A project that is itself under the temporary folder keeps its real neighbours, which are refused. */
    private boolean isSimulated(Path path) {
        if (!path.startsWith(TMP) || project.contains(path)) {
            return false;
        }
        return path.equals(TMP) || !project.root().startsWith(TMP.resolve(path.getName(TMP.getNameCount())));
    }

    /** What is at a path whose folders must all exist. */
    Node inFolder(Path path) {
        Node node = at(path);
        Path parent = path.getParent();
        if (node instanceof Node.Missing && parent != null && !(existing(parent) instanceof Node.Folder)) {
            throw new Failure(Errno.ENOTDIR);
        }
        return node;
    }

    Node existing(Path path) {
        Node node = inFolder(path);
        if (node instanceof Node.Missing) {
            throw new Failure(Errno.ENOENT);
        }
        return node;
    }

    /** Refuses a symbolic link, for the calls that would see the link itself. */
    void requireNoLink(Path path) {
        if (overlaid(path) == null && project.isLink(path)) {
            throw vm.notModelled("the symbolic link " + path);
        }
    }

    /** The sorted names in a folder. */
    List<String> names(Path folder) {
        SortedSet<String> names = new TreeSet<>();
        if (overlaid(folder) == null && !isSimulated(folder)) {
            names.addAll(((ProjectFiles.Entry.Folder) project.entry(folder)).names());
        }
        entries().forEach((path, node) -> {
            if (folder.equals(path.getParent())) {
                String name = path.getFileName().toString();
                if (node instanceof Node.Missing) {
                    names.remove(name);
                } else {
                    names.add(name);
                }
            }
        });
        return List.copyOf(names);
    }

    void put(Path path, Node node) {
        if (!isSimulated(path) && !project.contains(path)) {
            throw vm.notModelled(project.outside("writing " + path));
        }
        TreeMap<Path, Node> others = entries().filterKeys(other -> !other.startsWith(path));
        vm.setSlots(vm.intrinsic(OVERLAY), new Overlay(others));
        if (!(node instanceof Node.Missing && at(path) instanceof Node.Missing)) {
            vm.setSlots(vm.intrinsic(OVERLAY), new Overlay(others.put(path, node)));
        }
    }

    /** The inode of the file that is at a path, which is made if there is none. */
    Obj inode(Path path) {
        Node node = at(path);
        if (node instanceof Node.File file) {
            return file.inode();
        }
        if (node instanceof Node.Untouched untouched && !untouched.file().real().equals(path)) {
            return inode(untouched.file().real());
        }
        Obj inode = vm.create(
                null,
                node instanceof Node.Untouched untouched
                        ? Contents.of(path, untouched.file())
                        : Contents.of(path, new byte[0]));
        put(path, new Node.File(inode));
        return inode;
    }

    Contents contents(Obj inode) {
        return vm.require(inode, Contents.class);
    }

    void store(Obj inode, byte[] bytes) {
        vm.spend(bytes.length / 64);
        vm.setSlots(inode, Contents.of(contents(inode).path, bytes));
    }

    /** A copy of a file's bytes, cut or padded to a length. */
    byte[] resized(Obj inode, long length) {
        if (length > ProjectFiles.LARGEST_FILE) {
            throw new Refusal(
                    Refusal.Kind.LIMIT,
                    "a file would be larger than 16 MB",
                    Embedding.of(vm).place());
        }
        return Arrays.copyOf(contents(inode).bytes(project), (int) length);
    }
}

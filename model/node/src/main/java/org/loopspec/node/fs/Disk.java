package org.loopspec.node.fs;

import static java.util.Objects.requireNonNull;

import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.js.AccessLog;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.Slots;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Vm;
import org.loopspec.node.library.Library;
import org.loopspec.node.system.Errno;
import org.loopspec.node.system.NodeHost;
import org.loopspec.node.system.OsModule;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.ProjectFiles;

/**
 * The tree of files that a program sees: its project and an empty temporary folder, under an overlay in the heap that
 * takes every change.
 */
public final class Disk {
    private static final Intrinsic OVERLAY = Intrinsic.of("fs.overlay", d -> d.slots(new Overlay(TreeMap.empty())));
    /** Pristine until the program changes its working folder. */
    private static final Intrinsic WORKING_FOLDER = Intrinsic.of("fs.workingFolder", d -> d.inherits(null));

    /** Linux's limits on the links that one path may pass through, and on the bytes of a name. */
    private static final int MOST_LINKS = 40;

    private static final int LONGEST_NAME = 255;
    private static final int LONGEST_PATH = 4095;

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
    final Inodes inodes = new Inodes(this);

    /** One system call asks about the same path again and again. This is the last one that no overlay hid. */
    private @Nullable Path lastPath;

    private @Nullable Node lastNode;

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
        if (disk.entries().exists(entry -> entry._2 instanceof Node.Link && path.startsWith(entry._1))) {
            throw vm.notModelled("loading a module through a link that the program made");
        }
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

    public static Path workingFolder(Vm vm) {
        return vm.get(vm.intrinsic(WORKING_FOLDER), "path") instanceof Str changed
                ? Path.of(changed.text())
                : Embedding.of(vm).setup().workingFolder();
    }

    void enter(Path folder) {
        noteChange();
        vm.define(vm.intrinsic(WORKING_FOLDER), "path", Str.of(folder.toString()));
    }

    /** The absolute path that a program means, going by its name alone. */
    Path locate(String given) {
        return workingFolder(vm).resolve(given).normalize();
    }

    /** Where a path leads, once the links on the way are followed, and perhaps the one at its end. */
    Path resolve(String given, boolean followsLast) {
        Path plain = resolveWithoutWalking(given);
        if (plain != null) {
            return plain;
        }
        Deque<String> names = new ArrayDeque<>();
        Path here = begin(given, workingFolder(vm), names);
        for (int links = 0; !names.isEmpty(); ) {
            String name = names.pop();
            if (name.equals(".") || name.equals("..")) {
                // A slash at the end counts as a dot, and may follow the name of a folder that is yet to be made.
                Node node = names.isEmpty() && name.equals(".") ? inFolder(here) : existing(here);
                if (node instanceof Node.File || node instanceof Node.Untouched || node instanceof Node.Socket) {
                    throw new Failure(Errno.ENOTDIR);
                }
                here = here.resolve(name).normalize();
                continue;
            }
            if (name.length() > LONGEST_NAME) {
                throw new Failure(Errno.ENAMETOOLONG);
            }
            Path next = here.resolve(name);
            String target = followsLast || !names.isEmpty() ? targetOf(next) : null;
            if (target != null && ++links > MOST_LINKS) {
                throw new Failure(Errno.ELOOP);
            }
            here = target == null ? next : begin(target, here, names);
        }
        return here;
    }

    /** Where a short path leads that has no dots for names and no link on the way; null for any other. */
    private @Nullable Path resolveWithoutWalking(String given) {
        if (given.length() > LONGEST_NAME || given.startsWith(".") || given.contains("/.") || given.endsWith("/")) {
            return null;
        }
        Path path = given.startsWith("/") ? Path.of(given) : workingFolder(vm).resolve(given);
        return entriesOnTheWayTo(path).isEmpty() && !project.passesLink(path) ? path : null;
    }

    /** Puts the names of a path first among those to be walked, and gives the folder to walk them from. */
    private static Path begin(String path, Path base, Deque<String> names) {
        String[] parts = (path.endsWith("/") ? path.concat(".") : path).split("/", -1);
        for (int i = parts.length - 1; i >= 0; i--) {
            if (!parts[i].isEmpty()) {
                names.push(parts[i]);
            }
        }
        return path.startsWith("/") ? requireNonNull(base.getRoot()) : base;
    }

    private @Nullable String targetOf(Path path) {
        Node node = overlaid(path);
        if (node != null) {
            return node instanceof Node.Link link ? link.target() : null;
        }
        return project.linkTarget(path).map(Path::toString).orElse(null);
    }

    /** The inode at each path that the program has opened or made a file at. */
    Seq<Obj> files() {
        return filesAmong(entries().values());
    }

    private static Seq<Obj> filesAmong(Seq<Node> nodes) {
        return nodes.filter(Node.File.class::isInstance).map(file -> ((Node.File) file).inode());
    }

    /** Fails as the kernel does on its way along a path that {@link #locate} would tidy. */
    void walk(String given, boolean createsFile) {
        if (given.isEmpty()) {
            throw new Failure(Errno.ENOENT);
        }
        if (given.length() > LONGEST_PATH) {
            throw new Failure(Errno.ENAMETOOLONG);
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

    /** The entries, for looking at no others than those of a path and of the folders above it. */
    private TreeMap<Path, Node> entriesOnTheWayTo(Path path) {
        Obj overlay = vm.intrinsic(OVERLAY);
        if (vm.logOf(overlay) != null) {
            // The hash of each folder above the path is a stage in working out that of the path.
            String name = path.toString();
            int hash = 0;
            for (int i = 0; i < name.length(); i++) {
                if (name.charAt(i) == File.separatorChar && i > 0) {
                    vm.noteRead(overlay, partOf(hash));
                }
                hash = 31 * hash + name.charAt(i);
            }
            vm.noteRead(overlay, partOf(hash));
        }
        return vm.readEntry(overlay, Overlay.class, AccessLog.ENTRIES).entries;
    }

    static long partOf(Path path) {
        return partOf(path.toString().hashCode());
    }

    private static long partOf(int hashOfPath) {
        return AccessLog.partOfEntry(Num.of(hashOfPath));
    }

    @Nullable
    Node overlaid(Path path) {
        TreeMap<Path, Node> entries = entriesOnTheWayTo(path);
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
        if (lastNode == null || !path.equals(lastPath)) {
            lastNode = underOverlay(path);
            lastPath = path;
        }
        return lastNode;
    }

    private Node underOverlay(Path path) {
        if (isSimulated(path)) {
            return path.equals(TMP) ? new Node.Folder() : new Node.Missing();
        }
        if (!project.contains(path) && project.root().startsWith(path)) {
            return new Node.Folder();
        }
        Optional<Path> target = project.linkTarget(path);
        if (target.isPresent()) {
            return new Node.Link(target.get().toString());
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

    /** The disk is about to change. Another thread could see that between any two of its calls, which is not searched. */
    void noteChange() {
        if (!NodeHost.loop(vm).isAlone()) {
            Embedding.of(vm).sampled("the order of file operations in different threads");
        }
    }

    void put(Path path, Node node) {
        noteChange();
        overlay(path, node);
    }

    private void overlay(Path path, Node node) {
        if (!isSimulated(path) && !project.contains(path)) {
            throw vm.notModelled(project.outside("writing " + path));
        }
        inodes.forget(path);
        TreeMap<Path, Node> entries = entriesOnTheWayTo(path);
        if (Library.isOn(vm) && vm.logOf(vm.intrinsic(OVERLAY)) != null) {
            filesAmong(entries.filterKeys(other -> other.startsWith(path))
                            .values()
                            .prepend(node))
                    .forEach(inodes::noteNamed);
        }
        TreeMap<Path, Node> others = entries.filterKeys(other -> !other.startsWith(path));
        vm.setEntry(vm.intrinsic(OVERLAY), new Overlay(others), partOf(path));
        if (!(node instanceof Node.Missing && at(path) instanceof Node.Missing)) {
            vm.setEntry(vm.intrinsic(OVERLAY), new Overlay(others.put(path, node)), partOf(path));
        }
    }

    /** The inode of a file that exists. */
    Obj inode(Path path) {
        Node node = at(path);
        if (node instanceof Node.File file) {
            return file.inode();
        }
        ProjectFiles.Entry.File original = ((Node.Untouched) node).file();
        return original.real().equals(path) ? link(path, Contents.of(path, original)) : inode(original.real());
    }

    /** Makes an empty file where there is nothing. */
    Obj create(Path path, int mode) {
        noteChange();
        inodes.changeEntry(path);
        return link(path, Contents.of(path, new byte[0], inodes.made(path, mode)));
    }

    private Obj link(Path path, Contents contents) {
        Obj inode = vm.create(null, contents);
        overlay(path, new Node.File(inode));
        return inode;
    }

    Contents contents(Obj inode) {
        return vm.require(inode, Contents.class);
    }

    void store(Obj inode, byte[] bytes) {
        noteChange();
        vm.spend(bytes.length / 64);
        vm.setSlots(
                inode,
                Contents.of(
                        contents(inode).path, bytes, contents(inode).attributes.written(vm)));
        Watches.tell(vm, "change", contents(inode).path);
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

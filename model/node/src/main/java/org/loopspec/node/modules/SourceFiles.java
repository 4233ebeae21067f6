package org.loopspec.node.modules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Vm;
import org.loopspec.node.fs.Disk;
import org.loopspec.node.fs.Races;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.engine.ProjectFiles;

/** The files that the loader can see. */
record SourceFiles(Vm vm) {
    ProjectFiles project() {
        return Embedding.of(vm).setup().files();
    }

    /** The real path of a file, or null if there is no file there. */
    @Nullable
    Path file(Path path) {
        if (path.equals(Embedding.of(vm).setup().file())) {
            return path;
        }
        Races.beforeLoading(vm, path);
        if (Disk.isChanged(vm, path)) {
            return Disk.changedBytes(vm, path) == null ? null : path;
        }
        return project().entry(path) instanceof ProjectFiles.Entry.File file ? file.real() : null;
    }

    boolean isFolder(Path path) {
        if (Disk.isFolderMade(vm, path)) {
            throw vm.notModelled("loading a folder that the program has made");
        }
        return !Disk.isChanged(vm, path) && project().entry(path) instanceof ProjectFiles.Entry.Folder;
    }

    /** Whether a search may skip this place. One outside the project that exists is refused when it is looked into. */
    boolean lacks(Path path) {
        return !project().exists(path);
    }

    String text(Path file) {
        Races.beforeLoading(vm, file);
        byte[] changed = Disk.isChanged(vm, file) ? Disk.changedBytes(vm, file) : null;
        if (changed == null && Disk.isChanged(vm, file)) {
            throw vm.thrown(Disk.missing(vm, file));
        }
        return changed != null
                ? ProjectFiles.decode(file, changed)
                : project().text((ProjectFiles.Entry.File) project().entry(file));
    }

    /** The node_modules folders that are searched from a folder, nearest first. */
    static List<Path> moduleFolders(Path from) {
        List<Path> folders = new ArrayList<>();
        for (Path above = from; above != null; above = above.getParent()) {
            if (!above.endsWith("node_modules")) {
                folders.add(above.resolve("node_modules"));
            }
        }
        return folders;
    }

    static Path folderOf(Path file) {
        return file.getParent() == null ? file : file.getParent();
    }
}

package org.loopspec.node.library;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import org.loopspec.js.Tracer;

/** The folder in which libraries are kept. Processes may share it, since a file appears there whole or not at all. */
record LibraryCache(Path folder) {
    static LibraryCache of(Map<String, String> environment) {
        String home = environment.getOrDefault("XDG_CACHE_HOME", "");
        Path caches = home.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(home);
        return new LibraryCache(caches.resolve("loopspec").resolve("node"));
    }

    /** The file for one executable, which is another file once that, or the script that asks it, has been replaced. */
    Path fileFor(Path node, String prefix, String suffix) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(node, BasicFileAttributes.class);
        String identity = String.join(
                " ",
                NodeLibrary.required("export.js"),
                node.toString(),
                Long.toString(attributes.size()),
                Long.toString(attributes.lastModifiedTime().toMillis()));
        return folder.resolve(
                prefix.concat(Long.toHexString(Tracer.digestOf(identity))).concat(suffix));
    }

    /** Keeps a file if it can. A cache that cannot be written only costs time. */
    void keep(Path file, byte[] bytes) {
        try {
            Files.createDirectories(folder);
            Path draft = Files.createTempFile(folder, "draft", null);
            try {
                Files.move(Files.write(draft, bytes), file, ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException ignored) {
            // The next process asks Node again.
        }
    }
}

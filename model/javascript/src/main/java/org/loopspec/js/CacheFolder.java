package org.loopspec.js;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** A folder in the user's cache. Processes may share it, since a file appears there whole or not at all. */
public record CacheFolder(Path path) {
    public static CacheFolder named(String name, Map<String, String> environment) {
        String home = environment.getOrDefault("XDG_CACHE_HOME", "");
        Path caches = home.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(home);
        return new CacheFolder(caches.resolve("loopspec").resolve(name));
    }

    /** Keeps a file, which only its owner can read, if it can. A cache that cannot be written only costs time. */
    public void keep(Path file, byte[] bytes) {
        try {
            Files.createDirectories(path);
            Path draft = Files.createTempFile(path, "draft", null);
            try {
                Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException ignored) {
            // The next process does the work again.
        }
    }
}
